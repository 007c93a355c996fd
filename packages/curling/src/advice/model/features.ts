// What the model sees of a position. Every feature is the same in a mirror, and is from the side of
// the team with the hammer: side 0 is that team and side 1 the other.
import type { SparseVector } from "@games/internal/network";
import { SKILLS, type Skill } from "../../play/skill";
import { STONES_PER_TEAM } from "../../sheet";
import type { Format, Stones, Team } from "../../types";
import { BLANK, type ByResult } from "../evaluator";

/** All that bears on an end, besides the stones. */
export interface Situation {
  readonly format: Format;
  readonly skill: Skill;
  readonly noTick: boolean;
  readonly hammer: Team;
  readonly stonesLeft: number;
  /** What each result is worth to the hammer team, and so how both teams play. */
  readonly stakes: ByResult;
}

/** A length is shared between the two knots on either side of it. In metres. */
const KNOTS = {
  sheet: {
    x: [0, 0.15, 0.4, 0.75, 1.25, 2.25],
    y: [-6.4, -4.2, -2.9, -2, -1.25, -0.6, 0, 0.6, 1.25, 2],
  },
  pair: { x: [0, 0.3, 0.7, 1.4, 3], y: [-3.5, -1.3, -0.4, 0, 0.4, 1.3, 3.5] },
  distance: [0, 0.15, 0.32, 0.55, 0.85, 1.3, 1.975],
  margin: [0, 0.1, 0.3, 0.8, 2],
};

/** What is known of each of a side's best stones, as a number from 0 to 1 or from −1 to 1. */
const TRAITS = {
  coveredFromHit: 0,
  coveredFromTap: 1,
  coveredFromOneTurn: 2,
  /** A stone in front that can be driven onto it: an own one, and then an opposing one. */
  runBack: 3,
  /** A stone behind that it may jam on: an own one, and then an opposing one. */
  backing: 5,
  frozen: 7,
  openToDouble: 8,
  depth: 9,
  width: 10,
  count: 11,
};

/** The features, in their order among the inputs, and how many inputs each takes. */
const SIZES = {
  stonesLeft: 16,
  skill: 3,
  doubles: 1,
  ticksAllowed: 1,
  /** How much of the stakes lies in each step from −4 points to 4. */
  stakes: 8,
  /** For each side, its stones on a grid of |x| and y. */
  grid: 120,
  /** On such a grid, each side's second stone as seen from its first, and one first from the other. */
  pairs: 105,
  /** For each side's first, second, third and other stones in the house, the distance to the pin. */
  distance: 56,
  /** For each side's first three stones in the house. */
  traits: 66,
  /** The count, from −6 to 6: as the stones lie, and without either side's best one or two. */
  count: 65,
  /** For the side that lies shot, by how much. */
  margin: 10,
  /** How far the better and the worse turn are blocked: to the button, and to either side of it. */
  drawPaths: 4,
};

type Feature = keyof typeof SIZES;

function layOut(): Record<Feature | "end", number> {
  let end = 0;
  const starts = Object.entries(SIZES).map(([name, size]) => {
    end += size;
    return [name, end - size];
  });
  return { ...Object.fromEntries(starts), end };
}

/** Where each feature starts among the inputs, and where they end. */
export const INPUTS = /* @__PURE__ */ layOut();
/** More than any position sets. */
export const MOST_ACTIVE = 256;

const HOUSE = 1.97433;
/** The stones left when guards may first be removed, in the team game. */
const AFTER_GUARD_RULE = 11;
const TRAITED = 3;
const RANKS = 4;
const MOST_COUNT = 6;
const MOST_STAKE = 4;
/** A path is clear of a stone this far to its side, and wholly blocked `blocked` nearer. */
const COVER = { clear: 0.44, blocked: 0.38 };
/** `d` metres before its target, a stone runs `slope × d / (1 + bend × d)` to the side of it. */
const PATHS = {
  hit: { slope: 0.02, bend: 0 },
  tap: { slope: 0.075, bend: 0.07 },
  draw: { slope: 0.16, bend: 0.145 },
};
/** Paths fan out from the hack, which is so far from the pin. */
const HACK = 38.4;
const BESIDE_BUTTON = 0.45;
const FROZEN = { within: 0.47, wholly: 0.29 };
const WIDEST_DOUBLE = 2.4;

const unit = (value: number) => (value < 0 ? 0 : Math.min(value, 1));
const coverAt = (gap: number) => unit((COVER.clear - Math.abs(gap)) / COVER.blocked);
const swing = (path: typeof PATHS.hit, d: number) => (path.slope * d) / (1 + path.bend * d);

/** A length as a place among knots: 1.5 is half-way from the second to the third. */
function placeAmong(knots: readonly number[], length: number): number {
  let below = 0;
  while (below < knots.length - 2 && length > knots[below + 1]!) below++;
  const share = (length - knots[below]!) / (knots[below + 1]! - knots[below]!);
  return below + Math.min(unit(share), 1 - 1e-9);
}

