import { opponentOf } from "../rules/board";
import type { Position } from "../types";
import { LEADERS_CHANCES, POST_CRAWFORD } from "./equity-table";

/** The most points that a player may need, for the table to know the score. */
export const FARTHEST = POST_CRAWFORD.length;

/** A player's chance of the match when the two need so many points. Undefined past the table. */
function chanceAt(own: number, other: number, isPostCrawford: boolean): number | undefined {
  if (own <= 0 || other <= 0) return own <= 0 ? 1 : 0;
  if (own === other) return 0.5;
  const [fewer, more] = [Math.min(own, other), Math.max(own, other)];
  if (more > FARTHEST) return undefined;
  const leaders = isPostCrawford
    ? 1 - POST_CRAWFORD[more - 1]!
    : LEADERS_CHANCES[fewer - 1]![more - fewer - 1]!;
  return own < other ? leaders : 1 - leaders;
}

/** How many points each player needs, the one on roll first. */
export function pointsNeeded({ matchLength, score, turn }: Position): [number, number] {
  return [matchLength - score[turn], matchLength - score[opponentOf(turn)]];
}

/**
 * The match winning chance of the player on roll after winning so many points, or after losing them
 * if they are below zero. Undefined past the table.
 */
export function chanceAfter(position: Position, points: number): number | undefined {
  const [own, other] = pointsNeeded(position);
  const isPostCrawford = own === 1 || other === 1;
  return chanceAt(own - Math.max(points, 0), other + Math.min(points, 0), isPostCrawford);
}

/**
 * What turns the match winning chance of the player on roll into an equity, on the scale where
 * winning the cube's value is 1 and losing it is -1. Undefined for money, and past the table.
 */
export function equityScale(position: Position): ((chance: number) => number) | undefined {
  if (Math.min(...pointsNeeded(position)) <= 0) return undefined;
  const won = chanceAfter(position, position.cube.value);
  const lost = chanceAfter(position, -position.cube.value);
  if (won === undefined || lost === undefined) return undefined;
  return (chance) => (2 * chance - won - lost) / (won - lost);
}
