// How often a reason has something to say, in reviews that judge each move once.
import { doesNotMatch, match, notStrictEqual } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  expertBot,
  Game,
  type GameOptions,
  knownSets,
  parseRecord,
  replay,
  reviewGame,
  suggestMoves,
} from "@games/carcassonne";
import { agreement } from "../../../tools/reference-data";

const FRESH: GameOptions[] = [
  { seed: 1, sets: knownSets },
  { seed: 2, sets: knownSets, players: 4 },
  { seed: 3, players: 3 },
];
const LEAST_SHARE = 0.9;

function playFresh(options: GameOptions) {
  const [game, bot] = [new Game(options), expertBot({ level: 3, seed: 1 })];
  while (!game.isOver) game.play(bot.chooseMove(game));
  return game.toRecord();
}

function measure(name: string, records) {
  const moves = records.flatMap((record) => reviewGame(record, { playouts: 1 }).moves);
  const mostly = (what: string, key: string) => ({
    ...agreement(`carcassonne: ${what} that do not change little, in ${name}`, moves, (move) =>
      notStrictEqual(move[key], "changes little"),
    ),
    required: Math.ceil(LEAST_SHARE * moves.length),
  });
  return [
    mostly("played moves", "reason"),
    mostly("best moves", "bestReason"),
    agreement(
      `carcassonne: better moves whose reason says what differs, in ${name}`,
      moves.filter(({ missedAt }) => missedAt.length > 0),
      ({ reason, bestReason }) => {
        notStrictEqual(bestReason, reason);
        doesNotMatch(bestReason, /^changes little/);
      },
    ),
  ];
}

export default function run(folder: string) {
  const read = (path: string) => parseRecord(readFileSync(join(folder, "carcassonne", path)));
  const real = ["at-the-table/bga", "more-logs"].flatMap((logs) =>
    readdirSync(join(folder, "carcassonne", logs))
      .filter((file) => /^\d+\.json$/.test(file))
      .map((file) => read(join(logs, file))),
  );
  const [best] = suggestMoves(replay(read("faults/reason-names-the-drawback.json")), { seed: 1 });
  const { moves } = reviewGame(read("faults/review-real-game.json"), { playouts: 1 });
  const cases = [
    [best.reason, /^takes your city from 7 to 11 points, but traps your meeple/],
    [moves.find(({ number }) => number === 59).reason, /block against their city/],
  ];
  return [
    ...measure("real games", real),
    ...measure("fresh games", FRESH.map(playFresh)),
    agreement("carcassonne: reasons that were misleading", cases, ([reason, words]) =>
      match(reason, words),
    ),
  ];
}