function addPlace(input: SparseVector, start: number, place: number, weight: number): void {
  const below = place | 0;
  input.add(start + below, weight * (1 - (place - below)));
  input.add(start + below + 1, weight * (place - below));
}

type Grid = typeof KNOTS.sheet;

/** Shares a point between the four knots around it, on one of several grids that follow `start`. */
function addPoint(
  input: SparseVector,
  start: number,
  grid: Grid,
  which: number,
  x: number,
  y: number,
): void {
  const across = placeAmong(grid.x, Math.abs(x));
  const along = placeAmong(grid.y, y);
  const row = start + (which * grid.y.length + (along | 0)) * grid.x.length;
  const beyond = along - (along | 0);
  addPlace(input, row, across, 1 - beyond);
  addPlace(input, row + grid.x.length, across, beyond);
}

/** Turns positions into inputs. It holds the stones of the latest, nearest the pin first. */
export class FeatureReader {
  /** How many stones each side has in play. */
  readonly inPlay = new Int32Array(2);
  private count = 0;
  private inHouse = 0;
  private readonly xs = new Float64Array(2 * STONES_PER_TEAM + 1);
  private readonly ys = new Float64Array(2 * STONES_PER_TEAM + 1);
  private readonly distances = new Float64Array(2 * STONES_PER_TEAM + 1);
  private readonly sides = new Int32Array(2 * STONES_PER_TEAM + 1);
  private readonly ranks = new Int32Array(2);
  /** Where each side's first stone is held, and then each side's second; `count` if it has none. */
  private readonly best = new Int32Array(4);
  private readonly traits = new Float64Array(TRAITS.count);

  read(stones: Stones, situation: Situation, input: SparseVector): void {
    input.count = 0;
    addSituation(situation, input);
    this.sort(stones, situation.hammer);
    const { xs, ys, distances, sides, ranks, best } = this;
    ranks[0] = ranks[1] = 0;
    best[0] = best[1] = best[2] = best[3] = this.count;
    for (let at = 0; at < this.count; at++) {
      const side = sides[at]!;
      const rank = Math.min(ranks[side]!++, RANKS - 1);
      if (rank < 2) best[2 * rank + side] = at;
      addPoint(input, INPUTS.grid, KNOTS.sheet, side, xs[at]!, ys[at]!);
      if (at >= this.inHouse) continue;
      const start = INPUTS.distance + (side * RANKS + rank) * KNOTS.distance.length;
      addPlace(input, start, placeAmong(KNOTS.distance, distances[at]!), 1);
      if (rank < TRAITED) this.addTraits(at, side * TRAITED + rank, input);
    }
    this.addPair(0, best[0]!, best[2]!, input);
    this.addPair(1, best[1]!, best[3]!, input);
    this.addPair(2, best[0]!, best[1]!, input);
    this.addCounts(input);
    this.addDrawPaths(input);
  }

  private sort(stones: Stones, hammer: Team): void {
    const { xs, ys, distances, sides, inPlay } = this;
    this.count = this.inHouse = inPlay[0] = inPlay[1] = 0;
    for (const stone of stones) {
      if (!stone) continue;
      const distance = Math.sqrt(stone.x * stone.x + stone.y * stone.y);
      let at = this.count++;
      for (; at > 0 && distances[at - 1]! > distance; at--) {
        xs[at] = xs[at - 1]!;
        ys[at] = ys[at - 1]!;
        distances[at] = distances[at - 1]!;
        sides[at] = sides[at - 1]!;
      }
      xs[at] = stone.x;
      ys[at] = stone.y;
      distances[at] = distance;
      sides[at] = stone.team === hammer ? 0 : 1;
      inPlay[sides[at]!]!++;
      if (distance <= HOUSE) this.inHouse++;
    }
  }

