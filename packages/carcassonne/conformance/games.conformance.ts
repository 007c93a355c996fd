import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { replay, scoreSheet } from "@games/carcassonne";
import { agreement, readJsonLines } from "../../../tools/reference-data";

function observeTurn(game, move) {
  const seen = {
    player: game.player,
    placements: game.legalPlacements().length,
    spots: game.legalSpots(move),
  };
  for (const figure of ["big", "pig", "builder"]) {
    const spots = game.legalSpots(move, { figure });
    if (spots.length > 0) seen[figure] = spots;
  }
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
  const sums = scoreSheet(game).map((s) => s.roads + s.cities + s.monasteries + s.fields + s.goods);
  deepStrictEqual(sums, expected.final, id);
}

export default function run(folder: string) {
  const games = readJsonLines(join(folder, "carcassonne/games.jsonl"));
  return [agreement("carcassonne: games, move by move", games, checkGame)];
}
