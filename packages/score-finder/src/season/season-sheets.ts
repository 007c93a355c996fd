// One file's results as the sheets that a season is kept from.
import {
  checkArray,
  checkInteger,
  checkObject,
  checkString,
  InputError,
  show,
  type Warning,
} from "@games/internal";
import type { Results } from "../formats/sheet/types";
import type { SeasonSheet } from "./types";

/** The season tells of these lines itself, as it leaves them out. */
const TOLD_LATER = ["unknown-round", "no-name", "retired", "unreadable-score", "unreadable-cell"];

/**
 * One file's results as sheets for `keepSeason`, each with its columns and with the warnings that
 * the season will not give itself.
 *
 * @param results As `parseResults` gave them.
 * @param name What messages call the file, such as `october.xlsx`.
 * @param starts The name and first line of each sheet of a workbook. Each then has its own name,
 *   and numbers its rows as a spreadsheet does. None by default.
 * @throws InputError, with the field `dateOrder`, if a date may have its day or its month first.
 */
export function toSeasonSheets(
  results: Results,
  name: string,
  starts: readonly { readonly name: string; readonly line: number }[] = [],
): (SeasonSheet & { readonly columns: Results["columns"]; readonly warnings: Warning[] })[] {
  const { lines, columns, warnings, dateWarnings } = checkObject(results, "results");
  checkString(name, "name");
  for (const [at, start] of checkArray(starts, "starts").entries()) {
    checkString(checkObject(start, `starts[${at}]`).name, `starts[${at}].name`);
    checkInteger(start.line, `starts[${at}].line`, { min: 1 });
  }
  // The few dates that read the same both ways would give a season with most of its scores missing.
  const doubt = dateWarnings.find(({ field }) => field === "dateOrder");
  if (doubt)
    throw new InputError(doubt.code, doubt.message, { line: doubt.line, field: "dateOrder" });
  const told = [...warnings, ...dateWarnings].filter(({ code }) => !TOLD_LATER.includes(code));

  // What has no line, or comes before the first sheet, is of the whole file.
  const sheets = [undefined, ...starts].map((start) => {
    const own = <Item extends { readonly line?: number | undefined }>(items: readonly Item[]) =>
      items
        .filter(({ line = 0 }) => starts.findLast((each) => each.line <= line) === start)
        .map((item) => (start ? { ...item, line: item.line! - start.line + 1 } : item));
    return {
      name: start && starts.length > 1 ? `${name} ${show(start.name)}` : name,
      lines: own(lines),
      columns: own(columns),
      warnings: own(told),
    };
  });
  return sheets.filter(
    (each) => each.lines.length + each.columns.length + each.warnings.length > 0,
  );
}