  private addTraits(stone: number, slot: number, input: SparseVector): void {
    const { xs, ys, sides, traits } = this;
    const x = xs[stone]!;
    const y = ys[stone]!;
    for (let trait = 0; trait < TRAITS.count; trait++) traits[trait] = 0;
    let hitLeft = 0;
    let hitRight = 0;
    let tapLeft = 0;
    let tapRight = 0;
    for (let other = 0; other < this.count; other++) {
      if (other === stone) continue;
      const before = y - ys[other]!;
      const aside = xs[other]! - x * (1 - (1 / HACK) * before);
      const opposing = sides[other]! ^ sides[stone]!;
      const apart = Math.sqrt(before * before + aside * aside);
      if (before > 0) {
        const hit = swing(PATHS.hit, before);
        const tap = swing(PATHS.tap, before);
        hitLeft = Math.max(hitLeft, coverAt(aside + hit));
        hitRight = Math.max(hitRight, coverAt(aside - hit));
        tapLeft = Math.max(tapLeft, coverAt(aside + tap));
        tapRight = Math.max(tapRight, coverAt(aside - tap));
        this.raise(
          TRAITS.runBack + opposing,
          (2 * before - apart) / (apart * (0.85 + 0.5 * apart)),
        );
      } else {
        const inLine = 1 - Math.abs(aside) / (0.35 - 0.5 * before);
        this.raise(TRAITS.backing + opposing, inLine / (1 + before * before));
        const closeness = unit((FROZEN.within - apart) / (FROZEN.within - FROZEN.wholly));
        this.raise(TRAITS.frozen, (closeness * -before) / apart);
      }
      if (!opposing && other < this.inHouse) {
        const stagger = 0.5 + (0.5 * Math.abs(before)) / apart;
        this.raise(TRAITS.openToDouble, (1 - apart / WIDEST_DOUBLE) * stagger);
      }
    }
    traits[TRAITS.coveredFromHit] = Math.min(hitLeft, hitRight);
    traits[TRAITS.coveredFromTap] = Math.min(tapLeft, tapRight);
    traits[TRAITS.coveredFromOneTurn] = Math.max(tapLeft, tapRight);
    traits[TRAITS.depth] = y / HOUSE;
    traits[TRAITS.width] = Math.abs(x) / HOUSE;
    const start = INPUTS.traits + slot * TRAITS.count;
    for (let trait = 0; trait < TRAITS.count; trait++) input.add(start + trait, traits[trait]!);
  }

  private raise(trait: number, value: number): void {
    if (value > this.traits[trait]!) this.traits[trait] = value;
  }

  private addPair(which: number, from: number, to: number, input: SparseVector): void {
    const { xs, ys, count } = this;
    if (from === count || to === count) return;
    addPoint(input, INPUTS.pairs, KNOTS.pair, which, xs[to]! - xs[from]!, ys[to]! - ys[from]!);
  }

  /** The hammer team's count if a side's stones were gone, up to the one that is held at `last`. */
  private countWithout(side: number, last: number): number {
    let count = 0;
    for (let at = 0; at < this.inHouse && Math.abs(count) < MOST_COUNT; at++) {
      if (at <= last && this.sides[at] === side) continue;
      const point = 1 - 2 * this.sides[at]!;
      if (point * count < 0) break;
      count += point;
    }
    return count;
  }

  private addCounts(input: SparseVector): void {
    const { sides, distances, inHouse, best } = this;
    const span = 2 * MOST_COUNT + 1;
    const level = INPUTS.count + MOST_COUNT;
    input.add(level + this.countWithout(0, -1), 1);
    if (inHouse === 0) return;
    for (let slot = 0; slot < best.length; slot++) {
      if (best[slot]! >= inHouse) continue;
      input.add(level + (1 + slot) * span + this.countWithout(slot % 2, best[slot]!), 1);
    }
    const leader = sides[0]!;
    const rival = best[1 - leader]!;
    const margin = (rival < inHouse ? distances[rival]! : HOUSE) - distances[0]!;
    const start = INPUTS.margin + leader * KNOTS.margin.length;
    addPlace(input, start, placeAmong(KNOTS.margin, margin), 1);
  }

  private addDrawPaths(input: SparseVector): void {
    for (let target = 0; target < 2; target++) {
      let left = 0;
      let right = 0;
      for (let at = 0; at < this.count; at++) {
        const before = -this.ys[at]!;
        if (before <= 0) continue;
        const aside = swing(PATHS.draw, before) + target * BESIDE_BUTTON;
        left = Math.max(left, coverAt(this.xs[at]! + aside));
        right = Math.max(right, coverAt(this.xs[at]! - aside));
      }
      input.add(INPUTS.drawPaths + 2 * target, Math.min(left, right));
      input.add(INPUTS.drawPaths + 2 * target + 1, Math.max(left, right));
    }
  }
}

function addSituation(situation: Situation, input: SparseVector): void {
  const { format, skill, noTick, stonesLeft, stakes } = situation;
  input.add(INPUTS.stonesLeft + stonesLeft - 1, 1);
  input.add(INPUTS.skill + SKILLS.indexOf(skill), 1);
  input.add(INPUTS.doubles, Number(format === "doubles"));
  const isEarly = stonesLeft > AFTER_GUARD_RULE;
  input.add(INPUTS.ticksAllowed, Number(isEarly && !noTick));

  let whole = 0;
  for (let at = BLANK - MOST_STAKE; at < BLANK + MOST_STAKE; at++) {
    whole += Math.abs(stakes[at + 1]! - stakes[at]!);
  }
  for (let step = 0; step < SIZES.stakes; step++) {
    const at = BLANK - MOST_STAKE + step;
    input.add(INPUTS.stakes + step, (2 * (stakes[at + 1]! - stakes[at]!)) / whole);
  }
}
