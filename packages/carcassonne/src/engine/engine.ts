// The rules of a turn, over typed arrays and with no allocation. It trusts its callers: `Game`
// checks a user's moves, and playouts and searches make only legal ones.
import type { AwardType, RulesInForce } from "../types";
import { Board } from "./board";
import { lastSideIn, withoutSide } from "./edges";
import {
  type Action,
  type Expansion,
  type Figure,
  type GameState,
  type Hooks,
  MEEPLE,
} from "./expansion";
import { Features } from "./features";
import { Figures } from "./figures";
import { Monasteries } from "./monasteries";
import {
  actionIn,
  Code,
  cellIn,
  choiceIn,
  choiceOf,
  choiceOfAction,
  figureIn,
  partIn,
  putsFigure,
  rotationIn,
} from "./move-code";
import { Scorer } from "./scorer";
import { isMonasteryOrGarden, type Tables } from "./tables";
import { TurnOrder } from "./turn-order";

/** What stays the same throughout a game. */
export interface EngineSetup {
  readonly players: number;
  readonly rules: RulesInForce;
  readonly tables: Tables;
  readonly expansions: readonly Expansion[];
  /** Where in the deck each stack ends. */
  readonly stackEnds: readonly number[];
}

export class Engine implements GameState {
  readonly players: number;
  readonly tables: Tables;
  readonly board: Board;
  readonly features: Features;
  readonly figures: Figures;
  readonly scorer: Scorer;
  readonly monasteries: Monasteries;
  readonly hooks: readonly Hooks[];
  readonly actions: readonly Action[];
  /** Every tile in drawing order. The one at `drawn` is in hand. */
  readonly deck: Uint16Array;
  drawn = 0;
  order: TurnOrder;
  player = 0;
  isExtraTurn = false;
  /** The cell of the last tile. */
  cell = 0;
  /** Filled by `listChoices`. */
  readonly choices = new Uint8Array(64);
  onAward: GameState["award"] | undefined = undefined;

  /** The roads and cities that the last tile completed. */
  private readonly completed = new Uint16Array(4);
  private completedCount = 0;
  private readonly memories: readonly Int32Array[];

  /** A game with its start tile down and its deck unshuffled. */
  constructor(readonly setup: EngineSetup) {
    const { players, rules, tables, expansions } = setup;
    const tileCount = tables.kinds.length;
    const kinds = [MEEPLE, ...expansions.flatMap(({ figures = [] }) => figures)];
    this.players = players;
    this.order = TurnOrder.of(players);
    this.tables = tables;
    this.board = new Board(tileCount);
    this.features = new Features(tables);
    this.figures = new Figures(kinds, players, this.features, rules.farmers ? [] : ["field"]);
    this.scorer = new Scorer(tables, this.features, players, rules.twoTileCity);
    this.monasteries = new Monasteries(this.board, this.figures, this.scorer);
    this.deck = new Uint16Array(tileCount).map((_, tile) => tile);
    const hooked = expansions.filter(({ hooks }) => hooks);
    this.memories = hooked.map(({ memorySize = 0 }) => new Int32Array(memorySize));
    this.hooks = hooked.map((expansion, at) => expansion.hooks!(this, this.memories[at]!, rules));
    this.actions = expansions.flatMap(({ actions = [] }) => actions);
    this.scorer.bonuses = this.hooks.flatMap(({ bonuses = [] }) => bonuses);
    this.board.clear();
    this.board.fill(0, 0, tables.edges[0]!);
    this.drawn = 1;
  }

  get isOver(): boolean {
    return this.drawn === this.deck.length;
  }

  /** The tile in hand, which stays so until the turn ends. */
  get tile(): number {
    return this.deck[this.drawn]!;
  }

  /** Takes on the position of another engine with the same setup, between two turns. */
  copyFrom(other: Engine): this {
    this.board.copyFrom(other.board);
    this.features.copyFrom(other.features);
    this.figures.copyFrom(other.figures);
    this.monasteries.copyFrom(other.monasteries);
    this.deck.set(other.deck);
    this.drawn = other.drawn;
    this.order = other.order;
    this.player = other.player;
    this.isExtraTurn = other.isExtraTurn;
    for (let at = 0; at < this.players; at++) this.scorer.scores[at] = other.scorer.scores[at]!;
    for (let at = 0; at < this.hooks.length; at++) this.memories[at]!.set(other.memories[at]!);
    return this;
  }

  /** Why an expansion forbids a placement whose edges match, if one does. */
  refusePlacement(cell: number, variant: number): string | undefined {
    for (let at = 0; at < this.hooks.length; at++) {
      const reason = this.hooks[at]!.refusePlacement?.(cell, variant);
      if (reason) return reason;
    }
    return undefined;
  }

  /** Whether a variant can go in a cell of the border. */
  fits(cell: number, variant: number): boolean {
    if ((this.board.words[cell]! & this.tables.edges[variant]!) !== 0) return false;
    return this.refusePlacement(cell, variant) === undefined;
  }

