// The rules of a turn, over typed arrays and with no allocation. It trusts its callers: `Game`
// checks a user's moves, and playouts and searches make only legal ones.
import { Board } from "./board";
import { type Expansion, type Figure, type GameState, type Hooks, refuseClaim } from "./expansion";
import { Features } from "./features";
import { Figures } from "./figures";
import { Code, cellIn, choiceIn, choiceOf, figureIn, partIn, rotationIn } from "./move-code";
import { Scorer } from "./scorer";
import { NodeType, type Tables } from "./tables";

/** What stays the same throughout a game. */
export interface EngineSetup {
  readonly players: number;
  readonly twoTileCity: number;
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
  readonly hooks: readonly Hooks[];
  /** Every tile in drawing order. The one at `drawn` is in hand. */
  readonly deck: Uint16Array;
  drawn = 0;
  player = 0;
  /** The cell of the last tile. */
  cell = 0;
  /** Filled by `listChoices`. */
  readonly choices = new Uint8Array(64);
  onAward: ((player: number, points: number, reason: string) => void) | undefined = undefined;

  /** The roads and cities that the last tile completed. */
  private readonly completed = new Uint16Array(4);
  private completedCount = 0;
  /** Each monastery with a figure, as cell << 13 | node. */
  private readonly monks: Int32Array;
  private monkCount = 0;
  /** Each other node on which a figure was ever put. */
  private readonly claims: Uint16Array;
  private claimCount = 0;
  private readonly memories: readonly Int32Array[];

  /** A game with its start tile down and its deck unshuffled. */
  constructor(readonly setup: EngineSetup) {
    const { players, tables, expansions } = setup;
    const tileCount = tables.kinds.length;
    const special = expansions.flatMap(({ figures = [] }) => figures);
    this.players = players;
    this.tables = tables;
    this.board = new Board(tileCount);
    this.features = new Features(tables);
    this.figures = new Figures(special, players, this.features);
    this.scorer = new Scorer(tables, this.features, players, setup.twoTileCity);
    this.deck = new Uint16Array(tileCount).map((_, tile) => tile);
    this.monks = new Int32Array(tileCount);
    this.claims = new Uint16Array(tileCount);
    this.memories = expansions.map(({ memorySize = 0 }) => new Int32Array(memorySize));
    this.hooks = expansions.map((expansion, at) => expansion.hooks(this, this.memories[at]!));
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
    this.deck.set(other.deck);
    this.drawn = other.drawn;
    this.player = other.player;
    this.monkCount = other.monkCount;
    this.claimCount = other.claimCount;
    for (let at = 0; at < other.monkCount; at++) this.monks[at] = other.monks[at]!;
    for (let at = 0; at < other.claimCount; at++) this.claims[at] = other.claims[at]!;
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
      const side = (31 - Math.clz32(touching)) >> 2;
      touching &= ~(15 << (side * 4));
      const ours = (variant * 4 + side) * 4;
      const theirs = (board.variantAt(cell + board.steps[side]!) * 4 + (side ^ 2)) * 4;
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

  /** Why a figure in hand cannot go on a node of the tile just placed, if so. */
  refuseFigure(figure: number, node: number): string | undefined {
    if (figure === 0) return refuseClaim(this, node);
    return this.figures.special[figure - 1]!.refuse(this, node);
  }

  /** Fills `choices` with what can be done on the tile just placed, and says how many there are. */
  listChoices(): number {
    const { figures, choices } = this;
    let count = 1;
    for (let figure = 0; figure <= figures.special.length; figure++) {
      if (figures.inHand(figure, this.player) === 0) continue;
      const first = this.tables.firstNode[this.tile]!;
      const parts = this.tables.firstNode[this.tile + 1]! - first;
      for (let part = 0; part < parts; part++) {
        if (this.refuseFigure(figure, first + part) !== undefined) continue;
        choices[count++] = choiceOf(figure, part);
      }
    }
    return count;
  }

  /** The second half of a turn: puts the figure, scores, and passes the turn on. */
  finishTurn(choice: number): void {
    const { hooks } = this;
    if (choice !== Code.noFigure) this.putFigure(choice);
    for (let at = 0; at < this.completedCount; at++) this.complete(this.completed[at]!);
    for (let at = this.monkCount - 1; at >= 0; at--) {
      if (this.board.areNear(this.cell, this.monks[at]! >>> 13)) this.checkMonastery(at);
    }
    let passes = 1;
    for (let at = 0; at < hooks.length; at++) if (hooks[at]!.grantsAnotherTurn?.()) passes = 0;
    this.player = this.player + passes === this.players ? 0 : this.player + passes;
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

  /** Scores all that is unfinished. No turn can follow. */
  scoreEnd(): void {
    const { features, scorer } = this;
    for (let at = 0; at < this.monkCount; at++) {
      const monk = this.monks[at]!;
      scorer.pay(monk & 0x1fff, this.board.countAround(monk >>> 13), 0, 1);
    }
    for (let at = 0; at < this.claimCount; at++) {
      const root = features.rootOf(this.claims[at]!);
      const strength = features.strengthOf(root);
      if (strength === 0) continue;
      if (this.tables.type[root] === NodeType.field) scorer.scoreField(root);
      else scorer.scoreRoadOrCity(root);
      features.addStrength(root, -strength);
    }
    for (let at = 0; at < this.hooks.length; at++) this.hooks[at]!.afterGame?.();
  }

  nodeOf(figure: Figure, player: number): number {
    return this.figures.nodeOf(this.figures.special.indexOf(figure) + 1, player);
  }

  award(player: number, points: number, reason: string): void {
    this.scorer.scores[player]! += points;
    this.onAward?.(player, points, reason);
  }

  private putFigure(choice: number): void {
    const node = this.tables.firstNode[this.tile]! + partIn(choice);
    this.figures.put(figureIn(choice), this.player, node);
    if (this.tables.type[node] !== NodeType.monastery) this.claims[this.claimCount++] = node;
    else this.monks[this.monkCount++] = (this.cell << 13) | node;
  }

  private complete(root: number): void {
    for (let at = 0; at < this.hooks.length; at++) this.hooks[at]!.afterCompletion?.(root);
    if (this.features.strengthOf(root) === 0) return;
    this.scorer.scoreRoadOrCity(root);
    this.figures.release(root);
  }

  private checkMonastery(index: number): void {
    const monk = this.monks[index]!;
    if (this.board.countAround(monk >>> 13) < 9) return;
    const node = monk & 0x1fff;
    this.monks[index] = this.monks[--this.monkCount]!;
    this.features.close(node);
    this.scorer.pay(node, 9, 0, 1);
    this.figures.release(node);
  }
}
