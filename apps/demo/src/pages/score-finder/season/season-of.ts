// A season from its files and its scores by hand, in the worker.
import {
  type DateOrder,
  describeSeason,
  formatSeason,
  keepSeason,
  type SeasonOptions,
  type TableInput,
  toSeasonSheets,
  type Warning,
} from "@games/score-finder";
import { attempt } from "../../../work/attempt";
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

function readFile({ name, text, columns, starts }: Source, { dateOrder, options }: Question) {
  const { results, tables, ...read } = readSheet(text, {
    columns,
    dateOrder,
    round: options.round,
  });
  const { value: sheets = [], problem = read.problem } = attempt(
    () => results && toSeasonSheets({ ...results, warnings: read.warnings }, name, starts),
  );
  const warnings = sheets.flatMap((sheet) =>
    sheet.warnings.map(({ line, message }) => ({
      message: `${sheet.name}${line ? ` line ${line}` : ""}: ${message}`,
    })),
  );
  return { sheets, warnings, report: { name, tables, problem, count: results?.lines.length ?? 0 } };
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
