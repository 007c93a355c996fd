import { checkArray, checkInteger, checkOptions, formatCsv } from "@games/internal";
import type { LoggedEnd, LoggedGame, LoggedShot } from "../../play/logged-game";
import { USUAL_RULES } from "../../rules/local-rules";
import type { Stones } from "../../types";
import { rounded } from "../../words";
import { checkLoggedGame } from "./check";

// After the stone's own columns come those that are filled only in the first row of a shot, of an
// end, and of a game.
const COLUMNS = [
  "game",
  "end",
  "shot",
  "stone",
  "x_m",
  "y_m",
  "team",
  "thrower",
  "player",
  "speed",
  "angle",
  "turn",
  "task",
  "grade",
  "doubtful",
  "hammer",
  "red_points",
  "yellow_points",
  "red_name",
  "yellow_name",
  "format",
  "scheduled_ends",
  "no_tick",
  "skill",
  "guard_stones",
  "strict_hog_line",
  "sheet_width_m",
  "game_result",
  "date",
  "event_name",
  "game_title",
] as const;

type Line = Partial<Record<(typeof COLUMNS)[number], string | number | undefined>>;

/** A line for each stone in play, or one with no stone for empty ice. */
function positionLines(shot: number, stones: Stones): Line[] {
  const lines = stones.flatMap((stone, index) =>
    stone
      ? [
          {
            shot,
            stone: index + 1,
            x_m: rounded(stone.x, 5),
            y_m: rounded(stone.y, 5),
            team: stone.team,
          },
        ]
      : [],
  );
  return lines.length > 0 ? lines : [{ shot }];
}

function withFirst([first, ...rest]: Line[], more: Line): Line[] {
  return first ? [{ ...first, ...more }, ...rest] : [];
}

function shotLines(shot: LoggedShot): Line[] {
  const { number, team, player, stones, called, turn, task, grade } = shot;
  const call = called
    ? { speed: rounded(called.speed, 6), angle: rounded(called.angle, 7), turn: called.turn }
    : { turn };
  return withFirst(positionLines(number, stones), {
    thrower: team,
    player,
    ...call,
    task,
    grade,
    doubtful: shot.isDoubtful ? "yes" : undefined,
  });
}

function endLines({ number, hammer, placed, shots, points }: LoggedEnd): Line[] {
  const lines = [
    ...(placed.length > 0 || shots.length === 0 ? positionLines(0, placed) : []),
    ...shots.flatMap(shotLines),
  ];
  const first = { hammer, red_points: points?.[0] ?? "X", yellow_points: points?.[1] ?? "X" };
  return withFirst(lines, first).map((line) => ({ end: number, ...line }));
}

const yesOrNo = (isSo: boolean | undefined) =>
  isSo === undefined ? undefined : isSo ? "yes" : "no";

/** A date would set the guard rules, so beside one they are always written out. */
function ruleCells({ format, date, noTick, rules = {} }: LoggedGame): Line {
  const isDated = date !== undefined && format === "team";
  return {
    no_tick: isDated || noTick === false ? yesOrNo(noTick ?? true) : undefined,
    guard_stones: rules.guardStones ?? (isDated ? USUAL_RULES.guardStones : undefined),
    strict_hog_line: yesOrNo(rules.strictHogLine),
    sheet_width_m: rules.sheetWidth,
  };
}

function gameLines(game: LoggedGame, title: string | undefined): Line[] {
  const { ends, names, format, scheduledEnds, skill, result, date, event } = game;
  return withFirst(ends.flatMap(endLines), {
    red_name: names?.red,
    yellow_name: names?.yellow,
    format,
    scheduled_ends: scheduledEnds,
    skill,
    ...ruleCells(game),
    game_result: result,
    date,
    event_name: event,
    game_title: title,
  });
}

/** How `formatShotLog` writes a log in pieces. */
export interface FormatShotLogOptions {
  /**
   * The number of the first game given, from 1. The header is written only when it is 1. Games are
   * then told apart by number, since a title could come again in another piece, and the titles
   * have a column of their own.
   */
  readonly firstGame?: number | undefined;
}

/**
 * Games as CSV that `parseShotLog` reads, with a row for each stone in play after each shot.
 *
 * @param games Games of `parseShotLog`, `parseResultsBook` or `playGame`.
 * @param options The first game's number, to write a log in pieces.
 */
export function formatShotLog(
  games: readonly LoggedGame[],
  options: FormatShotLogOptions = {},
): string {
  const { firstGame } = checkOptions(options, "options", ["firstGame"]);
  const first = firstGame === undefined ? 1 : checkInteger(firstGame, "firstGame", { min: 1 });
  const titles = checkArray(games, "games").map(
    (game, at) => checkLoggedGame(game, `games[${at}]`).title,
  );
  const areTitlesUsable =
    firstGame === undefined &&
    titles.every((title) => title && /^[\p{L}\d]/u.test(title)) &&
    new Set(titles).size === titles.length;
  const rows = games.flatMap((game, at) =>
    gameLines(game, areTitlesUsable ? undefined : game.title).map((line) => {
      const cells: Line = { game: areTitlesUsable ? game.title : first + at, ...line };
      const row = COLUMNS.map((column) => cells[column] ?? "");
      return row.slice(0, row.findLastIndex((cell) => cell !== "") + 1);
    }),
  );
  return formatCsv(first === 1 ? [COLUMNS, ...rows] : rows);
}
