import {
  type ColumnRoles,
  checkInteger,
  checkOneOf,
  checkOptions,
  InputError,
  type Warning,
} from "@games/internal";
import {
  type Column,
  checkStatements,
  reportColumns,
  type Statement,
} from "@games/internal/columns";
import type { Table, TableInput } from "@games/internal/table";
import type { LoggedGame } from "../../play/logged-game";
import { FORMATS, MOST_ENDS, throwsPerEnd } from "../../rules/format-rules";
import type { Format } from "../../types";
import { readServerLog } from "../digital-curling/server-log";
import type { FrameFacts } from "../frame/facts";
import { checkFrameOptions, type FrameOptions, settleFrame } from "../frame/settle-frame";
import { isLiteral } from "../literals";
import { asProblem, type StonesForm, throwProblem } from "../recorded-end";
import { isMadeGuard } from "../stones/positions";
import { openInput } from "../text";
import { logTerms } from "./columns";
import type { RawLog, Warn } from "./raw";
import { readLogTable } from "./read-table";
import { gameWithoutEnds, settleGame, warnOfOverlaps } from "./settle-game";

/** Options of `parseShotLog`: what a table may not say. */
export interface ParseShotLogOptions extends FrameOptions {
  /** By default doubles if the ends start with placed stones or have ten shots, or else the team game. */
  readonly format?: Format | undefined;
  /** By default 8, or 10 for a team game that goes past the eighth end. */
  readonly scheduledEnds?: number | undefined;
  /** The only game to read, by its number from 1 or its title. The others come quickly, with no ends. */
  readonly game?: number | string | undefined;
  /** What some of the table's columns hold, as `{ Points: "grade" }`. */
  readonly columns?: ColumnRoles | undefined;
}

/** What `parseShotLog` returns. */
export interface ParsedShotLog {
  /** At least one. Of several, one that cannot be read has an `error`. */
  readonly games: readonly LoggedGame[];
  readonly form: Exclude<StonesForm, "list">;
  /** What each column of a table was taken for. */
  readonly columns: readonly Column[];
  /** About the whole file. Each game has `warnings` of its own. */
  readonly warnings: readonly Warning[];
}

export const LIMIT = 20e6;
// Past this many for one game, its log is no record of a game, and the rest are left unsaid.
const MOST_WARNINGS = 100;

function bringToMetres(
  games: readonly RawLog[],
  frame: FrameFacts,
  options: FrameOptions,
): Warning[] {
  const ends = games.flatMap((game) => [...game.ends.values()]);
  const shots = ends.flatMap((end) => [...end.shots.values()]);
  const afterGuards = shots.flatMap(({ task, grade, stones }) =>
    isMadeGuard(task, grade) ? [stones] : [],
  );
  const scored = ends.flatMap(({ shots, points }) => {
    const last = shots.get(
      throwsPerEnd(shots.size > 1 + throwsPerEnd("doubles") ? "team" : "doubles"),
    );
    return last && points ? [{ stones: last.stones, points }] : [];
  });
  const positions = shots.map(({ stones }) => stones);
  return settleFrame(positions, { ...frame, afterGuards, scored }, options).warnings;
}

/** Whether the `game` option means this one. With none it means all. */
export function isGameNamed(
  game: ParseShotLogOptions["game"],
  number: number,
  title = "",
): boolean {
  return (
    game === undefined || [String(number), title.toLowerCase()].includes(String(game).toLowerCase())
  );
}

function readTable(
  table: Table,
  options: ParseShotLogOptions,
  statements: readonly Statement[],
  warnAbout: (game: number) => Warn,
): ParsedShotLog {
  const { games: raws, header } = readLogTable(table, statements);
  const { form, frame, warnings } = header.positions;
  const { columns, warnings: guesses } = reportColumns([header.mapping], statements);
  const doubts = bringToMetres(raws, frame, options);
  const games = raws.map((raw, at): LoggedGame => {
    try {
      if (!isGameNamed(options.game, at + 1, raw.title))
        return gameWithoutEnds({ title: raw.title }, options);
      if (raw.error) throwProblem(raw.error);
      const warn = warnAbout(at);
      const game = settleGame(raw, options, warn);
      warnOfOverlaps(game, warn);
      return game;
    } catch (thrown) {
      const { title, line } = raw;
      return { ...gameWithoutEnds({ title, line }, options), error: asProblem(thrown) };
    } finally {
      raw.ends.clear();
    }
  });
  return { games, form, columns, warnings: [...guesses, ...warnings, ...doubts] };
}

export function checkGameOptions({
  format = "team",
  scheduledEnds = 1,
}: Pick<ParseShotLogOptions, "format" | "scheduledEnds">): void {
  checkOneOf(format, "format", FORMATS);
  checkInteger(scheduledEnds, "scheduledEnds", { min: 1, max: MOST_ENDS });
}

/**
 * Reads games shot by shot, up to 20 MB and 100,000 shots: a log of Digital Curling, or a table with
 * a shot column, whose rows are stones or whole positions. Each stone keeps its index through an end.
 *
 * @param input Text, bytes, or rows of cells.
 * @param options The only game to read, and what a table may not say: its format, ends, unit and
 *   columns.
 */
export function parseShotLog(input: TableInput, options: ParseShotLogOptions = {}): ParsedShotLog {
  const keys = ["format", "scheduledEnds", "game", "unit", "yAxis", "columns"] as const;
  checkGameOptions(checkOptions(options, "options", keys));
  checkFrameOptions(options);
  const statements = checkStatements(options.columns, logTerms());

  const ofGames: Warning[][] = [];
  const warnAbout = (game: number): Warn => {
    const list: Warning[] = [];
    ofGames[game] = list;
    return (code, message, line) => {
      if (list.length < MOST_WARNINGS - 1)
        list.push(Object.assign({ code, message }, line && { line }));
      else
        list[MOST_WARNINGS - 1] = {
          code: "more-faults",
          message: "the game has more faults than are listed",
        };
    };
  };
  const table = openInput(input, LIMIT);
  const isJson = typeof table === "string" && isLiteral(table);
  const { games, ...reading }: ParsedShotLog = isJson
    ? {
        games: readServerLog(table, options.format, warnAbout),
        form: "digital-curling",
        ...reportColumns([], statements),
      }
    : readTable(table, options, statements, warnAbout);
  if (games.length === 0)
    throw new InputError("no-shots", "found no shots; the log has no game in it");
  if (games.length === 1 && games[0]!.error) throwProblem(games[0]!.error);
  if (isJson && !table.trim().includes("\n"))
    throw new InputError("no-shots", "found no shots; this is one message of Digital Curling");
  return { games: games.map((game, at) => ({ ...game, warnings: ofGames[at] ?? [] })), ...reading };
}
