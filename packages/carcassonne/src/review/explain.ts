// What a move and the best one do, in words and as places on the board.
import { countNodes } from "../engine/expansion";
import { Changes } from "../expert/changes";
import { reasonsFor } from "../expert/contrast";
import { expertFor } from "../expert/expert";
import { type Reason, reasonFor } from "../expert/reasons";
import type { Position } from "../game/position";
import type { BoardSpot } from "../types";

/** An empty cell that a reason is about, and what so many of the undrawn tiles would do there. */
export interface GapAtStake {
  readonly x: number;
  readonly y: number;
  readonly tiles: number;
  /** They fit it, join two features in it, or complete a feature with it. */
  readonly that: "fit" | "join" | "complete";
}

/** What a reason is about, on the board as its move leaves it. */
export interface Stakes {
  /** Every part of each of the features. */
  readonly spots: readonly BoardSpot[];
  readonly gaps: readonly GapAtStake[];
}

function stakesOf(before: Position, code: number, { nodes, counts }: Reason): Stakes {
  const position = before.clone();
  position.apply(code);
  const { features } = position.engine;
  const spots: BoardSpot[] = [];
  for (const root of new Set(nodes.map((node) => features.rootOf(node)))) {
    countNodes(features, root, (node) => spots.push(position.spotOf(node)));
  }
  const gaps = counts.map(({ cell, ...count }) => {
    const [x, y] = position.coordsOf(cell);
    return { x, y, ...count };
  });
  return { spots, gaps };
}

/** What the move that was made does, and what the best does. */
export function explain(position: Position, made: number, best: number) {
  const changes = new Changes(expertFor(position.setup).model, position.engine);
  const effects = changes.madeBy(made);
  const [reason, bestReason = reason] =
    made === best ? ([reasonFor(effects)] as const) : reasonsFor(effects, changes.madeBy(best));
  return {
    reason: reason.words,
    bestReason: bestReason.words,
    stakes: stakesOf(position, made, reason),
    bestStakes: stakesOf(position, best, bestReason),
  };
}
