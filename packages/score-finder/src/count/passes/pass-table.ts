// One pass's tallies, from the search's own tables. The rest of the round cares only for a tally's
// score and for what it puts towards the ledger. Its misses and inner rings settle both, and the
// tallies that agree on those are neighbours in the list: a stretch, whose size the tables give.
import { constraintsOf } from "../../query/constraints";
import { bestScore, type Tally } from "../../query/tallies";
import type { Total } from "../../query/totals";
import type { Scorecard } from "../../types";
import type { Level } from "../tally/level";
import { cardAt, rankFrom } from "../tally/ranks";
import type { Count } from "../tally/sums";
import { buildTables, type Root, type Tables } from "../tally/tables";
import type { Ledger } from "./ledger";

/** What a stretch's tallies share: the counts of the inner rings, and the number of misses. */
export interface Head {
  readonly inner: readonly number[];
  readonly root: Root;
}

/** `head` is reused from call to call. */
export type OnStretch = (key: number, count: Count, head: Head) => void;

export class PassTable {
  /** The pass's highest score. Its drops count down from that, as far as `mostDrop`. */
  readonly topScore: number;
  readonly mostDrop: number;
  private readonly tables: Tables;
  private readonly rootsAt: Root[][];
  /** For each column, the ledger's totals that count it. */
  private readonly counted: readonly (readonly number[])[];
  /** How many rings a head fixes. The rings past them are all counted alike. */
  private readonly depth: number;

  /** `sharedDrop` is what the passes of unknown score drop between them. */
  constructor(
    readonly tally: Tally,
    totals: readonly Total[],
    private readonly ledger: Ledger,
    sharedDrop: number,
  ) {
    const { shots, target, firstColumn } = tally;
    const rings = target.values.length;
    const columns = Array.from({ length: rings + 1 }, (_, column) => column);
    const counts = (total: Total, column: number) => total.columns.includes(firstColumn + column);
    this.counted = columns.map((column) =>
      ledger.totals.flatMap((total, index) => (counts(total, column) ? [index] : [])),
    );

    // No column may hold more than a total that counts it.
    const caps = totals.flatMap((total) =>
      columns
        .filter((column) => counts(total, column))
        .map((column) => ({
          ...total,
          columns: [column],
          min: total.columns.length > 1 ? 0 : total.min,
        })),
    );
    const lastKind = this.counted[rings - 1]!.join();
    const hasOwnBound = (ring: number) =>
      totals.some((total) => total.columns.length === 1 && counts(total, ring));
    this.depth =
      1 +
      columns
        .slice(0, rings)
        .findLastIndex((ring) => this.counted[ring]!.join() !== lastKind || hasOwnBound(ring));

    this.topScore = tally.score ?? bestScore(tally);
    this.mostDrop = tally.score === undefined ? Math.min(sharedDrop, this.topScore) : 0;
    const question = { score: this.topScore, shots, target, ...constraintsOf(caps, target, shots) };
    this.tables = buildTables(question, undefined, this.topScore - this.mostDrop);
    this.rootsAt = Array.from({ length: this.mostDrop + 1 }, () => []);
    for (const root of this.tables.roots) this.rootsAt[this.topScore - root.score]!.push(root);
  }

  /** Goes through the stretches with one drop, in listing order. */
  eachStretch(drop: number, callback: OnStretch): void {
    const { counted, depth } = this;
    const { places, totals } = this.ledger;
    const placeOf = counted.map((indexes) =>
      indexes.reduce((sum, index) => sum + places[index]!, 0),
    );
    const room = totals.map(({ max }) => max);
    const inner = new Array<number>(depth).fill(0);
    /** Puts shots towards a column's totals, and says whether they all have room. */
    const put = (column: number, shots: number) => {
      let fits = true;
      for (const index of counted[column]!) {
        room[index]! -= shots;
        if (room[index]! < 0) fits = false;
      }
      return fits;
    };

    for (const root of this.rootsAt[drop]!) {
      const head = { inner, root };
      const walk = (level: Level | undefined, shots: number, left: number, key: number) => {
        if (!level) return callback(key, 1, head);
        const { ring, next, gap } = level;
        if (ring === depth) {
          if (put(ring, shots))
            callback(key + shots * placeOf[ring]!, level.count(shots, left), head);
          put(ring, -shots);
          return;
        }
        const origin = level.origin(left);
        const last = origin + level.last(shots, left);
        let cell = level.liveCell(origin + level.first(shots, left), last);
        for (; cell >= 0; cell = level.liveCell(cell + 1, last)) {
          const onward = cell - origin;
          const hits = shots - onward;
          inner[ring] = hits;
          if (put(ring, hits)) walk(next, onward, left - gap * onward, key + hits * placeOf[ring]!);
          put(ring, -hits);
        }
      };
      const miss = counted.length - 1;
      if (put(miss, root.misses))
        walk(root.level, root.shots, root.drop, root.misses * placeOf[miss]!);
      put(miss, -root.misses);
    }
  }

  /** The rank of a stretch's first tally. */
  firstRankOf({ inner, root }: Head): bigint {
    return root.firstRank + rankFrom(root, inner, inner.length)!;
  }

  tallyAt(rank: bigint): Scorecard {
    return cardAt(this.tables, rank);
  }

  /** The drop and the rank of a tally, if it is one of the pass's. */
  find(tally: readonly number[]): { drop: number; rank: bigint } | undefined {
    const score = this.tally.target.values.reduce(
      (sum, value, ring) => sum + value * tally[ring]!,
      0,
    );
    const drop = this.topScore - score;
    const root = this.rootsAt[drop]?.find(({ misses }) => misses === tally.at(-1));
    const rank = root && rankFrom(root, tally);
    return rank === undefined ? undefined : { drop, rank: root!.firstRank + rank };
  }
}
