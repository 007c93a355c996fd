import { opponentOf } from "../rules/board";
import type { Position } from "../types";
import { LEADERS_CHANCES, POST_CRAWFORD } from "./equity-table";

/** A player's chance of the match when the two need so many points. Undefined past the table. */
function chanceAt(own: number, other: number, isPostCrawford: boolean): number | undefined {
  if (own <= 0 || other <= 0) return own <= 0 ? 1 : 0;
  if (own === other) return 0.5;
  const [fewer, more] = [Math.min(own, other), Math.max(own, other)];
  if (more > POST_CRAWFORD.length) return undefined;
  const leaders = isPostCrawford
    ? 1 - POST_CRAWFORD[more - 1]!
    : LEADERS_CHANCES[fewer - 1]![more - fewer - 1]!;
  return own < other ? leaders : 1 - leaders;
}

/**
 * What turns the match winning chance of the player on roll into an equity, on the scale where
 * winning the cube's value is 1 and losing it is -1. Undefined for money, and past the table.
 */
export function equityScale(position: Position): ((chance: number) => number) | undefined {
  const { matchLength, score, turn, cube } = position;
  const [own, other] = [matchLength - score[turn], matchLength - score[opponentOf(turn)]];
  if (own <= 0 || other <= 0) return undefined;
  const isPostCrawford = own === 1 || other === 1;
  const won = chanceAt(own - cube.value, other, isPostCrawford);
  const lost = chanceAt(own, other - cube.value, isPostCrawford);
  if (won === undefined || lost === undefined) return undefined;
  return (chance) => (2 * chance - won - lost) / (won - lost);
}
