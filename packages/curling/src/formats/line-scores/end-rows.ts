// Games as a table with a row for each end, as statisticians keep them.
import { cleanName, InputError, parseNumber, show, type Warning } from "@games/internal";
import {
  eachRow,
  findHeader,
  type Header,
  headingKey,
  type Row,
  rowsUnder,
  topRows,
} from "@games/internal/table";
import { hammerOrder, playedEnds, totalsOf } from "../../line-score/line-score";
import { MOST_ENDS } from "../../rules/format-rules";
import { byTeam, TEAMS } from "../../teams";
import type { ByTeam, EndScore, Format, Team } from "../../types";
import { END, EVENT, GAME, labelReader } from "../labels";
import { asProblem, teamNamed, throwProblem } from "../recorded-end";
import { refuseTooMany } from "../text";
import { type GameSource, type RawGame, speaksOfDoubles, USUAL_ENDS } from "./recorded-game";
import { readScoreHeader } from "./score-columns";
import { readPoints } from "./score-row";

const HEADINGS = {
  event: EVENT,
  game: GAME,
  end: END,
  hammer: /^(hammer|last stone)( team)?( code| name)?$/,
  powerPlay: /^(power ?play|pp)$/,
  red: /^(red( score| points)?|team ?[1a] (score|points))( this end)?$/,
  yellow: /^(yellow( score| points)?|team ?[2b] (score|points))( this end)?$/,
  redName: /^(red|team ?[1a]) (code|name|team)$/,
  yellowName: /^(yellow|team ?[2b]) (code|name|team)$/,
  redTotal: /^(red|team ?[1a]) (total|score after)$/,
  yellowTotal: /^(yellow|team ?[2b]) (total|score after)$/,
};
const NO = /^(0|n|no|false|na|[-–—]?)$/i;

type Columns = Header<keyof typeof HEADINGS>["columns"];

/** A game as far as its rows have been read. */
interface OpenGame {
  readonly event: string;
  readonly title: string;
  readonly line: number;
  readonly names: ByTeam<string>;
  readonly ends: (EndScore | undefined)[];
  readonly hammers: (Team | undefined)[];
  readonly powerPlayEnds: number[];
  totals?: ByTeam<number | undefined>;
  error?: Warning;
}

/** Without headings that we know for the points, the two other columns of numbers are the teams, by name. */
function findColumns(
  top: readonly Row[],
): { row: Row; columns: Columns; titles: string } | undefined {
  const at = top.findIndex(({ cells }) => cells.some((cell) => END.test(headingKey(cell))));
  const row = top[at];
  // The word may also stand in a title, in a team's name, or before the numbers of the ends.
  if (!row || readScoreHeader(row) || row.cells.some((cell) => parseNumber(cell) !== undefined))
    return undefined;
  const { columns } = findHeader([row], HEADINGS, ["end"])!;
  const titles = top
    .slice(0, at)
    .flatMap(({ cells }) => cells)
    .join(" ");
  if (columns.red !== undefined && columns.yellow !== undefined) return { row, columns, titles };
  const known = Object.values(columns);
  const named = row.cells.flatMap((cell, column) =>
    /\p{L}/u.test(cell) && !known.includes(column) ? [column] : [],
  );
  // Two rows, so that one bad cell is reported as that, and not as a file of another kind.
  const first = top
    .slice(at + 1, at + 3)
    .find(
      ({ cells }) => cells.length <= row.cells.length && parseNumber(cells[columns.end!] ?? ""),
    );
  const hasPoints = (column: number) => parseNumber(first?.cells[column] ?? "") !== undefined;
  const others = named.length > 2 ? named.filter(hasPoints) : named;
  if (others.length !== 2 || !first) return undefined;
  return { row, columns: { ...columns, red: others[0]!, yellow: others[1]! }, titles };
}

function readHammer(cell: string, names: ByTeam<string>, line: number): Team | undefined {
  if (!cell) return undefined;
  const numbered = TEAMS[["1", "2"].indexOf(cell.replace(/^team ?/i, ""))];
  const team = TEAMS.find((side) => names[side].toLowerCase() === cell.toLowerCase());
  const hammer = team ?? teamNamed(cell) ?? numbered;
  if (hammer) return hammer;
  const reason = `the hammer ${show(cell)} is neither team; expected red, yellow or a team's name`;
  throw new InputError("bad-team", reason, { line });
}

