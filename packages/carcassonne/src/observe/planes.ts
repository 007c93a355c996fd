// Writes the planes, in the order of `planeNames`: each is `size` rows of `size` cells, north first.
import type { Engine } from "../engine/engine";
import { countOf } from "../engine/player-counts";
import type { Encoding } from "./layout";
import type { Window } from "./window";

/** Into empty planes: the tiles, with their measured features and their figures. It says how many tiles lie outside. */
export function writeBoard(planes: Uint8Array, engine: Engine, encoding: Encoding, window: Window) {
  const { board, features, figures, tables, players, player: mover } = engine;
  const { first, indexOfTile } = encoding;
  const { values } = encoding.measures;
  const area = window.size * window.size;
  let outside = 0;
  for (let laid = 0; laid < board.filledCount; laid++) {
    const index = window.indexOf(board.filled[laid]!);
    const variant = board.variantAt(board.filled[laid]!);
    indexOfTile[variant >> 2] = index;
    if (index < 0) {
      outside++;
      continue;
    }
    const { marks, parts } = encoding.faceOf(variant);
    const firstNode = tables.firstNode[variant >> 2]!;
    for (let at = 0; at < marks.length; at++) planes[marks[at]! * area + index] = 1;
    for (let at = 0; at < parts.length; at += 2) {
      const start = parts[at]! * area + index;
      const root = features.rootOf(firstNode + parts[at + 1]!);
      planes[start] = values[root * 3]!;
      planes[start + area] = values[root * 3 + 1]!;
      planes[start + 2 * area] = values[root * 3 + 2]!;
      const strength = features.strengthOf(root);
      if (strength === 0) continue;
      for (let player = 0, seat = mover; player < players; player++) {
        planes[start + (3 + player) * area] = countOf(strength, seat);
        seat = seat + 1 === players ? 0 : seat + 1;
      }
    }
  }
  for (let at = 0; at < figures.placed; at++) {
    const index = indexOfTile[tables.tile[figures.nodeAt(at)]!]!;
    const player = (figures.playerAt(at) - mover + players) % players;
    const plane = first.figure + figures.figureAt(at) * players + player;
    if (index >= 0) planes[plane * area + index] = 1;
  }
  return outside;
}
