import type { Bonus } from "./expansion";
import type { Features } from "./features";
import type { Figures } from "./figures";
import { countOf, largestCount } from "./player-counts";
import { isMonasteryOrGarden, NodeType, type Tables } from "./tables";

const FIELD_RATE = 3;
/** Asks `rateOf` for a feature's plain rate, without the bonus of any player's pig. */
export const NO_PLAYER = -1;

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

export function tilesIn(extent: number): number {
  return extent & 0xffff;
}

export function pennantsIn(extent: number): number {
  return extent >> 16;
}

/** What one player is paid for a feature: `rate` for each of its units and pennants. */
export interface Payment {
  readonly root: number;
  readonly player: number;
  /** Tiles; for a field, the completed cities that it touches. */
  readonly units: number;
  readonly pennants: number;
  readonly rate: number;
  readonly bonuses: readonly Bonus[];
  /** Why it is paid now, if the feature is unfinished and the game goes on. */
  readonly occasion: string | undefined;
}

/** Works out what features are worth, and pays those who hold the majority. */
export class Scorer {
  readonly scores: Int32Array;
  bonuses: readonly Bonus[] = [];
  onPayment: ((payment: Payment) => void) | undefined = undefined;
  /** By tile or by node: the last pass over a feature that met it, so that a pass counts it once. */
  private readonly lastMet: Float64Array;
  /** By root: the last final scoring that paid it, so that each pays a feature once. */
  private readonly lastScored: Float64Array;
  private passes = 0;

  constructor(
    readonly tables: Tables,
    readonly features: Features,
    players: number,
    readonly twoTileCity: number,
  ) {
    this.scores = new Int32Array(players);
    this.lastMet = new Float64Array(tables.type.length);
    this.lastScored = new Float64Array(tables.type.length);
  }

  /** Scores each road, city and field that holds a figure, once. */
  scoreHeld(figures: Figures): void {
    const { features, tables, lastScored } = this;
    const pass = ++this.passes;
    for (let at = 0; at < figures.placed; at++) {
      const root = features.rootOf(figures.nodeAt(at));
      const type = tables.type[root]!;
      if (isMonasteryOrGarden(type) || lastScored[root] === pass) continue;
      lastScored[root] = pass;
      if (type === NodeType.field) this.scoreField(root);
      else this.scoreRoadOrCity(root);
    }
  }

  scoreRoadOrCity(root: number): void {
    const extent = this.extentOf(root);
    this.pay(root, tilesIn(extent), pennantsIn(extent));
  }

  /** The tiles of a road or city in the low 16 bits, and its pennants above them. */
  extentOf(root: number): number {
    const { features, tables } = this;
    const lastMet = this.lastMet;
    const pass = ++this.passes;
    let tiles = 0;
    let pennants = 0;
    let node = root;
    do {
      const tile = tables.tile[node]!;
      if (lastMet[tile] !== pass) tiles++;
      lastMet[tile] = pass;
      pennants += tables.pennants[node]!;
      node = features.next(node);
    } while (node !== root);
    return (pennants << 16) | tiles;
  }

  private scoreField(root: number): void {
    const { features, tables } = this;
    const lastMet = this.lastMet;
    const pass = ++this.passes;
    let cities = 0;
    let node = root;
    do {
      for (let rest = tables.touches[node]!; rest !== 0; rest = withoutLowestBit(rest)) {
        const city = features.rootOf(tables.firstNode[tables.tile[node]!]! + lowestBit(rest));
        if (!features.isComplete(city) || lastMet[city] === pass) continue;
        lastMet[city] = pass;
        cities++;
      }
      node = features.next(node);
    } while (node !== root);
    this.pay(root, cities, 0);
  }

  pay(root: number, units: number, pennants: number, occasion?: string): void {
    const { scores, features } = this;
    const strength = features.strengthOf(root);
    const most = largestCount(strength);
    for (let player = 0; player < scores.length; player++) {
      if (countOf(strength, player) !== most) continue;
      const rate = this.rateOf(root, player, units, features.isComplete(root));
      scores[player]! += (units + pennants) * rate;
      if (this.onPayment) this.report({ root, player, units, pennants, rate, occasion });
    }
  }

  /** What each unit and pennant of a feature of some size would pay a player, or `NO_PLAYER`. */
  rateOf(root: number, player: number, units: number, isComplete: boolean): number {
    const type = this.tables.type[root];
    let rate = type === NodeType.field ? FIELD_RATE : 1;
    if (type === NodeType.city && isComplete) rate = units === 2 ? this.twoTileCity >> 1 : 2;
    for (let at = 0; at < this.bonuses.length; at++) {
      const bonus = this.bonuses[at]!;
      if (bonus.applies(root, player, isComplete)) rate = bonus.rate(rate, isComplete);
    }
    return rate;
  }

  private report(payment: Omit<Payment, "bonuses">): void {
    const { root, player } = payment;
    const isComplete = this.features.isComplete(root);
    const bonuses = this.bonuses.filter((bonus) => bonus.applies(root, player, isComplete));
    this.onPayment?.({ ...payment, bonuses });
  }
}
