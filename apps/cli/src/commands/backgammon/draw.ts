import {
  applyPlay,
  type ListedPosition,
  type Position,
  type RenderOptions,
  renderPlays,
  renderPosition,
} from "@games/backgammon-render";
import { InputError } from "@games/internal";
import type { Command } from "commander";
import { type ColumnFlag, columnOption } from "../../io/columns";
import { reportBadInput } from "../../io/messages";
import { addExamples, integer } from "../../verb";
import {
  addDestinationOptions,
  chooseDestination,
  type Destination,
  type DestinationFlags,
} from "./destination";
import { type Diagram, padded, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { addLookOptions, type LookFlags, lookOf, namesOf, readJson } from "./look";
import {
  analyzedPosition,
  isXg,
  linesWithIds,
  onlyPosition,
  POSITION_HELP,
  type PositionFile,
  readPositionArgument,
} from "./position-input";

interface DrawFlags extends LookFlags, DestinationFlags, ColumnFlag {
  readonly play?: string;
  readonly allowIllegal?: boolean;
  readonly caption?: string;
  readonly marks?: string;
  readonly after?: boolean;
  readonly analysis: boolean;
  readonly maxPlays?: number;
  readonly sideBySide?: boolean;
  readonly oneBoard?: boolean;
}

/** What a file says of one diagram. The flags go before it. */
type Notes = Pick<RenderOptions, "play" | "caption" | "names" | "analysis" | "comment">;
type ToDiagram = (position: Position, name: string, notes?: Notes) => Diagram;

function diagramMaker(look: RenderOptions, flags: DrawFlags): ToDiagram {
  const render = flags.sideBySide ? renderPlays : flags.oneBoard ? renderPosition : undefined;
  return (position, name, notes = {}) => {
    const { play = notes.play, caption = notes.caption } = flags;
    const names = namesOf(look, notes.names);
    const { analysis, comment } = flags.analysis ? notes : ({} as Notes);
    if (flags.sideBySide && !analysis) {
      throw new InputError(
        "no-analysis",
        "--side-by-side needs a position that is pasted with its analysis",
      );
    }
    const options = { ...look, names, play, caption, analysis, comment };
    // Either call refuses a play that is not to be drawn.
    if (play !== undefined && flags.allowIllegal) textOf({ position, options });
    else if (play !== undefined) applyPlay(position, play);
    return { position, options, name, render };
  };
}

function notesOf(entry: ListedPosition | undefined): Notes {
  return entry?.position ? { play: entry.play, caption: entry.caption } : {};
}

/** A diagram for each good line of a list. A bad one is reported. */
function listedDiagrams(
  { bytes, list }: PositionFile,
  destination: Destination,
  toDiagram: ToDiagram,
): Diagram[] {
  const analyzed = analyzedPosition(bytes);
  if (analyzed && isXg(bytes)) return [toDiagram(analyzed.position, "position-001", analyzed)];
  const entries = list();
  const found = linesWithIds(entries);
  const isForMany = destination.isFolder || destination.format === "pdf";
  if (analyzed && !(isForMany && found.length > 1)) {
    return [
      toDiagram(analyzed.position, `position-${padded(found[0]?.line ?? 1, 1, 3)}`, analyzed),
    ];
  }
  // One ID amid other lines is a pasted post, unless the output says that it is a list.
  const isList = isForMany && found.length > 0;
  const hasNotes = found.some((entry) => Object.values(notesOf(entry)).some(Boolean));
  const only = isList || hasNotes ? undefined : onlyPosition(bytes, entries);
  if (only) return [toDiagram(only, "position")];
  const lastLine = entries.at(-1)!.line;
  return entries.flatMap((entry, index) => {
    const { line } = entry;
    try {
      if (entry.error) throw entry.error;
      const diagram = toDiagram(
        entry.position,
        `position-${padded(line, lastLine, 3)}`,
        notesOf(entry),
      );
      return { ...diagram, label: `Position ${index + 1}` };
    } catch (failure) {
      if (!(failure instanceof InputError)) throw failure;
      reportBadInput(`line ${line}: ${failure.reason}`);
      return [];
    }
  });
}

async function draw(given: string | undefined, flags: DrawFlags): Promise<void> {
  const input = await readPositionArgument(given, flags);
  const marks: RenderOptions["marks"] =
    flags.marks === undefined ? undefined : await readJson(flags.marks);
  const look = { ...(await lookOf(flags)), marks, after: flags.after, maxPlays: flags.maxPlays };
  const isFile = "bytes" in input;
  const destination = chooseDestination(flags, isFile);
  const toDiagram = diagramMaker(look, flags);
  const diagrams = isFile
    ? listedDiagrams(input, destination, toDiagram)
    : [toDiagram(input, "position")];
  await writeDiagrams(diagrams, destination, {
    ...flags,
    theme: look.theme,
    title: "Backgammon positions",
  });
}

export function addDraw(game: Command): void {
  const command = game
    .command("draw")
    .description("draw a position, a pasted analysis or a list of IDs; as text on a terminal")
    .argument("[position]", POSITION_HELP)
    .option("--play <steps>", 'draw a move as arrows, such as "24/18* 13/9"')
    .option("--allow-illegal", "draw the play as written even if it is illegal")
    .option("--after", "draw the position after the play")
    .option("--caption <text>", "text under the board")
    .option("--no-analysis", "leave out a pasted analysis and its comment")
    .option(
      "--max-plays <count>",
      "how many of its best plays to show",
      integer({ min: 1, max: 100 }),
    )
    .option("--side-by-side", "draw its best plays as small boards")
    .option("--one-board", "draw no second board for the best play")
    .option("--marks <file>", "highlights, labels and arrows, as a JSON list")
    .addOption(columnOption())
    .action(draw);
  addExamples(
    addLookOptions(addDestinationOptions(command)),
    'games backgammon draw XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10 --play "8/5 6/5" -o opening.png',
    "games backgammon draw 4HPwATDgc/ABMA:cIkFAAAAAAAE --near top --format text",
    "printf '%s\\n' 4HPwATDgc/ABMA sGfwATDgc/ABMA | games backgammon draw --theme print -o cards/",
  );
}
