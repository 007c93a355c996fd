// The first look at a batch: line scores go to the Scout, and logs and books are set aside for later.
import { statSync } from "node:fs";
import {
  type ColumnRoles,
  kindOfFile,
  type ListedGame,
  type LoggedGame,
  parseLineScores,
  parseResultsBook,
  type RecordedGame,
  type Scout,
  type ScoutOptions,
  toLineScore,
} from "@games/curling";
import { readPages } from "@games/documents";
import { reportReading } from "../../io/columns";
import { asTable, nameOfInput, readBytes, readTableInput } from "../../io/input";
import {
  describeFailure,
  inFile,
  reportBadInput,
  reportFailure,
  startProgress,
} from "../../io/messages";
import { type LogFlags, parseLog } from "./logged-games";
import type { BookSource } from "./scout.worker";
import { readAs } from "./wrong-file";

export const SCORES_COLUMN = "--scores-column";

export interface BatchFlags extends LogFlags, ScoutOptions {
  readonly scoresColumn?: ColumnRoles;
  readonly jobs?: number;
}

/** A file that waits for its turn, and is read again then. Only a pipe's bytes are kept. */
export type Waiting = { readonly name: string; readonly teams: readonly string[] } & (
  | { readonly book: BookSource; readonly count: number }
  | { read(): Promise<Uint8Array | string[][]> }
);

export function reject(scout: Scout, name: string, error: unknown, columnFlag?: string): void {
  reportFailure(inFile(name, error, columnFlag));
  scout.reject(name, describeFailure(error, columnFlag));
}

export function reportBadGame(
  name: string,
  { title, line, error }: RecordedGame | LoggedGame,
): void {
  if (!error) return;
  const at = error.line ?? line;
  reportBadInput([name, at && `line ${at}`, title, error.message].filter(Boolean).join(": "));
}

/** By the pages' words alone, which takes a small part of the time that their diagrams do. */
async function listBook(bytes: Uint8Array): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for await (const _ of parseResultsBook(readPages(bytes), { game: (game) => !games.push(game) }));
  return games;
}

function teamsIn(game: LoggedGame): string[] {
  return game.error ? [] : Object.values(toLineScore(game).names ?? ["Red", "Yellow"]);
}

async function lookAt(
  scout: Scout,
  path: string | undefined,
  flags: BatchFlags,
): Promise<Waiting | undefined> {
  const { format, ends: scheduledEnds, column, scoresColumn: columns, team } = flags;
  const name = nameOfInput(path);
  let columnFlag: string | undefined;
  try {
    const bytes = await readBytes(path);
    const isPipe = path === undefined || path === "-" || !statSync(path).isFile();
    const listed = await listBook(bytes);
    if (listed.length > 0) {
      const book = isPipe ? { base64: Buffer.from(bytes).toString("base64") } : { path };
      return { name, book, count: listed.length, teams: listed.flatMap(({ teams }) => teams) };
    }
    const table = await asTable(bytes, path);
    if (kindOfFile(table, { columns: column }) === "shot-log") {
      const teams =
        team === undefined ? [] : [...new Set(parseLog(table, flags).games.flatMap(teamsIn))];
      return { name, teams, read: rereader(path, isPipe ? table : undefined) };
    }
    columnFlag = SCORES_COLUMN;
    const read = readAs("line-scores", table, () =>
      parseLineScores(table, { format, scheduledEnds, columns }),
    );
    reportReading(read, columnFlag, name);
    for (const game of read.games) {
      reportBadGame(name, game);
      scout.addScore(game, name);
    }
  } catch (error) {
    reject(scout, name, error, columnFlag);
  }
  return undefined;
}

/** Apart from `lookAt`, so that it holds on to nothing else. */
function rereader(path: string | undefined, kept: Uint8Array | string[][] | undefined) {
  return async () => kept ?? readTableInput(path);
}

/** Adds the line scores, refuses a team that no file has, and gives the other files. */
export async function addScores(
  scout: Scout,
  paths: readonly (string | undefined)[],
  flags: BatchFlags,
): Promise<Waiting[]> {
  const progress = startProgress("reading");
  const waiting: Waiting[] = [];
  for (const [at, path] of paths.entries()) {
    progress(at, paths.length);
    const file = await lookAt(scout, path, flags);
    if (file) waiting.push(file);
  }
  scout.checkTeam(waiting.flatMap(({ teams }) => teams));
  return waiting;
}
