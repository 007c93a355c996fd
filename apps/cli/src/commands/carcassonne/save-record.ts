// The option `--save`.
import { resolve } from "node:path";
import { formatRecord, type GameRecord } from "@games/carcassonne";
import { InputError } from "@games/internal";
import { Option } from "commander";
import { reportFailure } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";

export interface SaveFlags {
  readonly save?: string;
  readonly out?: string;
}

export function saveOption(): Option {
  return new Option(
    "--save <file>",
    "write the game's record; with -, print it in place of the scores",
  );
}

export function checkSave({ save, out }: SaveFlags): void {
  if (save !== undefined && save !== "-") checkWritable(save);
  if (save && out && resolve(save) === resolve(out)) {
    throw new InputError("bad-path", `--save and --out both name ${save}; give each its own file`);
  }
}

/** A failure is told, and the rest of the command's work goes on. */
export async function saveRecord(record: GameRecord, { save }: SaveFlags): Promise<void> {
  if (save) await writeOutput(save, formatRecord(record)).catch(reportFailure);
}
