// A club's sheets. One that cannot be read is reported, and the others are kept.
import { InputError, listWords, plural } from "@games/internal";
import {
  dateOrders,
  type ParseResultsOptions,
  type Results,
  type SeasonSheet,
  toSeasonSheets,
} from "@games/score-finder";
import { reportReading } from "../../io/columns";
import { filesOf } from "../../io/folders";
import { asSheets, nameOfInput, noteSheets, readBytes, type SheetStarts } from "../../io/input";
import { inFile, reportFailure, startProgress, warn } from "../../io/messages";
import { readResults } from "./sheet";

const SHEET_FILES = [".csv", ".tsv", ".txt", ".xlsx", ".html", ".htm", ".pdf"];

function splitResults(results: Results, file: string, starts: SheetStarts) {
  try {
    return toSeasonSheets(results, file, starts);
  } catch (error) {
    if (!(error instanceof InputError && error.field === "dateOrder")) throw error;
    const remedy = `give --date-order ${listWords(dateOrders, "or")}`;
    throw new InputError(error.code, `${error.reason}; ${remedy}`, { line: error.line });
  }
}

function sheetsOf(
  results: Results,
  file: string,
  starts: SheetStarts,
  options: ParseResultsOptions,
): SeasonSheet[] {
  const sheets = splitResults(results, file, starts);
  for (const sheet of sheets) reportReading(sheet, "--column", sheet.name);
  const { lines } = results;
  if (lines.length === 0) throw new InputError("no-lines", "the sheet has no line with a score");
  if (lines.every(({ date }) => !date))
    throw new InputError(
      "no-dates",
      "no line has a date; add a Date column, or a title with the date",
    );
  if (!options.round && lines.every(({ round, unknownRound }) => !round && !unknownRound))
    throw new InputError("no-round", "no line has a round; add a Round column, or give --round");
  return sheets;
}

/** A file is read whole, so that a date on one sheet settles the order for the others. */
async function readFile(path: string | undefined, options: ParseResultsOptions) {
  const { table, sheets: starts } = await asSheets(await readBytes(path), path);
  try {
    return sheetsOf(readResults(table, options), nameOfInput(path), starts, options);
  } catch (error) {
    noteSheets(starts, path);
    throw error;
  }
}

export async function readSheets(paths: readonly string[], options: ParseResultsOptions) {
  const files = filesOf(paths, SHEET_FILES);
  const progress = startProgress("reading");
  const sheets: SeasonSheet[] = [];
  let failures = 0;
  for (const [index, path] of files.entries()) {
    progress(index, files.length);
    await readFile(path, options).then(
      (some) => sheets.push(...some),
      (error) => {
        failures++;
        reportFailure(inFile(nameOfInput(path), error));
      },
    );
  }
  if (files.length === 0) throw new InputError("no-input", "found no sheet to read");
  if (sheets.length > 0 && failures > 0)
    warn(`the handicaps lack the scores of ${plural(failures, "file")}`);
  return sheets;
}
