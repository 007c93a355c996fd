// A scouting report as headings, tables and sentences, for a terminal, a page or a web page.
import { checkArray, checkObject, groupBy, listWords, plural } from "@games/internal";
import { describePlace } from "./outline";
import { FEWEST_SHOTS } from "./shot-tally";
import {
  efficienciesTable,
  eventsTable,
  gainsTable,
  gamesTable,
  hammersTable,
  hammerTable,
  standingsTable,
  type Table,
  tasksTable,
  turnsTable,
} from "./tables";
import type { LeftOut, ScoutedEvent, ScoutedTeam, ScoutingReport } from "./types";
import { describeRecord, EFFICIENCIES, EFFICIENCY_KEYS, eventTitle } from "./words";

/** A league's file has hundreds of games that are yet to be played. */
const MOST_LISTED = 10;
const OTHERS: Readonly<Record<LeftOut["code"], string>> = {
  "bad-file": "that could not be read",
  "bad-game": "that could not be read",
  copy: "given twice",
  "not-played": "not played",
};

/** One part of a scouting report. */
export interface ScoutingSection {
  readonly topic:
    | "summary"
    | "events"
    | "standings"
    | "team"
    | "efficiencies"
    | "hammer"
    | "players"
    | "turns"
    | "tasks"
    | "games"
    | "key"
    | "notes";
  readonly heading: string;
  /** Rows of cells, of which the first is the header; or none. */
  readonly table: readonly (readonly string[])[];
  /** What is said under the table. */
  readonly lines: readonly string[];
  /** The part of the report that it tells of. */
  readonly event?: ScoutedEvent | undefined;
  readonly team?: ScoutedTeam | undefined;
}

const section = (
  topic: ScoutingSection["topic"],
  heading: string,
  table: Table,
  ...lines: string[]
): ScoutingSection => ({ topic, heading, table, lines });

const joined = (...parts: string[]) => parts.filter(Boolean).join(", ");

function playerSections(team: ScoutedTeam, whose = ""): ScoutingSection[] {
  if (!team.shots) return [];
  const heading = (words: string) => (whose ? `${whose}: ${words.toLowerCase()}` : words);
  const sections = [
    section("players", heading("Players"), gainsTable(team)),
    section("turns", heading("Percentage by turn"), turnsTable(team)),
    section("tasks", heading("Percentage by task"), tasksTable(team)),
  ];
  return sections.filter(({ table }) => table[0]!.length > 1);
}

function teamSections(team: ScoutedTeam, event: ScoutedEvent): ScoutingSection[] {
  const { name, record, points } = team;
  const summary = `${describeRecord(record)}. Scored ${points.for} and gave up ${points.against} in ${plural(points.ends, "end")}.`;
  return [
    section("team", joined(name, eventTitle(event)), [], summary),
    section("efficiencies", "Efficiencies", efficienciesTable(team, event.field)),
    section(
      "hammer",
      "With and without the hammer",
      hammerTable(team, event.field),
      '"First end" and "Last end" are the games won and lost, by the hammer in the first end and in the last that was played.',
    ),
    ...playerSections(team),
    section("games", "Games", gamesTable(team)),
  ].map((own) => ({ ...own, event, team }));
}

function eventSections(event: ScoutedEvent): ScoutingSection[] {
  const title = joined(eventTitle(event), plural(event.games, "game"));
  return [
    section("standings", title[0]!.toUpperCase() + title.slice(1), standingsTable(event)),
    section(
      "hammer",
      "With and without the hammer",
      hammersTable(event),
      "Points for and against (ends); then games won and lost, by the hammer in the first end and in the last that was played.",
    ),
    ...event.teams.flatMap((team) =>
      playerSections(team, team.name).map((own) => ({ ...own, team })),
    ),
  ].map((own) => ({ ...own, event }));
}

function summaryOf({ games, loggedGames, events }: ScoutingReport): string[] {
  const some = loggedGames < games ? `${loggedGames.toLocaleString("en")} of them ` : "";
  const shots = loggedGames > 0 ? `${some}with shot data` : "with no shot data";
  const count = `From ${plural(games, "game")}, ${shots}.`;
  return events.length < 2
    ? [count]
    : [count, "Teams of one name are kept apart by event, format and gender."];
}

function keyLines({ team, events, skills }: ScoutingReport): string[] {
  const shots = events.flatMap(({ teams }) => teams.flatMap((own) => own.shots ?? []));
  const lines = [
    ...EFFICIENCY_KEYS.map((key) => team === null && `${EFFICIENCIES[key].join(": ")}.`),
    shots.some(({ percentage }) => percentage.shots > 0) &&
      "A percentage is the mean grade of the shots counted in brackets, without throw-throughs. cw is a clockwise turn, a right-hander's in-turn.",
    shots.length > 0 &&
      `Points gained are what the shots did beyond the forecast for ${listWords(skills, "or")} players, without those that a fault of the log blurs. An interval that holds 0 shows no difference. It needs ${FEWEST_SHOTS} shots, and allows for luck, and not for the forecast's own errors.`,
  ];
  return lines.filter((line) => line !== false);
}

function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  return [...groupBy(leftOut, ({ code }) => code)].flatMap(([code, all]) => {
    const lines = all
      .slice(0, MOST_LISTED)
      .map((own) => `Left out ${describePlace(own)}: ${own.message}.`);
    const more = plural(all.length - lines.length, code === "bad-file" ? "more file" : "more game");
    return all.length > lines.length ? [...lines, `Left out ${more} ${OTHERS[code]}.`] : lines;
  });
}

export function checkReport(report: ScoutingReport): ScoutingReport {
  for (const key of ["events", "leftOut", "warnings", "skills"] as const)
    checkArray<unknown>(checkObject(report, "report")[key], `report.${key}`);
  return report;
}

/**
 * A report in words and tables: each event's teams side by side, or the one team at length.
 *
 * @param report What `Scout.report` returned.
 */
export function describeScouting(report: ScoutingReport): ScoutingSection[] {
  const { team, events, warnings, leftOut } = checkReport(report);
  const sections = [
    section(
      "summary",
      team === null ? "Scouting report" : `Scouting report: ${team}`,
      [],
      ...summaryOf(report),
    ),
    section(
      "events",
      "Event by event",
      team !== null && events.length > 1 ? eventsTable(events) : [],
    ),
    ...events.flatMap((event) =>
      team === null ? eventSections(event) : event.teams.flatMap((own) => teamSections(own, event)),
    ),
    section("key", "Key", [], ...keyLines(report)),
    section(
      "notes",
      "Notes",
      [],
      ...warnings.map(({ message }) => `${message}.`),
      ...leftOutLines(leftOut),
    ),
  ];
  return sections.filter(({ table, lines }) => table.length + lines.length > 0);
}
