import type { Bonus } from "./expansion";
import { type Features, shareOf } from "./features";
import { NodeType, type Tables } from "./tables";

/** What one player is paid for a feature: `rate` for each of its units and pennants. */
export interface Payment {
  readonly root: number;
  readonly player: number;
  /** Tiles; for a field, the completed cities that it touches. */
  readonly units: number;
  readonly pennants: number;
  readonly rate: number;
  readonly bonuses: readonly Bonus[];
}

/** Works out what features are worth, and pays those who hold the majority. */
export class Scorer {
  readonly scores: Int32Array;
  bonuses: readonly Bonus[] = [];
  onPayment: ((payment: Payment) => void) | undefined = undefined;
  /** By tile or by node: the last count in which it was met, so that it counts once. */
  private readonly lastMet: Float64Array;
  private count = 0;

  constructor(
    readonly tables: Tables,
    readonly features: Features,
    players: number,
    readonly twoTileCity: number,
  ) {
    this.scores = new Int32Array(players);
    this.lastMet = new Float64Array(tables.type.length);
  }

  scoreRoadOrCity(root: number): void {
    const { features, tables } = this;
    const lastMet = this.lastMet;
    const count = ++this.count;
    let tiles = 0;
    let pennants = 0;
    let node = root;
    do {
      const tile = tables.tile[node]!;
      if (lastMet[tile] !== count) tiles++;
      lastMet[tile] = count;
      pennants += tables.pennants[node]!;
      node = features.next(node);
    } while (node !== root);
    const isCompleteCity = tables.type[root] === NodeType.city && features.isComplete(root);
    const cityRate = tiles === 2 ? this.twoTileCity >> 1 : 2;
    this.pay(root, tiles, pennants, isCompleteCity ? cityRate : 1);
  }

  scoreField(root: number): void {
    const { features, tables } = this;
    const lastMet = this.lastMet;
    const count = ++this.count;
    let cities = 0;
    let node = root;
    do {
      for (let rest = tables.touches[node]!; rest !== 0; rest &= rest - 1) {
        const part = 31 - Math.clz32(rest & -rest);
        const city = features.rootOf(tables.firstNode[tables.tile[node]!]! + part);
        if (!features.isComplete(city) || lastMet[city] === count) continue;
        lastMet[city] = count;
        cities++;
      }
      node = features.next(node);
    } while (node !== root);
    this.pay(root, cities, 0, 3);
  }

  pay(root: number, units: number, pennants: number, usualRate: number): void {
    const { scores, features } = this;
    const strength = features.strengthOf(root);
    let most = 0;
    for (let rest = strength; rest !== 0; rest >>= 4) most = Math.max(most, rest & 15);
    for (let player = 0; player < scores.length; player++) {
      if (shareOf(strength, player) !== most) continue;
      const rate = this.bonuses.length > 0 ? this.rateFor(root, player, usualRate) : usualRate;
      scores[player]! += (units + pennants) * rate;
      if (this.onPayment) this.report({ root, player, units, pennants, rate });
    }
  }

  private rateFor(root: number, player: number, usual: number): number {
    let rate = usual;
    for (const bonus of this.bonuses) {
      if (bonus.applies(root, player)) rate = bonus.rate(rate, this.features.isComplete(root));
    }
    return rate;
  }

  private report(payment: Omit<Payment, "bonuses">): void {
    const bonuses = this.bonuses.filter((bonus) => bonus.applies(payment.root, payment.player));
    this.onPayment?.({ ...payment, bonuses });
  }
}
