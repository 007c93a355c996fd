// A position that is taken from a match or a report, with what was said of it there.
import { describeAnalysis, type PerPlayer, type Position, toXgid } from "@games/backgammon-render";
import { badInput } from "../../../work/attempt";
import { type BoardForm, lookFields } from "../fields";
import { type Notes, notesOf } from "../readers";
import { colorsOf } from "../wording";

// Enough for the table, and few enough for a link.
const PLAYS_KEPT = 8;

interface Taken extends Notes {
  readonly position: Position | string;
  readonly play: string | undefined;
  readonly names: PerPlayer<string>;
}

/** Opens it as a document of its own, which looks like this one. */
export function openPosition(
  form: BoardForm,
  { position, play = "", names, analysis, comment }: Taken,
) {
  const id = toXgid(position);
  const plays = analysis?.plays.filter(({ played }, rank) => rank < PLAYS_KEPT || played);
  const notes = { id, analysis: analysis && { ...analysis, plays }, comment };
  const colors = colorsOf(form.values.light);
  form.open("position", {
    ...lookFields(form.values),
    position: id,
    play,
    topName: names.top === colors.top ? "" : names.top,
    bottomName: names.bottom === colors.bottom ? "" : names.bottom,
    notes: analysis || comment ? JSON.stringify(notes) : "",
  });
}

/** The field `notes`, for as long as the position is the one that they are about. */
export function readNotes(text: string, position: Position): Notes {
  if (!text) return {};
  try {
    const { id, analysis, comment } = JSON.parse(text);
    if (id !== toXgid(position)) return {};
    // This has the library check what a link says.
    if (analysis) describeAnalysis(position, analysis);
    return notesOf(
      analysis && { ...analysis, plays: analysis.plays ?? [] },
      comment && String(comment),
    );
  } catch {
    throw badInput("the analysis in this link is damaged, and is left out");
  }
}
