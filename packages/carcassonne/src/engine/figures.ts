import type { Figure } from "./expansion";
import { type Features, shareOf } from "./features";

const MEEPLES_EACH = 0x777777;

/** Who has which figures in hand. Figure 0 is a meeple, and figure n is `special[n - 1]`. */
export class Figures {
  /** Meeples in hand, four bits a player. */
  meeples = MEEPLES_EACH;
  /** From index * players + player: the node on which a special figure stands, or -1. */
  private readonly nodes: Int32Array;

  constructor(
    readonly special: readonly Figure[],
    readonly players: number,
    readonly features: Features,
  ) {
    this.nodes = new Int32Array(special.length * players).fill(-1);
  }

  copyFrom(other: Figures): void {
    this.meeples = other.meeples;
    if (this.special.length > 0) this.nodes.set(other.nodes);
  }

  nodeOf(figure: number, player: number): number {
    return this.nodes[(figure - 1) * this.players + player]!;
  }

  inHand(figure: number, player: number): number {
    return figure === 0 ? shareOf(this.meeples, player) : this.nodeOf(figure, player) >>> 31;
  }

  put(figure: number, player: number, node: number): void {
    const one = 1 << (player * 4);
    const strength = figure === 0 ? 1 : this.special[figure - 1]!.strength;
    this.features.addStrength(this.features.rootOf(node), strength * one);
    if (figure === 0) this.meeples -= one;
    else this.nodes[(figure - 1) * this.players + player] = node;
  }

  /** Sends every figure on a feature home. */
  release(root: number): void {
    const { features, players } = this;
    const nodes = this.nodes;
    let meeples = features.strengthOf(root);
    features.addStrength(root, -meeples);
    for (let index = 0; index < nodes.length; index++) {
      if (nodes[index]! < 0 || features.rootOf(nodes[index]!) !== root) continue;
      nodes[index] = -1;
      meeples -= this.special[(index / players) | 0]!.strength << ((index % players) * 4);
    }
    this.meeples += meeples;
  }
}
