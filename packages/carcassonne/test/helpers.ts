import { expect } from "vitest";
import { CarcassonneMap, Game, InputError, knownSets, playRandomGame, replay } from "../src";

/**
 * "H 0 1 0 C2 big" is tile, x, y, rotation, spot and figure, and "H 0 1 0 recall" recalls the abbot.
 * A lone id is a discard.
 */
export function moveOf(text) {
  const [tile, x, y, rotation, spot, figure] = text.split(" ");
  if (x === undefined) return { discard: tile };
  return {
    tile,
    x: +x,
    y: +y,
    rotation: +rotation,
    ...(spot && (spot === "recall" ? { recall: true } : { spot })),
    ...(figure && { figure }),
  };
}

export function recordOf(moves, options = {}) {
  const header = { format: "carcassonne-record", version: 1, players: 2, sets: ["base"] };
  return { ...header, moves: moves.map(moveOf), ...options };
}

export const gameAfter = (moves, options) => replay(recordOf(moves, options));

export const withSets = (...sets) => ({ sets: ["base", ...sets] });

export const ALL_BUT_ABBOT = ["base", "river", "inns-cathedrals", "traders-builders"];

/** Leaves (1, 1) needing a city, grass, a road and grass, which no base tile has. */
export const DEAD_GAP = ["N 0 1 2", "U 1 0 0", "U 2 0 0", "V 2 1 1", "B 0 2 0", "B 1 2 0"];

/** The first player is to move, and holds a city of four tiles and two pennants that is open at (0, 4). */
export const LONG_CITY = ["F 0 1 1 C0", "B 0 -1 0", "F 0 2 1", "B 0 -2 0", "G 0 3 1", "B 0 -3 0"];

/** The `InputError` that a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("nothing was thrown");
}

export function turned(tile, turns) {
  return turns === 0 ? tile : turned(tile.rotate(), turns - 1);
}

/** A map with `[x, y, tile, turns]` added unchecked. */
export function mapWith(...placements) {
  const map = new CarcassonneMap();
  for (const [x, y, tile, turns = 0] of placements)
    map.add(x, y, turned(tile, turns), { confirm: false });
  return map;
}

/** A random whole game. The seeds 0 to 79 give every mix of sets with every number of players. */
export function randomRecord(seed, rules = {}) {
  const sets = knownSets.filter((_, index) => index === 0 || seed & (1 << (index - 1)));
  const from = new Game({ seed, sets, rules, players: 2 + (seed % 5) });
  return playRandomGame({ seed, from, record: true });
}

/** All that can be seen of a game. */
export function snapshot(game) {
  const { player, scores, projectedScores, supplies, figures, events, tilesLeft, isOver } = game;
  const seen = { player, scores, projectedScores, supplies, figures, events, isOver };
  const left = tilesLeft.map(({ count }) => count);
  const { isExtraTurn, winners, canUndo, movers } = game;
  return JSON.stringify({
    ...seen,
    isExtraTurn,
    winners,
    canUndo,
    movers,
    left,
    record: game.toRecord(),
    moves: game.legalMoves(),
  });
}
