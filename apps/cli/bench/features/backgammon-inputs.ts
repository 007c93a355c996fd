// Matches and positions from seeded play.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatMatch, parseMatch, toXgid } from "@games/backgammon-render";
import { Random } from "@games/internal";
import { clubMatch } from "../../../../packages/backgammon-render/test/club-match";
import { selfPlayMatch } from "../../../../packages/backgammon-render/test/self-play";
import { analyzedRecords, xgFile } from "../../../../packages/backgammon-render/test/write-xg";
import type { Input } from "../feature";

const SEED = 11;

export const matchOf = (length: number) => selfPlayMatch(SEED, length).text;

/** A money session of four games, repeated so many times. */
export function sessionOf(times: number): string {
  const games = [0, 1, 2, 3].map((game) => selfPlayMatch(SEED + game, 1).text.replace(/.*/, ""));
  return `0 point match${games.join("").repeat(times)}`;
}

/** A .mat file as .xg, with made-up figures for up to ten plays of each roll. */
export const asXg = (mat: string) => xgFile(analyzedRecords(parseMatch(mat), new Random(SEED)));

export const asSgf = (mat: string) => formatMatch(parseMatch(asXg(mat)), { format: "sgf" });

export function idsOf(count: number): string[] {
  const ids: string[] = [];
  for (let seed = SEED; ids.length < count; seed++) {
    ids.push(...selfPlayMatch(seed, 7).positions.map(toXgid));
  }
  return ids.slice(0, count);
}

export function idList(count: number): Input {
  const what = count === 1 ? "1 position" : `${count.toLocaleString("en")} positions`;
  return { what, files: () => ({ "ids.txt": idsOf(count).join("\n") }) };
}

const asFiles = (texts: readonly string[]) =>
  Object.fromEntries(texts.map((text, index) => [`${index}.mat`, text]));

/** Bare 7-point matches of North against South, from 0.mat on. */
export function clubMatches(count: number): Input {
  return {
    what: count === 1 ? "a bare 7-point match" : `${count} bare 7-point matches`,
    files: () => asFiles(Array.from({ length: count }, (_, index) => clubMatch(SEED + index))),
  };
}

/** Those of the folder `BACKGAMMON_MATCHES`, written afresh so that any program reads them alike. */
export function realMatches(): Input | undefined {
  const folder = process.env.BACKGAMMON_MATCHES;
  if (!folder) return undefined;
  const matches = readdirSync(folder).map((file) => parseMatch(readFileSync(join(folder, file))));
  const { length: games } = matches.flatMap((match) => match.games);
  return {
    what: `${matches.length} real matches, of ${games} games in all`,
    files: () => asFiles(matches.map((match) => formatMatch(match))),
  };
}
