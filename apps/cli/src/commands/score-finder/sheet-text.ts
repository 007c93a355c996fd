// The checked lines of a results sheet, as a table to read.
import { stripVTControlCharacters } from "node:util";
import { cleanText, plural } from "@games/internal";
import type { CheckedLine } from "@games/score-finder";
import { formatTable } from "../../io/table";

const VERDICTS = ["impossible", "surprising", "unchecked", "ordinary"] as const;

const verdictOf = ({ verdict }: CheckedLine) => verdict ?? "unchecked";

/** The lines that need a look come first, and their reasons follow the table. */
export function sheetTable(lines: readonly CheckedLine[], isColored: boolean): string {
  const groups = VERDICTS.map((verdict) => lines.filter((line) => verdictOf(line) === verdict));
  const table = formatTable([
    ["line", "name", "round", "score", "verdict", "handicap", "likely card"],
    ...groups
      .flat()
      .map((line) => [
        line.line,
        line.name,
        line.round ?? "",
        line.score,
        verdictOf(line),
        line.handicap ?? "",
        line.likely?.text ?? "",
      ]),
  ]);
  const reasons = groups
    .flat()
    .filter((line) => line.reasons.length > 0 && line.round !== undefined)
    .map(({ line, name, reasons }) => cleanText(`line ${line}, ${name}: ${reasons.join(" ")}`));
  const counts = groups.flatMap(({ length }, index) =>
    length > 0 ? `${length} ${VERDICTS[index]}` : [],
  );
  return [
    isColored ? table : stripVTControlCharacters(table),
    "",
    ...(reasons.length > 0 ? [...reasons, ""] : []),
    `${plural(lines.length, "line")}: ${counts.join(", ")}. A likely card is only the best guess of many.`,
    "",
  ].join("\n");
}