  /** The first half of a turn: lays the tile in hand at an index of the board's border. */
  place(index: number, rotation: number): void {
    const { board, features, hooks } = this;
    const { ports, edges } = this.tables;
    const variant = this.tile * 4 + rotation;
    const cell = board.border[index]!;
    this.cell = cell;
    this.completedCount = 0;
    // A side has a neighbour if something is ruled out there.
    for (let touching = board.words[cell]!; touching !== 0; ) {
      const side = lastSideIn(touching);
      touching = withoutSide(touching, side);
      const ours = (variant * 4 + side) * 4;
      const opposite = side ^ 2;
      const theirs = (board.variantAt(cell + board.steps[side]!) * 4 + opposite) * 4;
      const count = ports[ours]!;
      for (let at = 1; at <= count; at++) {
        const node = ports[ours + at]!;
        if (!features.join(ports[theirs + count + 1 - at]!, node)) continue;
        this.completed[this.completedCount++] = features.rootOf(node);
      }
    }
    board.fill(index, variant, edges[variant]!);
    for (let at = 0; at < hooks.length; at++) hooks[at]!.afterPlacement?.(cell, variant);
  }

  /** Fills `choices` with what can be done once the tile lies, and says how many there are. */
  listChoices(): number {
    let count = 1;
    for (let figure = 0; figure < this.figures.kinds.length; figure++) {
      if (this.figures.inHand(figure, this.player) > 0) count = this.listSpots(figure, count);
    }
    return this.actions.length > 0 ? this.listActions(count) : count;
  }

  /** The second half of a turn: carries out the choice, scores, and passes the turn on. */
  finishTurn(choice: number): void {
    if (choice !== Code.noFigure) this.carryOut(choice);
    for (let at = 0; at < this.completedCount; at++) this.complete(this.completed[at]!);
    this.monasteries.completeAround(this.cell);
    this.isExtraTurn = this.hooks.length > 0 && this.earnsAnotherTurn();
    if (!this.isExtraTurn) this.player = this.order.next[this.player]!;
    this.drawn++;
  }

  /** Makes a whole move, or discards. */
  play(code: number): void {
    if (code === Code.discard) {
      this.drawn++;
    } else {
      this.place(this.board.borderIndexOf(cellIn(code)), rotationIn(code));
      this.finishTurn(choiceIn(code));
    }
  }

  /** Takes a player out of the turn order, between two turns. Their figures stay. */
  resign(player: number): void {
    this.order = this.order.without(player);
    if (player !== this.player) return;
    this.player = this.order.next[player]!;
    this.isExtraTurn = false;
  }

  /** Scores all that is unfinished, and changes nothing else. No turn can follow. */
  scoreEnd(): void {
    this.monasteries.scoreEnd();
    this.scorer.scoreHeld(this.figures);
    for (let at = 0; at < this.hooks.length; at++) this.hooks[at]!.afterGame?.();
  }

  nodeOf(figure: Figure, player: number): number {
    return this.figures.nodeOf(this.figures.kinds.indexOf(figure), player);
  }

  isSurrounded(node: number): boolean {
    return this.monasteries.isSurrounded(node);
  }

  scoreEarly(node: number, occasion: string): void {
    this.monasteries.scoreEarly(node, occasion);
  }

  award(player: number, points: number, type: AwardType, reason: string): void {
    this.scorer.scores[player]! += points;
    this.onAward?.(player, points, type, reason);
  }

  /** Adds a figure's spots after the first `listed` choices, and says how many there are then. */
  private listSpots(figure: number, listed: number): number {
    const { figures, choices, tables } = this;
    const kind = figures.kinds[figure]!;
    const first = tables.firstNode[this.tile]!;
    const end = tables.firstNode[this.tile + 1]!;
    let count = listed;
    for (let node = first; node < end; node++) {
      if (!figures.mayStandOn(figure, tables.type[node]!)) continue;
      if (kind.refuse(this, node) === undefined) choices[count++] = choiceOf(figure, node - first);
    }
    return count;
  }

  /** Adds the actions that are allowed, as `listSpots` adds spots. */
  private listActions(listed: number): number {
    let count = listed;
    for (let action = 0; action < this.actions.length; action++) {
      if (this.actions[action]!.refuse(this) !== undefined) continue;
      this.choices[count++] = choiceOfAction(action);
    }
    return count;
  }

  private earnsAnotherTurn(): boolean {
    for (const hooks of this.hooks) if (hooks.grantsAnotherTurn?.()) return true;
    return false;
  }

  private carryOut(choice: number): void {
    if (putsFigure(choice)) {
      const node = this.tables.firstNode[this.tile]! + partIn(choice);
      this.figures.put(figureIn(choice), this.player, node);
      if (isMonasteryOrGarden(this.tables.type[node]!)) this.monasteries.hold(this.cell, node);
    } else {
      this.actions[actionIn(choice)]!.perform(this);
    }
  }

  private complete(root: number): void {
    for (let at = 0; at < this.hooks.length; at++) this.hooks[at]!.afterCompletion?.(root);
    if (this.features.strengthOf(root) === 0) return;
    this.scorer.scoreRoadOrCity(root);
    this.figures.release(root);
  }
}