function addEnd(game: OpenGame, { line, cells }: Row, columns: Columns): void {
  const cell = (name: keyof Columns) => cells[columns[name] ?? -1] ?? "";
  if (/^(totals?|final)$/i.test(cell("end"))) {
    game.totals = byTeam((team) => parseNumber(cell(team)));
    return;
  }
  const end = /^ee$/i.test(cell("end")) ? game.ends.length + 1 : (parseNumber(cell("end")) ?? 0);
  if (!Number.isInteger(end) || end < 1 || end > MOST_ENDS) {
    const reason = `the end is ${show(cell("end"))}; expected its number, from 1 to ${MOST_ENDS}`;
    throw new InputError("bad-row", reason, { line });
  }
  if (game.ends[end - 1]) {
    const reason = `end ${end} comes twice; tell the games apart with a game column`;
    throw new InputError("bad-row", reason, { line });
  }
  const pair = TEAMS.map(cell);
  if (!pair.some(Boolean)) return;
  game.ends[end - 1] = pair.map((points) =>
    readPoints(points || "0", `end ${end}`, line),
  ) as unknown as EndScore;
  game.hammers[end - 1] = readHammer(cell("hammer"), game.names, line);
  if (!NO.test(cell("powerPlay"))) game.powerPlayEnds.push(end);
  if (end === game.ends.length && columns.redTotal !== undefined)
    game.totals = byTeam((team) => parseNumber(cell(`${team}Total`)));
}

/** Rows do not say how many ends were scheduled, but an event's longest games do. */
function scheduledEndsByEvent(games: Iterable<OpenGame>): Map<string, number> {
  const scheduled = new Map<string, number>();
  for (const { event, ends } of games) {
    const first = ends.slice(0, USUAL_ENDS).filter((end) => end !== undefined);
    if (first.length < USUAL_ENDS || scheduled.get(event) === 10) continue;
    const { red, yellow } = totalsOf(playedEnds({ ends: first }));
    scheduled.set(event, ends.length > USUAL_ENDS && red !== yellow ? 10 : USUAL_ENDS);
  }
  return scheduled;
}

function closeGame(game: OpenGame, format: Format | undefined): RawGame {
  if (game.error) throwProblem(game.error);
  const { names, hammers, powerPlayEnds, totals } = game;
  const missing = game.ends.findIndex((end) => !end);
  if (missing >= 0) throw new InputError("missing-row", `end ${missing + 1} has no row`);
  const ends = game.ends as EndScore[];
  const [firstHammer] = hammers;
  const order = hammerOrder({
    format: format ?? "team",
    scheduledEnds: ends.length,
    firstHammer,
    ends,
  });
  const odd = order.findIndex((team, at) => team && hammers[at] && hammers[at] !== team);
  const message = `the file gives ${hammers[odd]} the hammer in end ${odd + 1}, but by the rules of ${format === "doubles" ? "doubles" : "the team game"} it is ${order[odd]}'s`;
  return {
    format,
    ...((names.red || names.yellow) && { names }),
    firstHammer,
    ends,
    totals,
    ...(powerPlayEnds.length > 0 && { powerPlayEnds }),
    warnings: odd < 0 ? [] : [{ code: "hammer-in-file", message }],
  };
}

/** The games of a table with an end column, or undefined for any other text. */
export function readEndRows(text: string, format: Format | undefined): GameSource[] | undefined {
  if (!/end/i.test(text)) return undefined;
  const header = findColumns(topRows(eachRow(text)));
  if (!header) return undefined;
  const { columns } = header;
  const labelsOf = labelReader([columns.event ?? -1, columns.game ?? -1]);
  const headingOf = (team: Team) => header.row.cells[columns[team]!]!;
  const nameIn = ({ cells }: Row, team: Team) =>
    cleanName(
      cells[columns[`${team}Name`] ?? -1] ??
        (HEADINGS[team].test(headingKey(headingOf(team))) ? "" : headingOf(team)),
    );
  const games = new Map<string, OpenGame>();
  let isDoubles = speaksOfDoubles(header.titles);
  for (const row of rowsUnder(header.row, text)) {
    const { key, labels } = labelsOf(row);
    let game = games.get(key);
    if (!game) {
      const names = byTeam((team) => nameIn(row, team));
      const title = labels.join(" ").trim();
      game = {
        event: labels[0]!,
        title,
        line: row.line,
        names,
        ends: [],
        hammers: [],
        powerPlayEnds: [],
      };
      refuseTooMany(games.set(key, game).size, "game");
    }
    try {
      if (!game.error) addEnd(game, row, columns);
    } catch (error) {
      game.error = asProblem(error);
    }
    isDoubles ||= game.powerPlayEnds.length > 0;
  }
  const scheduled = scheduledEndsByEvent(games.values());
  return [...games.values()].map((game) => ({
    title: game.title,
    line: game.line,
    read: () => ({
      ...closeGame(
        game,
        format ?? (isDoubles || speaksOfDoubles(game.event) ? "doubles" : undefined),
      ),
      scheduledEnds: scheduled.get(game.event),
    }),
  }));
}
