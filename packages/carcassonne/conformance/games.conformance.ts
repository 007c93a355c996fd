import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { Game, replay, scoreSheet } from "@games/carcassonne";
import { agreement, readJsonLines } from "../../../tools/reference-data";

const isAt = (move) => (other) => ["x", "y", "rotation"].every((key) => move[key] === other[key]);

function observeTurn(game, move) {
  const seen = {
    player: game.player,
    placements: game.legalPlacements().length,
    spots: game.legalSpots(move),
  };
  for (const figure of ["big", "pig", "builder", "abbot"]) {
    const spots = game.legalSpots(move, { figure });
    if (spots.length > 0) seen[figure] = spots;
  }
  const moves = game.sets.includes("abbot") ? game.legalMoves().filter(isAt(move)) : [];
  if (moves.some(({ recall }) => recall)) seen.recall = true;
  return seen;
}

function checkGame({ id, record, expected }) {
  const game = replay(record, { move: 0 });
  for (const [index, move] of record.moves.entries()) {
    // The game makes discards by itself; its record shows below whether they were the same.
    if (move.discard) continue;
    const { scores, ...turn } = expected.moves[index];
    const place = `${id}, move ${index + 1}`;
    deepStrictEqual(observeTurn(game, move), turn, place);
    game.play(move);
    if (scores) deepStrictEqual(game.scores, scores, place);
  }
  deepStrictEqual([game.isOver, game.scores], [true, expected.final], id);
  deepStrictEqual(replay(record).scores, expected.final, id);
  deepStrictEqual(game.toRecord().moves, record.moves, id);
  const sums = scoreSheet(game).map(
    ({ roads, cities, monasteries, gardens = 0, fields, goods }) =>
      roads + cities + monasteries + gardens + fields + goods,
  );
  deepStrictEqual(sums, expected.final, id);
}

function enterByHand({ id, record, expected }) {
  const { players, sets, rules } = replay(record);
  const game = new Game({ players, sets, rules, draws: "manual" });
  for (const [index, move] of record.moves.entries()) {
    const { discarded } = game.draw(move.tile ?? move.discard);
    deepStrictEqual(discarded, "discard" in move, `${id}, move ${index + 1}`);
    if (!discarded) game.play(move);
  }
  deepStrictEqual([game.isOver, game.scores], [true, expected.final], id);
  deepStrictEqual(game.toRecord().moves, record.moves, id);
  deepStrictEqual(replay(game.toRecord()).scores, expected.final, id);
}

export default function run(folder: string) {
  const games = readJsonLines(join(folder, "carcassonne/games.jsonl"));
  const withAbbot = readJsonLines(join(folder, "carcassonne/at-the-table/abbot-games.jsonl"));
  return [
    agreement("carcassonne: games, move by move", games, checkGame),
    agreement("carcassonne: games with the abbot, move by move", withAbbot, checkGame),
    agreement("carcassonne: games entered by hand", [...games, ...withAbbot], enterByHand),
  ];
}
