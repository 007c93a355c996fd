// Player counts: a small count for each player in one integer, with four bits a player and player 0
// lowest. Two such integers add and subtract player by player, as long as no count passes 15.
const BITS = 4;
const LARGEST = 15;

export function countOf(counts: number, player: number): number {
  return (counts >> (player * BITS)) & LARGEST;
}

/** Counts in which one player has so many, and the others nothing. */
export function countsWith(player: number, count: number): number {
  return count << (player * BITS);
}

export function equalCounts(players: number, count: number): number {
  let counts = 0;
  for (let player = 0; player < players; player++) counts += countsWith(player, count);
  return counts;
}

export function largestCount(counts: number): number {
  let largest = 0;
  for (let rest = counts; rest !== 0; rest >>= BITS) largest = Math.max(largest, rest & LARGEST);
  return largest;
}
