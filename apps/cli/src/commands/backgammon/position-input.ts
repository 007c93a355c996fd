import { existsSync } from "node:fs";
import { type Position, parsePosition } from "@games/backgammon-render";
import { InputError, show } from "@games/internal";
import { readInput } from "../../io/input";

export const POSITION_HELP = "an XGID or GNU Backgammon ID, a file, or - for standard input";

/** The position that the argument spells out, or the bytes of the file or pipe that it names. */
export async function readPositionArgument(
  given: string | undefined,
): Promise<Position | Uint8Array> {
  if (given === undefined || given === "-" || existsSync(given)) return readInput(given);
  try {
    return parsePosition(given);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "no-position") throw error;
    const reason = `${show(given)} is neither a file nor a position; expected an XGID or a GNU Backgammon ID`;
    throw new InputError(error.code, reason);
  }
}
