import { parseRecord, replay } from "@games/carcassonne";
import { Option } from "commander";
import { readInput } from "../../io/input";
import { checkWritable } from "../../io/save-file";
import { integer } from "../../verb";

export interface RecordFlags {
  readonly move?: number;
  readonly out?: string;
  readonly width?: number;
}

export function moveOption(): Option {
  return new Option("--move <n>", "stop after this many moves").argParser(integer({ min: 0 }));
}

/** The record in a file, and its game at the move that `--move` asks for. */
export async function readGame(file: string | undefined, { move, out }: RecordFlags) {
  const record = parseRecord(await readInput(file));
  if (out) checkWritable(out);
  return { record, game: replay(record, { move }) };
}
