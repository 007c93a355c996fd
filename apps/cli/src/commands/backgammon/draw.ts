import {
  applyPlay,
  type Position,
  parsePositions,
  type RenderOptions,
} from "@games/backgammon-render";
import { InputError } from "@games/internal";
import type { Command } from "commander";
import { reportBadInput } from "../../io/messages";
import { addExamples } from "../../verb";
import {
  addDestinationOptions,
  chooseDestination,
  type Destination,
  type DestinationFlags,
} from "./destination";
import { type Diagram, padded, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { addLookOptions, type LookFlags, lookOf, readJson } from "./look";
import { linesWithIds, onlyPosition, POSITION_HELP, readPositionArgument } from "./position-input";

interface DrawFlags extends LookFlags, DestinationFlags {
  readonly play?: string;
  readonly allowIllegal?: boolean;
  readonly caption?: string;
  readonly marks?: string;
}

type ToDiagram = (position: Position, name: string) => Diagram;

function diagramMaker(options: RenderOptions, allowIllegal: boolean | undefined): ToDiagram {
  return (position, name) => {
    // Either call refuses a play that is not to be drawn.
    if (options.play !== undefined && allowIllegal) textOf({ position, options });
    else if (options.play !== undefined) applyPlay(position, options.play);
    return { position, options, name };
  };
}

/** A diagram for each good line of a list. A bad one is reported. */
function listedDiagrams(
  bytes: Uint8Array,
  destination: Destination,
  toDiagram: ToDiagram,
): Diagram[] {
  const entries = parsePositions(bytes);
  const isForMany = destination.isFolder || destination.format === "pdf";
  // One ID amid other lines is a pasted post, unless the output says that it is a list.
  const isList = isForMany && linesWithIds(entries).length > 0;
  const only = isList ? undefined : onlyPosition(bytes, entries);
  if (only) return [toDiagram(only, "position")];
  const lastLine = entries.at(-1)!.line;
  return entries.flatMap(({ line, position, error }, index) => {
    try {
      if (error) throw error;
      const diagram = toDiagram(position, `position-${padded(line, lastLine, 3)}`);
      return { ...diagram, label: `Position ${index + 1}` };
    } catch (failure) {
      if (!(failure instanceof InputError)) throw failure;
      reportBadInput(`line ${line}: ${failure.reason}`);
      return [];
    }
  });
}

async function draw(given: string | undefined, flags: DrawFlags): Promise<void> {
  const input = await readPositionArgument(given);
  const marks: RenderOptions["marks"] =
    flags.marks === undefined ? undefined : await readJson(flags.marks);
  const options = { ...(await lookOf(flags)), play: flags.play, caption: flags.caption, marks };
  const toDiagram = diagramMaker(options, flags.allowIllegal);
  const isFile = input instanceof Uint8Array;
  const destination = chooseDestination(flags, isFile);
  const diagrams = isFile
    ? listedDiagrams(input, destination, toDiagram)
    : [toDiagram(input, "position")];
  await writeDiagrams(diagrams, destination, { ...flags, title: "Backgammon positions" });
}

export function addDraw(game: Command): void {
  const command = game
    .command("draw")
    .description("draw a position, or a file of IDs, one a line; as text on a terminal")
    .argument("[position]", POSITION_HELP)
    .option("--play <steps>", 'draw a move as arrows, such as "24/18* 13/9"')
    .option("--allow-illegal", "draw the play as written even if it is illegal")
    .option("--caption <text>", "a line of text under the board")
    .option("--marks <file>", "highlights, labels and arrows, as a JSON list")
    .action(draw);
  addExamples(
    addLookOptions(addDestinationOptions(command)),
    'games backgammon draw XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10 --play "8/5 6/5" -o opening.png',
    "games backgammon draw 4HPwATDgc/ABMA:cIkFAAAAAAAE --near top --format text",
    "printf '%s\\n' 4HPwATDgc/ABMA sGfwATDgc/ABMA | games backgammon draw --theme print -o cards/",
  );
}
