import { parseGame, replay } from "@games/carcassonne";
import { Option } from "commander";
import { readInput } from "../../io/input";
import { warn } from "../../io/messages";
import { checkWritable } from "../../io/save-file";
import { integer } from "../../verb";

export interface RecordFlags {
  readonly move?: number;
  readonly out?: string;
  readonly width?: number;
}

export const GAME_FILE = "a game record, a Board Game Arena log or a JCloisterZone save";

export function moveOption(): Option {
  return new Option("--move <n>", "stop after this many moves").argParser(integer({ min: 0 }));
}

/** The record in a file, and its game at the move that `--move` asks for. */
export async function readGame(file: string | undefined, { move, out }: RecordFlags) {
  const { record, game, warnings } = parseGame(await readInput(file));
  if (out) checkWritable(out);
  for (const { move: at, message } of warnings) warn(at ? `move ${at}: ${message}` : message);
  return { record, game: move === undefined ? game : replay(record, { move }) };
}
