// The ways to finish a round from each pass on, for each key of the ledger (ledger.ts).
//
// Where subtotals are not known, the ways also depend on the points that are still to be dropped.
// They are then a polynomial in the drop, packed into one bigint with a slot of `width` bits for
// each coefficient, so that the product of two bigints adds a whole pass at every drop at once.
import type { OnProgress } from "@games/internal";
import { tooLargeTo } from "../../limits";
import { add, type Count } from "../tally/sums";
import type { Ledger } from "./ledger";
import type { Head, PassTable } from "./pass-table";

/** In steps of some thirty nanoseconds. */
const MAX_WORK = 1e8;
const MAX_BITS_HELD = 2e9;

/** The tallies of a pass that put the same towards the ledger. */
export interface Kind {
  readonly key: number;
  readonly digits: readonly number[];
  /** How many there are with each drop. */
  readonly ways: readonly Count[];
}

/** The ways at each drop, and the lowest drop that can have any. */
interface Packed {
  readonly slots: bigint;
  readonly lowest: number;
}

const FINISHED: Packed = { slots: 1n, lowest: 0 };
const NO_WAYS: Packed = { slots: 0n, lowest: Infinity };

/** What a stretch counts for: its tallies, or the orders in which they can be shot. */
export type Weigh = (pass: PassTable, count: Count, head: Head) => Count;

export class Finishes {
  /** Each pass's kinds. */
  readonly kinds: readonly (readonly Kind[])[];
  private readonly width: number;
  /** Each pass's kinds, by their packed ways. Those that share them share one multiplication. */
  private readonly groups: readonly (readonly [Packed, Kind[]][])[];
  /** For each pass, the least that the ledger must hold before it, so that the rest can fill it. */
  private readonly needed: readonly (readonly number[])[];
  /** Where every total is exact, each key leaves the last pass one kind: its ways, by that key. */
  private readonly lastWays: ReadonlyMap<number, Packed> | undefined;
  private readonly packed: Map<number, Packed>[];
  private readonly unpacked: Map<number, bigint[]>[];
  private work = 0;
  private bitsHeld = 0;

  constructor(
    passes: readonly PassTable[],
    private readonly ledger: Ledger,
    private readonly sharedDrop: number,
    weigh: Weigh,
    onProgress?: OnProgress,
  ) {
    this.kinds = passes.map((pass, index) => {
      onProgress?.(index, passes.length + 1);
      return this.kindsOf(pass, weigh);
    });
    const all = this.kinds.map((kinds) => kinds.flatMap(({ ways }) => ways).reduce(add, 1));
    const most = all.reduce((product: bigint, ways) => product * BigInt(ways), 1n);
    this.width = 4 * most.toString(16).length;
    this.groups = this.kinds.map((kinds) => this.groupsOf(kinds));
    this.lastWays = this.waysToFill(this.groups.at(-1)!);
    const needed = [ledger.totals.map(({ min }) => min)];
    for (const kinds of this.kinds.toReversed()) {
      const mostOf = (index: number) =>
        kinds.reduce((a, kind) => Math.max(a, kind.digits[index]!), 0);
      needed.unshift(needed[0]!.map((later, index) => later - mostOf(index)));
    }
    this.needed = needed;
    this.packed = needed.map(() => new Map());
    this.unpacked = needed.map(() => new Map());
  }

  /** The ways to finish from a pass on, with `key` in the ledger and `drop` points still to drop. */
  count(pass: number, key: number, drop: number): bigint {
    if (this.sharedDrop === 0) return this.from(pass, key).slots;
    let ways = this.unpacked[pass]!.get(key);
    if (!ways) {
      ways = this.unpack(this.from(pass, key).slots);
      this.unpacked[pass]!.set(key, ways);
    }
    return ways[drop] ?? 0n;
  }

  /** Whether a kind of tally leaves a ledger that holds `digits` fit for the passes after it. */
  fits(pass: number, digits: readonly number[], kind: Pick<Kind, "digits">): boolean {
    const { totals } = this.ledger;
    const needed = this.needed[pass + 1]!;
    for (let index = 0; index < totals.length; index++) {
      const held = digits[index]! + kind.digits[index]!;
      if (held < needed[index]! || held > totals[index]!.max) return false;
    }
    return true;
  }

