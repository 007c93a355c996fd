// A small count for each player in one integer: four bits a player, player 0 lowest. Two such
// integers add and subtract player by player, as long as no count passes 15.
const BITS = 4;
const LARGEST = 15;

export function shareOf(shares: number, player: number): number {
  return (shares >> (player * BITS)) & LARGEST;
}

/** Shares in which one player has a count, and the others nothing. */
export function shareFor(player: number, count: number): number {
  return count << (player * BITS);
}

export function equalShares(players: number, count: number): number {
  let shares = 0;
  for (let player = 0; player < players; player++) shares += shareFor(player, count);
  return shares;
}

export function largestShare(shares: number): number {
  let largest = 0;
  for (let rest = shares; rest !== 0; rest >>= BITS) largest = Math.max(largest, rest & LARGEST);
  return largest;
}
