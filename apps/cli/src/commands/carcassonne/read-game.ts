import { type ParsedGame, type ParseGameOptions, parseGame, replayKnown } from "@games/carcassonne";
import { InputError } from "@games/internal";
import { decodeLoosely } from "@games/internal/decode";
import { Option } from "commander";
import { readInput } from "../../io/input";
import { warn } from "../../io/messages";
import { checkWritable } from "../../io/save-file";
import { integer, oneOf } from "../../verb";

export interface RecordFlags extends ParseGameOptions {
  readonly move?: number;
  readonly out?: string;
  readonly width?: number;
}

export const GAME_FILE =
  "a game record, a Board Game Arena log, a JCloisterZone save, or a CarcassonneLab link in quotes or in a file";

/** What only a link has, so that it is not taken for the name of a file. */
const LINK = /https?:\/\/|carcassonnelab\.com\/#/i;

export function tieOption(usual = "the record's own, or shared"): Option {
  return new Option("--tie <rule>", `shared or starter-loses (default: ${usual})`).argParser(
    oneOf(["shared", "starter-loses"]),
  );
}

export function moveOption(): Option {
  return new Option("--move <n>", "stop after this many moves").argParser(integer({ min: 0 }));
}

/** Room for two records of the longest game. */
const FIRST_BYTES = 100_000;

/** Whether a file begins as those of `arena --save` do, with a record on each line. */
function holdsManyGames(input: Uint8Array): boolean {
  const lines = decodeLoosely(input.subarray(0, FIRST_BYTES)).trim().split(/\n\s*/, 2);
  return lines.filter((line) => /^\{.*"carcassonne-record"/.test(line)).length === 2;
}

async function parseOneGame(
  file: string | undefined,
  options: ParseGameOptions,
): Promise<ParsedGame> {
  if (file && LINK.test(file)) return parseGame(file, options);
  const input = await readInput(file);
  try {
    return parseGame(input, options);
  } catch (error) {
    if (!holdsManyGames(input)) throw error;
    const reason =
      "the input has a game on each line; expected one game, so pick its line, as in: sed -n 3p games.jsonl | games carcassonne replay -";
    throw new InputError("many-games", reason);
  }
}

/** The record in a file or a link, and its game at the move that `--move` asks for. */
export async function readGame(file: string | undefined, { move, out, tie }: RecordFlags) {
  const { record, game, warnings } = await parseOneGame(file, { tie });
  if (out) checkWritable(out);
  for (const { move: at, message } of warnings) warn(at ? `move ${at}: ${message}` : message);
  return { record, game: move === undefined ? game : replayKnown(record, { move }) };
}
