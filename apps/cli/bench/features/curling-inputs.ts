// Curling's files, made from seeds.
import { formatShotLog, playGame } from "@games/curling";
import { makePdfOfPages } from "@games/documents/testing";
import { Random } from "@games/internal";
import { drawBook, makeGame } from "../../../../packages/curling/test/books";
import { playedGame, serverLog } from "../../../../packages/curling/test/logs";

const TEAMS = 40;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const teamName = (at: number) => `Rink ${LETTERS[at % 26]}${LETTERS[Math.floor(at / 26)]}`;

/** Stones at random places that do not overlap: one in each of some cells of a grid. */
function scatter(count: number, random: Random) {
  const cells = new Set<number>();
  while (cells.size < count) cells.add(random.below(8 * 12));
  const place = (cell: number) => Number((0.45 * cell + 0.15 * random.next()).toFixed(2));
  return [...cells].map((cell, at) => ({
    x: place((cell % 8) - 4),
    y: place((cell >> 3) - 8),
    team: at % 2 ? "yellow" : "red",
  }));
}

export const position = (stones: number) => JSON.stringify(scatter(stones, new Random(stones)));

export function endsTable(count: number): string {
  const random = new Random(count);
  const rowsOf = (at: number) =>
    scatter(8, random).map(({ x, y, team }) => `${at >> 3},${at & 7},${x},${y},${team[0]}\n`);
  return `game,end,x_m,y_m,team\n${times(count, rowsOf).flat().join("")}`;
}

/** A league's games of eight ends, as they are pasted from a page. */
export function lineScores(count: number): string {
  const random = new Random(count);
  const row = (name: string, points: number[]) =>
    `${name} ${points.join(" ")} ${points.reduce((sum, one) => sum + one)}\n`;
  const games = times(count, (at) => {
    const nets = times(
      8,
      (end) => (end % 2 ? -1 : 1) * random.below(4) || (end < 2 ? 1 - 2 * end : 0),
    );
    const red = random.below(TEAMS);
    const yellow = (red + 1 + random.below(TEAMS - 1)) % TEAMS;
    const pointsOf = (sign: number) => nets.map((net) => Math.max(0, sign * net));
    return `Game ${at + 1}\n${row(`${teamName(red)} *`, pointsOf(1))}${row(teamName(yellow), pointsOf(-1))}`;
  });
  return games.join("");
}

/** Games of the simple player, as our own table. */
export function shotLog(count: number, scheduledEnds = 10): string {
  const simple = { strategy: "simple" } as const;
  const games = times(count, (seed) => ({
    ...playGame({ red: simple, yellow: simple }, { scheduledEnds, seed }),
    names: { red: teamName(seed % 5), yellow: teamName(5 + (seed % 7)) },
  }));
  return formatShotLog(games);
}

/** A row a shot, and no more than a reader needs to count them. */
export function bareShots(count: number): string {
  const rows = times(count, (at) => `${at >> 7},${1 + ((at >> 4) & 7)},${1 + (at & 15)},0,0,R\n`);
  return `game,end,shot,x_m,y_m,team\n${rows.join("")}`;
}

export const serverLogs = (count: number) =>
  times(count, (seed) => serverLog(playedGame({ ends: 10, seed }))).join("");

/** Every game paints the same pictures, which are decoded each time. */
export function resultsBook(games: number, ends = 10): Uint8Array {
  const pages = drawBook(makeGame({ ends }), { isOld: true });
  return makePdfOfPages(Array(games).fill(pages).flat());
}
