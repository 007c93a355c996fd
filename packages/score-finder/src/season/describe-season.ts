// A club's season in words and tables, for a terminal or a page.
import { checkObject, groupBy, listWords, plural } from "@games/internal";
import { PAR } from "./round-facts";
import type { ArcherSeason, ClubSeason, SeasonScore } from "./types";

/** A note names the dates of so many scores, and counts any more. */
const MOST_DATES = 3;

/** One part of a season's report. The first row of a table is its header. */
export interface SeasonSection {
  readonly heading: string;
  readonly table: readonly (readonly string[])[];
  readonly lines: readonly string[];
}

type Value = string | number | null;

function tableOf(header: readonly string[], rows: readonly (readonly Value[])[]): string[][] {
  return [header, ...rows].map((row) => row.map((value) => String(value ?? "")));
}

const placeOf = ({ indoor, season }: ArcherSeason) =>
  `${indoor ? "indoors" : "outdoors"} ${season}`;

function describeHandicap({ startHandicap, handicap, nextHandicap }: ArcherSeason): string {
  if (handicap === null) return "There is no handicap yet; it takes three whole rounds.";
  const start = startHandicap === null ? "" : `, from ${startHandicap} at the start of the season`;
  return `Handicap ${handicap}${start}. On these scores the next season starts from ${nextHandicap}.`;
}

function describeNotes(scores: readonly SeasonScore[]): string[] {
  const noted = scores.flatMap(({ date, notes }) => notes.map((note) => ({ date, note })));
  return Array.from(
    groupBy(noted, ({ note }) => note),
    ([note, some]) => {
      const dates = [...new Set(some.map(({ date }) => date))];
      return `${dates.length > MOST_DATES ? plural(some.length, "score") : listWords(dates)}: ${note}`;
    },
  );
}

function scoresSection(archer: ArcherSeason): SeasonSection {
  const { name, bow, scores } = archer;
  const rows = scores.map((each) => [
    each.date,
    each.title,
    each.score,
    each.isBest ? "best" : "",
    each.roundHandicap,
    each.handicap,
    each.allowance,
    each.adjusted,
    each.class,
    each.next && `${each.next.class} at ${each.next.score}`,
  ]);
  const header = [
    "Date",
    "Round",
    "Score",
    "PB",
    "Worth",
    "Handicap",
    "Allowance",
    "Adjusted",
    "Class",
    "Next",
  ];
  return {
    heading: `${name}: ${bow ?? "bow not known"}, ${placeOf(archer)}`,
    table: tableOf(header, rows),
    lines: [describeHandicap(archer), ...describeNotes(scores)],
  };
}

/** An archer's scores, bests, and arrows at each class. */
export function archerSections(archer: ArcherSeason): SeasonSection[] {
  const bests = archer.bests.map(({ title, score, date, allowance }) => [
    title,
    date,
    score,
    allowance,
  ]);
  const arrows = archer.classes.map(({ gender, age, arrows, needed, class: name }) => [
    name,
    `${gender} ${age}`,
    arrows,
    needed,
    Math.max(0, needed - arrows),
  ]);
  const section = (heading: string, header: string[], rows: Value[][]) =>
    rows.length > 0 ? [{ heading, table: tableOf(header, rows), lines: [] }] : [];
  return [
    scoresSection(archer),
    ...section("Personal bests", ["Round", "Date", "Score", "Allowance now"], bests),
    ...section(
      "Arrows at each class or better",
      ["Class", "Group", "Arrows", "Needed", "To go"],
      arrows,
    ),
  ];
}

function highestClasses({ classes }: ArcherSeason): string {
  const reached = groupBy(
    classes.filter(({ arrows, needed }) => arrows >= needed),
    ({ gender, age }) => `${gender} ${age}`,
  );
  return Array.from(reached, ([, [highest]]) => `${highest!.class} (${highest!.age})`).join(", ");
}

/** How to read the tables. */
export function describeKey({ rounding }: ClubSeason): string[] {
  return [
    `Worth is a score's own handicap, and Handicap the archer's after it, with means rounded ${rounding}. Allowance is for the next such round. Adjusted is the score with the allowance held before it, and ${PAR} is par.`,
    "Every round's arrows are counted. Archery GB gives the Bowman classes only for competitions, and the Master Bowman classes only for those with record status.",
  ];
}

/** The whole club in one table, and the lines that were left out. */
export function clubSections(season: ClubSeason): SeasonSection[] {
  const { archers, leftOut } = season;
  const rows = archers.map((archer) => [
    archer.name,
    archer.bow,
    placeOf(archer),
    archer.scores.length,
    archer.startHandicap,
    archer.handicap,
    archer.nextHandicap,
    highestClasses(archer),
  ]);
  const header = [
    "Archer",
    "Bow",
    "Season",
    "Rounds",
    "Start",
    "Handicap",
    "Next start",
    "Enough arrows for",
  ];
  const club = { heading: "The club", table: tableOf(header, rows), lines: describeKey(season) };
  const lines = leftOut.map(
    ({ sheet, line, name, reason }) => `${sheet} line ${line}${name && `, ${name}`}: ${reason}`,
  );
  return lines.length > 0 ? [club, { heading: "Left out", table: [], lines }] : [club];
}

/**
 * A club's season as headings, tables and sentences: each archer, then the club, then what was left out.
 *
 * @param season As `keepSeason` gave it.
 */
export function describeSeason(season: ClubSeason): SeasonSection[] {
  return [
    ...checkObject(season, "season").archers.flatMap(archerSections),
    ...clubSections(season),
  ];
}
