import type { FeatureType } from "../types";
import type { Figure } from "./expansion";
import type { Features } from "./features";
import { countOf, countsWith, equalCounts } from "./player-counts";
import { NodeType } from "./tables";

// A figure on the board is packed into one integer: its node, which figure it is, and whose.
function pack(node: number, figure: number, player: number): number {
  return (node << 6) | (figure << 3) | player;
}

function nodeIn(packed: number): number {
  return packed >> 6;
}

function figureIn(packed: number): number {
  return (packed >> 3) & 7;
}

function playerIn(packed: number): number {
  return packed & 7;
}

const typeBits = (types: readonly FeatureType[]) =>
  types.reduce((bits, type) => bits | (1 << NodeType[type]), 0);

/** Where every figure is: in a hand, or on a node. A figure is known by its index in `kinds`. */
export class Figures {
  /** How many are on the board. */
  placed = 0;
  /** Those on the board, packed, in the order in which they came. */
  private readonly onBoard: Int32Array;
  /** By figure: how many each player has in hand, as player counts. */
  private readonly hands: Int32Array;
  /** By figure: a bit for each type of node on which it may stand. */
  private readonly grounds: Int32Array;

  constructor(
    readonly kinds: readonly Figure[],
    players: number,
    private readonly features: Features,
    barred: readonly FeatureType[],
  ) {
    this.onBoard = new Int32Array(players * kinds.reduce((sum, { count }) => sum + count, 0));
    this.hands = Int32Array.from(kinds, ({ count }) => equalCounts(players, count));
    this.grounds = Int32Array.from(kinds, ({ standsOn }) => typeBits(standsOn) & ~typeBits(barred));
  }

  copyFrom(other: Figures): void {
    this.placed = other.placed;
    for (let at = 0; at < other.placed; at++) this.onBoard[at] = other.onBoard[at]!;
    for (let at = 0; at < this.hands.length; at++) this.hands[at] = other.hands[at]!;
  }

  inHand(figure: number, player: number): number {
    return countOf(this.hands[figure]!, player);
  }

  /** Whether a player has any figure in hand. */
  hasAny(player: number): boolean {
    return this.hands.some((counts) => countOf(counts, player) > 0);
  }

  mayStandOn(figure: number, type: NodeType): boolean {
    return ((this.grounds[figure]! >> type) & 1) === 1;
  }

  /** Where a figure on the board stands. They are indexed from 0 to `placed - 1`. */
  nodeAt(index: number): number {
    return nodeIn(this.onBoard[index]!);
  }

  /** Which of the `kinds` a figure on the board is. */
  figureAt(index: number): number {
    return figureIn(this.onBoard[index]!);
  }

  /** Whose a figure on the board is. */
  playerAt(index: number): number {
    return playerIn(this.onBoard[index]!);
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
    features.addStrength(features.rootOf(node), countsWith(player, this.kinds[figure]!.strength));
    this.hands[figure]! -= countsWith(player, 1);
    this.onBoard[this.placed++] = pack(node, figure, player);
  }

  /** Sends every figure on a feature home. */
  release(root: number): void {
    const { features, onBoard } = this;
    features.addStrength(root, -features.strengthOf(root));
    let kept = 0;
    for (let index = 0; index < this.placed; index++) {
      const packed = onBoard[index]!;
      if (features.rootOf(nodeIn(packed)) !== root) onBoard[kept++] = packed;
      else this.hands[figureIn(packed)]! += countsWith(playerIn(packed), 1);
    }
    this.placed = kept;
  }
}
