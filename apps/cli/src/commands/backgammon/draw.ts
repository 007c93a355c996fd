import {
  applyPlay,
  type RenderOptions,
  renderPlays,
  renderPosition,
} from "@games/backgammon-render";
import { InputError, unlessRefused } from "@games/internal";
import type { Command } from "commander";
import { type ColumnFlag, columnOption } from "../../io/columns";
import { addExamples, integer } from "../../verb";
import { unlessEmpty } from "./analyze";
import { addDestinationOptions, chooseDestination, type DestinationFlags } from "./destination";
import { type Diagram, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { eachPosition, type Found, type Notes } from "./each-position";
import { addJudgeOptions, type Judge, type JudgeFlags, loadJudge } from "./judge";
import { addLookOptions, type LookFlags, lookOf, namesOf, oneBoardOption, readJson } from "./look";
import { POSITION_HELP, readPositionArgument } from "./position-input";

interface DrawFlags extends LookFlags, DestinationFlags, ColumnFlag, JudgeFlags {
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

/** An illegal play that is allowed is drawn, but cannot be judged. */
function legalPlay(
  { position, options }: Pick<Diagram, "position" | "options">,
  { allowIllegal }: DrawFlags,
): string | undefined {
  const { play } = options;
  if (play === undefined) return undefined;
  const check = () => applyPlay(position, play) && play;
  if (!allowIllegal) return check();
  // Even so, a play that cannot be drawn is refused.
  textOf({ position, options });
  return unlessRefused(check);
}

function diagramOf(found: Found, look: RenderOptions, flags: DrawFlags, judge: Judge): Diagram {
  const { position, notes, name, place } = found;
  const { play = notes.play, caption = notes.caption } = flags;
  const { analysis: pasted, comment } = flags.analysis ? notes : ({} as Notes);
  const shown = { ...look, names: namesOf(look, notes.names), caption, comment };
  const named = { name, label: place && `Position ${place.number}` };
  if (judge && flags.scores) {
    const scores = judge.scoresOf(found);
    return {
      ...named,
      position: scores.position,
      options: shown,
      render: (_, options) => judge.renderScores(scores, options),
      isWide: true,
      appendix: judge.formatScores(scores, { names: shown.names }),
    };
  }
  const options = { ...shown, play, after: flags.after, maxPlays: flags.maxPlays };
  const played = legalPlay({ position, options }, flags);
  const analysis = judge
    ? judge.analysisOf({ ...found, notes: { analysis: pasted } }, played)
    : unlessEmpty(pasted);
  if (flags.sideBySide && !analysis) {
    throw new InputError("no-analysis", "--side-by-side needs a pasted analysis, or --analyze");
  }
  const render = flags.sideBySide ? renderPlays : flags.oneBoard ? renderPosition : undefined;
  return { ...named, position, options: { ...options, analysis }, render };
}

async function draw(given: string | undefined, flags: DrawFlags): Promise<void> {
  const input = await readPositionArgument(given, flags);
  const marks: RenderOptions["marks"] =
    flags.marks === undefined ? undefined : await readJson(flags.marks);
  const look = { ...(await lookOf(flags)), marks };
  const destination = chooseDestination(flags, "bytes" in input);
  const judge = await loadJudge(flags);
  const isForMany = destination.isFolder || destination.format === "pdf";
  const diagrams = eachPosition(input, isForMany, (found) => diagramOf(found, look, flags, judge));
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
    .addOption(oneBoardOption())
    .option("--marks <file>", "highlights, labels and arrows, as a JSON list")
    .addOption(columnOption())
    .action(draw);
  addJudgeOptions(command, ["play", "after", "sideBySide"]);
  addExamples(
    addLookOptions(addDestinationOptions(command)),
    'games backgammon draw XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10 --play "8/5 6/5" -o opening.png',
    "games backgammon draw 4HPwATDgc/ABMA:cIkFAAAAAAAE --near top --format text",
    "games backgammon draw 4HPwATDgc/ABMA:cIkFAAAAAAAE --analyze --play 24/20 -o error.png",
    "games backgammon draw XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10 --scores -o scores.png",
    "printf '%s\\n' 4HPwATDgc/ABMA sGfwATDgc/ABMA | games backgammon draw --theme print -o cards/",
  );
}
