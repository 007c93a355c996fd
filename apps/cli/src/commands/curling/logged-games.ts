// How the verbs take games shot by shot: from a table, Digital Curling's log or a results book.
import {
  type Format,
  formats,
  InputError,
  kindOfFile,
  type LoggedGame,
  type ParsedShotLog,
  type ParseResultsBookOptions,
  parseResultsBook,
  parseShotLog,
} from "@games/curling";
import { isPdf, readPages } from "@games/documents";
import type { Command } from "commander";
import { reportReading } from "../../io/columns";
import { asTable, readBytes } from "../../io/input";
import { integer, oneOf } from "../../verb";
import { addRuleOptions, type RuleFlags, rulesOf } from "./rules";
import { addStonesOptions, readByFlags, type StonesFlags } from "./stones";
import { readAs } from "./wrong-file";

export interface LogFlags extends StonesFlags, RuleFlags {
  readonly format?: Format | undefined;
  readonly ends?: number | undefined;
}

export const LOG_FILE =
  "a results book (PDF), a log of Digital Curling, or a table with a shot column; - for standard input";

const CONVERTED = /\bred_points\b.*\bgame_title\b/;
const HEADER_BYTES = 1000;

export function addLogOptions(command: Command): Command {
  command
    .option("--format <format>", "team or doubles (default: as the log shows)", oneOf(formats))
    .option(
      "--ends <count>",
      "the scheduled ends (default: as the log shows)",
      integer({ min: 1, max: 100 }),
    );
  return addStonesOptions(
    addRuleOptions(command, "as the log or its date shows"),
    "as the table shows",
  );
}

type Table = Uint8Array | string[][];

/** A results book's games, read as they are taken, or any other file as a reader of tables takes it. */
export type BookOrTable =
  | { readonly book: AsyncIterable<LoggedGame>; readonly table?: undefined; readonly isPdf: true }
  | { readonly book?: undefined; readonly table: Table; readonly isPdf: boolean };

export async function readBookOrTable(
  file: string | undefined,
  options: ParseResultsBookOptions = {},
): Promise<BookOrTable> {
  const bytes = await readBytes(file);
  const games = parseResultsBook(readPages(bytes), options);
  const first = await games.next();
  if (first.done) return { table: await asTable(bytes, file), isPdf: isPdf(bytes) };
  async function* book() {
    yield first.value as LoggedGame;
    yield* games;
  }
  return { book: book(), isPdf: true };
}

/** Of a PDF in which `read` finds nothing, it says what a book has. */
export function orNoBook<Result>(source: BookOrTable, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isEmpty = error instanceof InputError && ["no-shots", "no-stones"].includes(error.code);
    if (!source.isPdf || !isEmpty) throw error;
    const reason = 'this PDF has no page headed "Game - Shot by Shot", and no table of stones';
    throw new InputError(error.code, reason);
  }
}

export interface OfficialGames {
  readonly games: AsyncIterable<LoggedGame> | Iterable<LoggedGame>;
  readonly form: ParsedShotLog["form"] | "results-book";
}

/** The games of a log that has official points: a book, a server's log, or what `convert` wrote. */
export function officialGames(
  { book, table }: BookOrTable,
  flags: LogFlags,
): OfficialGames | undefined {
  if (book) return { games: book, form: "results-book" };
  const start = String(
    Array.isArray(table) ? table[0] : Buffer.from(table.subarray(0, HEADER_BYTES)),
  );
  const isServerLog = /^\s*\{/.test(start) && kindOfFile(table) === "shot-log";
  return isServerLog || CONVERTED.test(start) ? parseLog(table, flags) : undefined;
}

export function parseLog(table: Table, flags: LogFlags, game?: string): ParsedShotLog {
  const { format, ends: scheduledEnds } = flags;
  return readAs("shot-log", table, () =>
    readByFlags(flags, (options) =>
      parseShotLog(table, { ...options, format, scheduledEnds, game }),
    ),
  );
}

/** The game under the rules of the flags, which stand over its own. */
export function withRules(game: LoggedGame, flags: RuleFlags): LoggedGame {
  return { ...game, ...rulesOf(game, flags) };
}

/** The games of any log. It reports what concerns the whole file; a game's own faults are in the game. */
export async function* readLoggedGames(
  file: string | undefined,
  flags: LogFlags,
): AsyncIterable<LoggedGame> {
  const { format, ends: scheduledEnds } = flags;
  const source = await readBookOrTable(file, { format, scheduledEnds });
  const log = source.table && orNoBook(source, () => parseLog(source.table, flags));
  if (log) reportReading(log);
  for await (const game of source.book ?? log!.games) yield withRules(game, flags);
}
