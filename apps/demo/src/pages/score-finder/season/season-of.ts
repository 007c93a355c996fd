// A season from its files and its scores by hand, in the worker.
import {
  type DateOrder,
  describeSeason,
  formatSeason,
  keepSeason,
  type SeasonOptions,
  type SeasonSheet,
  type TableInput,
  type Warning,
} from "@games/score-finder";
import { readSheet } from "../sheet/read-sheet";
import { ADDED_PARTS, type Added } from "./added";
import type { SeasonFile } from "./season-files";

interface Question {
  readonly files: readonly SeasonFile[];
  readonly added: readonly Added[];
  readonly dateOrder: DateOrder | undefined;
  readonly options: SeasonOptions;
}

type Source = Omit<SeasonFile, "text"> & { readonly text: TableInput };

/** The season tells of these lines itself, as it leaves them out. */
const TOLD_LATER = ["unknown-round", "no-name", "retired", "unreadable-score", "unreadable-cell"];

/** Each sheet of a workbook has its own name, and numbers its rows as a spreadsheet does. */
function bySheet<Item extends { readonly line?: number | undefined }>(
  items: readonly Item[],
  { name, starts }: Source,
): { name: string; lines: Item[] }[] {
  const parts = [{ name: "", line: 1 }, ...starts];
  return parts.map((part, at) => {
    const end = parts[at + 1]?.line ?? Infinity;
    const own = items.filter(({ line = 1 }) => line >= part.line && line < end);
    return {
      name: part.name ? `${name} “${part.name}”` : name,
      lines: own.map((item) => ({ ...item, line: item.line && item.line - part.line + 1 })),
    };
  });
}

function readFile(file: Source, { dateOrder, options: { round } }: Question) {
  const { name, text, columns } = file;
  const { results, tables, ...reading } = readSheet(text, { columns, dateOrder, round });
  const { lines = [], dateWarnings = [] } = results ?? {};
  // The few dates that read the same both ways would give a season with most of its scores missing.
  const problem = reading.problem ?? dateWarnings.find(({ field }) => field === "dateOrder");
  const told = [...reading.warnings, ...dateWarnings].filter(
    ({ code }) => !problem && !TOLD_LATER.includes(code),
  );
  const warnings = bySheet(told, file).flatMap((sheet) =>
    sheet.lines.map(({ line, message }) => ({
      message: `${sheet.name}${line ? ` line ${line}` : ""}: ${message}`,
    })),
  );
  const sheets: SeasonSheet[] = problem ? [] : bySheet(lines, file);
  return { sheets, warnings, report: { name, tables, problem, count: lines.length } };
}

/** They are read as any sheet is, and numbered from the line under the headings. */
const addedFile = (added: readonly Added[]): Source => ({
  name: "Added by hand,",
  text: [ADDED_PARTS, ...added.map((score) => ADDED_PARTS.map((part) => score[part]))],
  columns: {},
  starts: [{ name: "", line: 2 }],
});

const withRemedy = ({ message, field }: Warning) => ({
  message: field ? `${message}; add a column, or give one for all under Settings` : message,
});

export function seasonOf(question: Question) {
  const { files, added, options } = question;
  const read = [...files, ...(added.length > 0 ? [addedFile(added)] : [])].map((file) =>
    readFile(file, question),
  );
  const season = keepSeason(
    read.flatMap(({ sheets }) => sheets),
    options,
  );
  return {
    season,
    reports: read.map(({ report }) => report),
    warnings: [...season.warnings.map(withRemedy), ...read.flatMap(({ warnings }) => warnings)],
    // The last section is the club's.
    sections: season.archers.map((archer) =>
      describeSeason({ ...season, archers: [archer], leftOut: [] }).slice(0, -1),
    ),
    key: describeSeason({ ...season, archers: [], leftOut: [] })[0]!.lines,
    csv: formatSeason(season),
  };
}

export type KeptSeason = ReturnType<typeof seasonOf>;
