// The checked lines of a results sheet, as a table to read.
import { stripVTControlCharacters } from "node:util";
import { cleanText } from "@games/internal";
import { type CheckedLine, summarizeSheet } from "@games/score-finder";
import { formatTable } from "../../io/table";

/** The lines that need a look come first, and their reasons follow the table. */
export function sheetTable(checked: readonly CheckedLine[], isColored: boolean): string {
  const { lines, text } = summarizeSheet(checked);
  const table = formatTable([
    ["line", "name", "round", "score", "verdict", "handicap", "likely card"],
    ...lines.map((line) => [
      line.line,
      line.name,
      line.round ?? "",
      line.score,
      line.verdict ?? "unchecked",
      line.handicap ?? "",
      line.likely?.text ?? "",
    ]),
  ]);
  const reasons = lines
    .filter((line) => line.reasons.length > 0 && line.round !== undefined)
    .map(({ line, name, reasons }) => cleanText(`line ${line}, ${name}: ${reasons.join(" ")}`));
  return [
    isColored ? table : stripVTControlCharacters(table),
    "",
    ...(reasons.length > 0 ? [...reasons, ""] : []),
    `${text}. A likely card is only the best guess of many.`,
    "",
  ].join("\n");
}
