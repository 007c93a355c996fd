// A season's report as headings, tables and sentences, for a terminal, a page or a web page.
import { plural, signed } from "@games/internal";
import { FEW_ERRORS, FEWEST_GAMES } from "./tally";
import type { Estimate, Example, KindReport, MatchLine, PlayerReport } from "./types";
import {
  countsOf,
  describeExample,
  describeLuck,
  describeSeason,
  describeTrend,
  describeWeaknesses,
  intervalText,
  KIND_NAMES,
  OCCASIONS,
  ratingText,
  shareText,
  titleOf,
} from "./words";

/** A club's folder has hundreds of other people's matches. */
const MOST_OTHERS_LISTED = 10;
const COUNTS = ["Errors", "Rate", "Blunders", "Loss"];

/** One part of a report. */
export interface ReportSection {
  readonly topic:
    | "summary"
    | "weaknesses"
    | "ratings"
    | "positions"
    | "cube"
    | "periods"
    | "matches"
    | "examples"
    | "left-out";
  readonly heading: string;
  /** Rows of cells, of which the first is the header; or none. */
  readonly table: readonly (readonly string[])[];
  /** What is said under the table. */
  readonly lines: readonly string[];
  /** The errors that the lines of a section of `examples` tell of. */
  readonly examples?: readonly Example[] | undefined;
}

type Content = Pick<ReportSection, "table" | "lines">;

function ratings(report: PlayerReport): Content {
  const row = (name: string, rating: Estimate) => [
    name,
    ratingText(rating.performanceRating),
    intervalText(rating),
    ...countsOf(rating),
  ];
  return {
    table: [
      ["", "PR", "Likely", "Decisions", ...COUNTS],
      row("All", report),
      row("Checker play", report.play),
      row("Cube", report.cube),
      row("Opponents", { ...report.opponents, interval: null }),
    ],
    lines: [
      `A lower PR is better. "Likely" holds the true PR about 9 times in 10, and needs ${FEWEST_GAMES} games. "Rate" is the share of decisions that were errors.`,
      ...describeLuck(report),
    ],
  };
}

/** The kinds that came up, in the order of `kinds`. */
export const metKinds = <Kind>(kinds: readonly KindReport<Kind>[]) =>
  kinds.filter(({ decisions }) => decisions > 0);

function positions({ positions: kinds, loss }: PlayerReport): Content {
  const isFew = ({ errors }: KindReport) => errors < FEW_ERRORS;
  const rows = metKinds(kinds).map((row) => [
    KIND_NAMES[row.kind] + (isFew(row) ? " *" : ""),
    ratingText(row.performanceRating),
    ...countsOf(row),
    shareText(row.loss, loss),
  ]);
  const note = `* Fewer than ${FEW_ERRORS} errors, so one blunder more or less changes its PR a lot.`;
  return {
    table: [["Position", "PR", "Plays", ...COUNTS, "Share"], ...rows],
    lines: [
      '"Share" is of all that was lost, the cube included.',
      ...(metKinds(kinds).some(isFew) ? [note] : []),
    ],
  };
}

function cube({ cubeErrors, loss }: PlayerReport): Content {
  const rows = metKinds(cubeErrors).map((row) => [
    KIND_NAMES[row.kind],
    OCCASIONS[row.kind],
    ...countsOf(row),
    shareText(row.loss, loss),
  ]);
  if (rows.length === 0) return { table: [], lines: ["There were no cube decisions."] };
  return { table: [["Error", "Where", "Times", ...COUNTS, "Share"], ...rows], lines: [] };
}

function periods(report: PlayerReport): Content {
  const rows = report.periods.map((period) => [
    period.period ?? "Undated",
    `${period.matches}`,
    `${period.decisions}`,
    ratingText(period.performanceRating),
    intervalText(period),
  ]);
  const table =
    rows.length > 0 ? [["Period", "Matches", "Decisions", "PR", "Likely"], ...rows] : [];
  return { table, lines: describeTrend(report) };
}

function matchRow(match: MatchLine): string[] {
  const { date, opponent, length, score, won, play, cube, luck, files } = match;
  const outcome = won === null ? (length > 0 ? "unfinished" : "money") : won ? "won" : "lost";
  return [
    date ?? "undated",
    opponent,
    `${outcome} ${score.join("-")}`,
    `${match.decisions}`,
    ...[match, play, cube].map(({ performanceRating }) => ratingText(performanceRating)),
    ratingText(match.opponentRating),
    luck === null ? "" : signed(luck, { decimals: 2 }),
    files[0] + (files.length > 1 ? ` and ${files.length - 1} more` : ""),
  ];
}

function matches(report: PlayerReport): Content {
  const head = [
    "Date",
    "Opponent",
    "Result",
    "Decisions",
    "PR",
    "Play",
    "Cube",
    "Their PR",
    "Luck",
    "File",
  ];
  return { table: [head, ...report.matches.map(matchRow)], lines: [] };
}

function leftOut(report: PlayerReport): Content {
  const others = report.leftOut.filter(({ code }) => code === "no-player").length;
  const areTooMany = others > MOST_OTHERS_LISTED;
  const lines = report.leftOut
    .filter(({ code }) => !areTooMany || code !== "no-player")
    .map(({ file, message }) => `${file}: ${message}`);
  const count = areTooMany ? [`${plural(others, "file")} of matches without the player`] : [];
  return { table: [], lines: [...lines, ...count] };
}

/** The kinds that have examples: the weaknesses first, and then by what they cost. */
export function kindsWithExamples({
  positions,
  cubeErrors,
  weaknesses,
}: PlayerReport): KindReport[] {
  const isWeak = ({ kind }: KindReport) => Number(weaknesses.includes(kind));
  return [...positions, ...cubeErrors]
    .filter(({ examples }) => examples.length > 0)
    .sort((a, b) => isWeak(b) - isWeak(a) || b.loss - a.loss);
}

/**
 * A report in words and tables, with what keeps going wrong first.
 *
 * @param report What `Season.report` gives.
 */
export function describeReport(report: PlayerReport): ReportSection[] {
  const examples = kindsWithExamples(report).map(
    ({ kind, examples: worst }): ReportSection => ({
      topic: "examples",
      heading: `Worst examples: ${KIND_NAMES[kind].toLowerCase()}`,
      table: [],
      lines: worst.flatMap((example) => [describeExample(example), `  ${example.xgid}`]),
      examples: worst,
    }),
  );
  const sections: ReportSection[] = [
    { topic: "summary", heading: titleOf(report), table: [], lines: describeSeason(report) },
    {
      topic: "weaknesses",
      heading: "What keeps going wrong",
      table: [],
      lines: describeWeaknesses(report),
    },
    { topic: "ratings", heading: "Ratings and luck", ...ratings(report) },
    { topic: "positions", heading: "Checker play, by kind of position", ...positions(report) },
    { topic: "cube", heading: "The cube, by kind of error", ...cube(report) },
    { topic: "periods", heading: "Over time", ...periods(report) },
    { topic: "matches", heading: "Matches", ...matches(report) },
    ...examples,
    { topic: "left-out", heading: "Left out", ...leftOut(report) },
  ];
  return sections.filter(({ table, lines }) => table.length + lines.length > 0);
}
