// Games in each form that Carcassonne reads, made from seeds.
import {
  expertBot,
  formatRecord,
  Game,
  type GameOptions,
  knownSets,
  playRandomGame,
} from "@games/carcassonne";
import {
  toArenaLog,
  toArenaTurn,
  toCloisterSave,
  toLabLink,
} from "../../../../packages/carcassonne/test/other-formats";

const SEED = 30;

/** Random players spend their meeples at once, and would leave the expert little to think about. */
function playedRecord(options: GameOptions): string {
  const game = new Game({ seed: SEED, ...options });
  const bot = expertBot({ level: 3 });
  while (!game.isOver) game.play(bot.chooseMove(game));
  return formatRecord(game.toRecord());
}

function once(make: () => string): () => Record<string, string> {
  let text: string | undefined;
  return () => {
    text ??= make();
    return { "game.json": text };
  };
}

export const baseGame = once(() => playedRecord({}));
export const largestGame = once(() => playedRecord({ players: 6, sets: knownSets }));

const randomRecord = () => playRandomGame({ seed: SEED, record: true }).record;

/** A game has no more than its tiles, so a larger file has more of what a reader passes over. */
export function arenaPage(times: number): string {
  // A real log has about 800 notices in 200 KB.
  const passedOver = Array(10 * times).fill(["simpleNote", { log: "-".repeat(200) }]);
  const notices = randomRecord().moves.flatMap((move, at) => [
    ["playTile", { player_id: (at % 2) + 1, ...toArenaTurn(move) }],
    ...passedOver,
  ]);
  return `<html><script>g_gamelogs = ${JSON.stringify(toArenaLog(...notices))};</script></html>`;
}

export function labMessage(times: number): string {
  const link = toLabLink(randomRecord().moves.map(toArenaTurn), ["Ann", "Bob"]);
  return `Our game is at ${link}\n\n`.repeat(times);
}

export function cloisterSave(times: number): string {
  const text = JSON.stringify(toCloisterSave(randomRecord()));
  return text.padEnd(text.length * times);
}

/** Requests for `env` that deal every slot, and then make each one's first legal move again and again. */
export function envRequests(slots: number, steps: number): Uint8Array {
  const request = (type: number, value: (slot: number) => number) => {
    const rows = Array.from({ length: slots }, (_, slot) => [slot, value(slot)]);
    const body = BigInt64Array.from(rows.flat(), BigInt).buffer;
    return [Uint32Array.of(type, body.byteLength).buffer, body].map((part) => Buffer.from(part));
  };
  const [reset, step] = [request(0, (slot) => slot), request(1, () => 0)];
  return Buffer.concat([reset, ...Array(steps).fill(step)].flat());
}
