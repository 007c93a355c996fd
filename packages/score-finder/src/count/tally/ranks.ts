import type { Scorecard } from "../../types";
import type { Level } from "./level";
import type { State } from "./regions";
import { type Count, subtract } from "./sums";
import type { Tables } from "./tables";

/** Which root holds a rank. */
export function rootIndexAt({ roots }: Tables, rank: bigint): number {
  let low = 0;
  let high = roots.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (roots[middle]!.firstRank <= rank) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The card at a rank, which must be under the count. */
export function cardAt(tables: Tables, rank: bigint): Scorecard {
  const root = tables.roots[rootIndexAt(tables, rank)]!;
  const card: Scorecard = [];
  const offset = rank - root.firstRank;
  let rest: Count = offset <= Number.MAX_SAFE_INTEGER ? Number(offset) : offset;
  let { shots, drop } = root;
  for (let level: Level | undefined = root.level; level; level = level.next) {
    const origin = level.origin(drop);
    const from = origin + level.first(shots, drop);
    const cell = level.cellAt(rest, from, origin + level.last(shots, drop));
    const onward = cell - origin;
    rest = subtract(rest, level.ways(from, cell - 1));
    card.push(shots - onward);
    shots = onward;
    drop -= level.gap * onward;
  }
  card.push(root.misses);
  return card;
}

/**
 * The rank of a card's outer rings among the ways to finish from a state, if they are one. With an
 * `end`, it is the rank of the first way that agrees with the card before that ring.
 */
export function rankFrom(
  state: State & { readonly level: Level },
  card: ArrayLike<number>,
  end = Infinity,
): bigint | undefined {
  let { shots, drop } = state;
  let rank = 0n;
  for (let level: Level | undefined = state.level; level && level.ring < end; level = level.next) {
    const hits = card[level.ring]!;
    if (!Number.isInteger(hits)) return undefined;
    const onward = shots - hits;
    const first = level.first(shots, drop);
    if (onward < first || onward > level.last(shots, drop)) return undefined;
    const origin = level.origin(drop);
    rank += BigInt(level.ways(origin + first, origin + onward - 1));
    shots = onward;
    drop -= level.gap * onward;
  }
  return rank;
}

/** The rank of a card, if it is one of the question's. */
export function rankOfCard(tables: Tables, card: ArrayLike<number>): bigint | undefined {
  if (card.length !== tables.question.hits.length) return undefined;
  const root = tables.roots.find(({ misses }) => misses === card[card.length - 1]);
  if (!root) return undefined;
  const rank = rankFrom(root, card);
  return rank === undefined ? undefined : root.firstRank + rank;
}
