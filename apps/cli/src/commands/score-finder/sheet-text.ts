// The checked lines of a results sheet, as CSV or as a table to read.
import { stripVTControlCharacters } from "node:util";
import { cleanText, plural } from "@games/internal";
import type { CheckedLine, LineCard } from "@games/score-finder";
import { type Cell, formatCsv, formatTable } from "../../io/table";

const VERDICTS = ["impossible", "surprising", "unchecked", "ordinary"] as const;
const COUNTS = ["tens", "xCount", "nines", "hits", "golds"] as const;

const verdictOf = ({ verdict }: CheckedLine) => verdict ?? "unchecked";

/** A card over the whole round, as `X×9 10×15 9×30`. */
function cardText({ columns, card }: LineCard): string {
  const byRing = new Map<string, number>();
  for (const [column, label] of columns.entries()) {
    const ring = label.replace(/^p\d+:/, "");
    byRing.set(ring, (byRing.get(ring) ?? 0) + card[column]!);
  }
  return [...byRing]
    .filter(([, hits]) => hits > 0)
    .map(([ring, hits]) => `${ring}×${hits}`)
    .join(" ");
}

export function sheetCsv(lines: readonly CheckedLine[]): string {
  const header = ["line", "name", "heading", "round", "score", "subtotals", ...COUNTS];
  const rows = lines.map((line): Cell[] => [
    line.line,
    line.name,
    line.heading,
    line.round ?? "",
    line.score,
    line.subtotals?.map((subtotal) => subtotal ?? "?").join(" + ") ?? "",
    ...COUNTS.map((count) => line[count] ?? ""),
    verdictOf(line),
    line.handicap ?? "",
    line.likely ? cardText(line.likely) : "",
    line.reasons.join(" "),
  ]);
  return formatCsv([[...header, "verdict", "handicap", "card", "reasons"], ...rows]);
}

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
        line.likely ? cardText(line.likely) : "",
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
