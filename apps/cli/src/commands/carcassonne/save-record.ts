// The option `--save`.
import { formatRecord, type GameRecord } from "@games/carcassonne";
import { InputError } from "@games/internal";
import { Option } from "commander";
import { reportFailure } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { pictureFormatOf } from "../../picture/write-picture";

export interface SaveFlags {
  readonly save?: string;
}

export function saveOption(): Option {
  return new Option(
    "--save <file>",
    "write the game's record; with -, print it in place of the scores",
  );
}

export function checkSave({ save }: SaveFlags): void {
  if (save === undefined || save === "-") return;
  if (pictureFormatOf(save)) {
    const reason = `--save writes a record, and ${save} is the name of a picture; name it .json, or draw the board with -o`;
    throw new InputError("bad-path", reason);
  }
  checkWritable(save);
}

/** A failure is told, and the rest of the command's work goes on. */
export async function saveRecord(record: GameRecord, { save }: SaveFlags): Promise<void> {
  if (save) await writeOutput(save, formatRecord(record)).catch(reportFailure);
}