  private from(pass: number, key: number): Packed {
    const groups = this.groups[pass];
    if (!groups) return FINISHED;
    if (this.lastWays && pass === this.groups.length - 1) return this.lastWays.get(key) ?? NO_WAYS;
    const known = this.packed[pass]!.get(key);
    if (known) return known;

    const digits = this.ledger.digitsOf(key);
    const total = { slots: 0n, lowest: Infinity };
    for (const [ways, kinds] of groups) {
      const after = { slots: 0n, lowest: Infinity };
      for (const kind of kinds) {
        if (!this.fits(pass, digits, kind)) continue;
        const { slots, lowest } = this.from(pass + 1, key + kind.key);
        after.slots += slots;
        after.lowest = Math.min(after.lowest, lowest);
      }
      this.spend(kinds.length * (2 + (this.sharedDrop * this.width) / 1000));
      if (ways.lowest + after.lowest > this.sharedDrop) continue;
      total.slots += this.product(ways, after);
      total.lowest = Math.min(total.lowest, ways.lowest + after.lowest);
    }
    this.packed[pass]!.set(key, total);
    this.bitsHeld += this.sharedDrop * this.width + 1000;
    return total;
  }

  /** Multiplies only the slots that are not empty and can fall within the shared drop. */
  private product(a: Packed, b: Packed): bigint {
    if (this.sharedDrop === 0) return a.slots * b.slots;
    const { width } = this;
    const bits = (this.sharedDrop + 1 - a.lowest - b.lowest) * width;
    const cut = ({ slots, lowest }: Packed) =>
      BigInt.asUintN(bits, slots >> BigInt(lowest * width));
    this.spend((bits / 64) ** 1.5 / 2);
    return BigInt.asUintN(bits, cut(a) * cut(b)) << BigInt((a.lowest + b.lowest) * width);
  }

  private waysToFill(groups: readonly [Packed, Kind[]][]): Map<number, Packed> | undefined {
    const { totals, places } = this.ledger;
    if (totals.some(({ min, max }) => min !== max)) return undefined;
    const full = totals.reduce((key, { max }, index) => key + max * places[index]!, 0);
    return new Map(groups.flatMap(([ways, kinds]) => kinds.map(({ key }) => [full - key, ways])));
  }

  private spend(steps: number): void {
    this.work += steps;
    if (this.work > MAX_WORK || this.bitsHeld > MAX_BITS_HELD) {
      throw tooLargeTo("count", "its passes can be combined in too many ways");
    }
  }

  private kindsOf(pass: PassTable, weigh: Weigh): Kind[] {
    const byKey = new Map<number, Count[]>();
    for (let drop = 0; drop <= pass.mostDrop; drop++) {
      pass.eachStretch(drop, (key, count, head) => {
        let ways = byKey.get(key);
        if (!ways) {
          ways = new Array<Count>(pass.mostDrop + 1).fill(0);
          byKey.set(key, ways);
          this.bitsHeld += 64 * ways.length + 512;
        }
        ways[drop] = add(ways[drop]!, weigh(pass, count, head));
        this.spend(8);
      });
    }
    return Array.from(byKey, ([key, ways]) => ({ key, digits: this.ledger.digitsOf(key), ways }));
  }

  private groupsOf(kinds: readonly Kind[]): [Packed, Kind[]][] {
    const groups = new Map<string, Kind[]>();
    for (const kind of kinds) {
      const text = kind.ways.join();
      const group = groups.get(text);
      if (group) group.push(kind);
      else groups.set(text, [kind]);
    }
    return Array.from(groups.values(), (group) => [this.pack(group[0]!.ways), group]);
  }

  private pack(ways: readonly Count[]): Packed {
    const slots = ways.map((count) => count.toString(16).padStart(this.width / 4, "0"));
    const lowest = ways.findIndex((count) => count > 0);
    return { slots: BigInt(`0x${slots.reverse().join("")}`), lowest: Math.max(lowest, 0) };
  }

  private unpack(packed: bigint): bigint[] {
    const text = packed.toString(16);
    const size = this.width / 4;
    const ways: bigint[] = [];
    for (let end = text.length; end > 0; end -= size) {
      ways.push(BigInt(`0x${text.slice(Math.max(0, end - size), end)}`));
    }
    return ways;
  }
}
