import type { FeatureType } from "../types";
import type { Figure } from "./expansion";
import type { Features } from "./features";
import { equalShares, shareFor, shareOf } from "./shares";
import { NodeType } from "./tables";

// A figure on the board is one integer, its stand: the node, which figure it is, and whose.
function standOf(node: number, figure: number, player: number): number {
  return (node << 6) | (figure << 3) | player;
}

function nodeIn(stand: number): number {
  return stand >> 6;
}

function figureIn(stand: number): number {
  return (stand >> 3) & 7;
}

function playerIn(stand: number): number {
  return stand & 7;
}

const typeBits = (types: readonly FeatureType[]) =>
  types.reduce((bits, type) => bits | (1 << NodeType[type]), 0);

/** Where every figure is: in a hand, or on a node. A figure is known by its index in `kinds`. */
export class Figures {
  /** How many are on the board. */
  placed = 0;
  /** Those on the board, in the order in which they came. */
  private readonly stands: Int32Array;
  /** By figure: how many each player has in hand, as shares. */
  private readonly hands: Int32Array;
  /** By figure: a bit for each type of node on which it may stand. */
  private readonly grounds: Int32Array;

  constructor(
    readonly kinds: readonly Figure[],
    players: number,
    private readonly features: Features,
    barred: readonly FeatureType[],
  ) {
    this.stands = new Int32Array(players * kinds.reduce((sum, { count }) => sum + count, 0));
    this.hands = Int32Array.from(kinds, ({ count }) => equalShares(players, count));
    this.grounds = Int32Array.from(kinds, ({ standsOn }) => typeBits(standsOn) & ~typeBits(barred));
  }

  copyFrom(other: Figures): void {
    this.placed = other.placed;
    for (let at = 0; at < other.placed; at++) this.stands[at] = other.stands[at]!;
    for (let at = 0; at < this.hands.length; at++) this.hands[at] = other.hands[at]!;
  }

  inHand(figure: number, player: number): number {
    return shareOf(this.hands[figure]!, player);
  }

  mayStandOn(figure: number, type: NodeType): boolean {
    return ((this.grounds[figure]! >> type) & 1) === 1;
  }

  /** Of a figure on the board, by its index below `placed`; as are the next two. */
  nodeAt(index: number): number {
    return nodeIn(this.stands[index]!);
  }

  figureAt(index: number): number {
    return figureIn(this.stands[index]!);
  }

  playerAt(index: number): number {
    return playerIn(this.stands[index]!);
  }

  /** The node of a figure of which a player has only one, or -1 if it is in hand. */
  nodeOf(figure: number, player: number): number {
    if (this.inHand(figure, player) > 0) return -1;
    let index = this.placed - 1;
    while (this.figureAt(index) !== figure || this.playerAt(index) !== player) index--;
    return this.nodeAt(index);
  }

  put(figure: number, player: number, node: number): void {
    const { features } = this;
    features.addStrength(features.rootOf(node), shareFor(player, this.kinds[figure]!.strength));
    this.hands[figure]! -= shareFor(player, 1);
    this.stands[this.placed++] = standOf(node, figure, player);
  }

  /** Sends every figure on a feature home. */
  release(root: number): void {
    const { features, stands } = this;
    features.addStrength(root, -features.strengthOf(root));
    let kept = 0;
    for (let index = 0; index < this.placed; index++) {
      const stand = stands[index]!;
      if (features.rootOf(nodeIn(stand)) !== root) stands[kept++] = stand;
      else this.hands[figureIn(stand)]! += shareFor(playerIn(stand), 1);
    }
    this.placed = kept;
  }
}
