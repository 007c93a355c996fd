// All that the engine knows of expansions. Each one is a file in ../sets that fills this in.

import type { CarcassonneTile } from "../tiles/tile";
import type { TileKind, TileTable } from "../tiles/tile-set";
import type { AwardType, FeatureType, FigureName, RulesInForce, Supply } from "../types";
import type { Board } from "./board";
import type { Features } from "./features";
import type { Tables } from "./tables";

/** What an expansion can see of the game, and do to it. */
export interface GameState {
  readonly players: number;
  /** Whose turn it is. */
  readonly player: number;
  /** Whether this turn is one that `grantsAnotherTurn` gave. */
  readonly isExtraTurn: boolean;
  readonly tables: Tables;
  readonly features: Features;
  readonly board: Board;
  /** The node on which a player's only such figure stands, or -1 if it is in hand. */
  nodeOf(figure: Figure, player: number): number;
  /** Whether a monastery or garden that holds a figure has all eight neighbours. */
  isSurrounded(node: number): boolean;
  /** Scores a monastery or garden as it stands, and sends its figure home. `occasion` says why. */
  scoreEarly(node: number, occasion: string): void;
  /** Gives points that belong to no feature. */
  award(player: number, points: number, type: AwardType, reason: string): void;
}

/** A kind of figure. */
export interface Figure {
  readonly name: FigureName;
  /** How many each player has. */
  readonly count: number;
  /** What it counts for a majority. */
  readonly strength: number;
  readonly standsOn: readonly FeatureType[];
  /** Why the player to move cannot put it on a node of such a type, if so. */
  refuse(game: GameState, node: number): string | undefined;
}

/** Something that the player to move may do once the tile lies, instead of placing a figure. */
export interface Action {
  /** The key of a move that asks for it. */
  readonly name: "recall";
  /** Why it cannot be done now, if so. */
  refuse(game: GameState): string | undefined;
  perform(game: GameState): void;
}

/** A change to the points that a feature pays for each tile, pennant or city. */
export interface Bonus {
  /** The cause, as it follows "with" in a scoring event. */
  readonly name: string;
  applies(root: number, player: number, isComplete: boolean): boolean;
  rate(usual: number, isComplete: boolean): number;
}

/** An expansion's part in one game. */
export interface Hooks {
  /** Why a tile whose edges match cannot go in a cell, if so. */
  refusePlacement?(cell: number, variant: number): string | undefined;
  /** Called once a tile lies, before a figure goes on it. */
  afterPlacement?(cell: number, variant: number): void;
  /** Called for each completed road or city, held or not. */
  afterCompletion?(root: number): void;
  /** Whether the turn that is ending earns the player another. */
  grantsAnotherTurn?(): boolean;
  /** Called after the features have been scored at the end. */
  afterGame?(): void;
  /** How many of one kind of goods a player has, by its index in `GOODS`. */
  goodsOf?(player: number, kind: number): number;
  /** What a player has collected. */
  holdings?(player: number): Partial<Supply>;
  readonly bonuses?: readonly Bonus[];
}

export interface Expansion {
  readonly tiles: TileTable;
  /** For tiles that add nothing to the deck: the kind of which each takes the place of a copy. */
  replaces?(id: string): string;
  /** Tiles are drawn stack by stack, the lowest first; the usual stack is 0. */
  stackOf?(kind: TileKind): number;
  /** What a tile shows that only this expansion gives a meaning, such as "an inn". */
  symbolOn(tile: CarcassonneTile): string | undefined;
  readonly figures?: readonly Figure[];
  readonly actions?: readonly Action[];
  /** How many whole numbers it remembers. They start at 0, and are copied with the game. */
  readonly memorySize?: number;
  hooks?(game: GameState, memory: Int32Array, rules: RulesInForce): Hooks;
}

/** The rule for a meeple: its feature must be free. */
export function refuseClaim({ features }: GameState, node: number): string | undefined {
  const isFree = features.strengthOf(features.rootOf(node)) === 0;
  return isFree ? undefined : "it already holds a meeple";
}

export const MEEPLE_GROUND: readonly FeatureType[] = ["road", "city", "field", "monastery"];

export const MEEPLE: Figure = {
  name: "meeple",
  count: 7,
  strength: 1,
  standsOn: MEEPLE_GROUND,
  refuse: refuseClaim,
};

/** How many of a feature's nodes pass a test. */
export function countNodes(features: Features, root: number, test: (node: number) => unknown) {
  let count = 0;
  let node = root;
  do {
    if (test(node)) count++;
    node = features.next(node);
  } while (node !== root);
  return count;
}
