// A scouting report as one table for a spreadsheet.

import { type Cell, formatCsv } from "@games/internal";
import { rounded } from "../words";
import { checkReport } from "./describe-scouting";
import type {
  Results,
  ScoutedEvent,
  ScoutedTeam,
  ScoutingReport,
  ShotFigures,
  TeamFigures,
  ThrowingFigures,
} from "./types";
import { EFFICIENCY_KEYS } from "./words";

type Row = Record<string, Cell | null | undefined>;

const figure = (value: number | null | undefined) =>
  typeof value === "number" ? rounded(value, 3) : value;

/** `withHammer` and `{ for: 3 }` give `{ with_hammer_for: 3 }`. */
function under(prefix: string, cells: object): Row {
  const snake = prefix.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(
    Object.entries(cells).map(([key, cell]) => [`${snake}_${key}`, figure(cell)]),
  );
}

function teamCells(team: TeamFigures): Row {
  const wins = ({ games, won, lost }: Results) => ({ games, won, lost });
  return Object.assign(
    { ...team.record },
    under("points", { for: team.points.for, against: team.points.against }),
    ...EFFICIENCY_KEYS.map((key) => under(key, team.efficiencies[key])),
    under("withHammer", team.withHammer),
    under("withoutHammer", team.withoutHammer),
    under("firstHammer", wins(team.firstEnd.withHammer)),
    under("noFirstHammer", wins(team.firstEnd.withoutHammer)),
    under("lastHammer", wins(team.lastEnd.withHammer)),
    under("noLastHammer", wins(team.lastEnd.withoutHammer)),
  );
}

function shotCells({ thrown, percentage, cw, ccw, gained }: ShotFigures): Row {
  const [low, high] = gained.interval ?? [];
  return {
    thrown,
    ...under("graded", percentage),
    ...under("cw", cw),
    ...under("ccw", ccw),
    ...under("gained", { shots: gained.shots, points: gained.total, low, high }),
  };
}

function taskRows(labels: Row, { draws, takeOuts, tasks }: ThrowingFigures): Row[] {
  const kinds = [
    { task: "draws", ...draws },
    { task: "take-outs", ...takeOuts },
  ].filter(({ thrown }) => thrown > 0);
  return [...kinds, ...tasks].map((own, at) => ({
    ...labels,
    row: `${labels.row} ${at < kinds.length ? "kind" : "task"}`,
    task: own.task,
    ...shotCells(own),
  }));
}

function teamRows(team: ScoutedTeam, { name: event, gender, format }: ScoutedEvent): Row[] {
  const { name, shots, players } = team;
  const labels = {
    row: "team",
    event,
    gender,
    format,
    team: name,
    player: "",
    position: "",
    task: "",
  };
  return [
    { ...labels, ...teamCells(team), ...(shots && shotCells(shots)) },
    ...(shots ? taskRows(labels, shots) : []),
    ...players.flatMap((player) => {
      const own = { ...labels, row: "player", player: player.name, position: player.position };
      return [{ ...own, games: player.games, ...shotCells(player) }, ...taskRows(own, player)];
    }),
  ];
}

/**
 * A report as CSV: a row for each team, each player, and each of their tasks. `row` says which.
 *
 * @param report What `Scout.report` returned.
 */
export function formatScouting(report: ScoutingReport): string {
  const rows = checkReport(report).events.flatMap((event) =>
    event.teams.flatMap((team) => teamRows(team, event)),
  );
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return formatCsv([headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ""))]);
}
