// The checked lines of a results sheet, as a table to read.
import { stripVTControlCharacters } from "node:util";
import { cleanText, plural } from "@games/internal";
import { type CheckedLine, summarizeSheet } from "@games/score-finder";
import { formatTable } from "../../io/table";

const MOST_LISTED = 8;

export const lacksRound = ({ round, problem, verdict }: CheckedLine) =>
  round === undefined && !problem && verdict === null;

function reasonsOf(lines: readonly CheckedLine[]): string[] {
  return lines
    .filter((line) => line.reasons.length > 0 && !lacksRound(line))
    .map(({ line, name, reasons }) => `line ${line}, ${name}: ${reasons.join(" ")}`);
}

/** Each note, and each reason for having no round, once, since many lines may have the same. */
function notesOf(lines: readonly CheckedLine[]): string[] {
  const places = new Map<string, number[]>();
  for (const line of lines)
    for (const note of lacksRound(line) ? line.reasons : line.notes)
      (places.get(note) ?? places.set(note, []).get(note)!).push(line.line);
  return Array.from(places, ([note, numbers]) => {
    const { length } = numbers;
    const listed = `${length > 1 ? "lines" : "line"} ${numbers.join(", ")}`;
    return `${length > MOST_LISTED ? plural(length, "line") : listed}: ${note}`;
  });
}

/** The lines that need a look come first, and their reasons follow the table. */
export function sheetTable(checked: readonly CheckedLine[], isColored: boolean): string {
  const { lines, text } = summarizeSheet(checked);
  const table = formatTable([
    ["line", "name", "round", "score", "verdict", "handicap", "likely card"],
    ...lines.map((line) => [
      line.line,
      line.name,
      line.round ?? "",
      line.scoreText,
      line.verdict ?? "unchecked",
      line.handicap ?? "",
      line.likely?.text ?? "",
    ]),
  ]);
  const reasons = [...reasonsOf(lines), ...notesOf(checked)].map(cleanText);
  return [
    isColored ? table : stripVTControlCharacters(table),
    "",
    ...(reasons.length > 0 ? [...reasons, ""] : []),
    `${text}. A likely card is only a typical one of many.`,
    "",
  ].join("\n");
}
