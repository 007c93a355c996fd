import { Engine } from "../engine/engine";
import { countNodes } from "../engine/expansion";
import {
  actionIn,
  Code,
  cellIn,
  choiceIn,
  figureIn,
  partIn,
  putsFigure,
  rotationIn,
} from "../engine/move-code";
import { fitsAnywhere } from "../engine/moves";
import { isMonasteryOrGarden } from "../engine/tables";
import { CarcassonneMap } from "../map/map";
import { partsOf } from "../tiles/parts";
import { rotated } from "../tiles/tile";
import type { TileKind } from "../tiles/tile-set";
import type {
  BoardSpot,
  Coords,
  Discard,
  Draws,
  FigureName,
  Placement,
  Resignation,
  ScoringEvent,
  TileMove,
} from "../types";
import { describePayment, type Score } from "./events";
import type { Setup } from "./setup";

/** A move that was made. */
interface Turn {
  readonly code: number;
  readonly player: number;
  readonly move: TileMove | Discard;
}

/** A resignation that was made. */
interface Leaving extends Resignation {
  /** Whether the turn's tile had been drawn, which tells `undo` which came last. */
  readonly hadDrawn: boolean;
}

const START: Placement = { x: 0, y: 0, rotation: 0 };
const AROUND = [-1, 0, 1];

/** An engine with its history, which translates between the engine's numbers and moves. */
export class Position {
  readonly engine: Engine;
  turns: Turn[] = [];
  resignations: readonly Leaving[] = [];
  events: ScoringEvent[] = [];
  /** Whether this turn's tile has been named. It matters only where the draws are manual. */
  hasDrawn = false;
  /** Whether the game was ended before its tiles ran out. */
  isFinished = false;
  /** Whether the order of its undrawn tiles is made up, so that its record has no deck. */
  isView = false;
  /** The lowest x and y of any cell beside a tile, from which wrapped cells are counted. */
  corner: Coords = [-1, -1];

  constructor(
    readonly setup: Setup,
    readonly names: readonly string[] | undefined,
    readonly draws: Draws,
  ) {
    this.engine = new Engine(setup);
  }

  clone(): Position {
    const copy = new Position(this.setup, this.names, this.draws);
    copy.engine.copyFrom(this.engine);
    copy.turns = [...this.turns];
    copy.resignations = this.resignations;
    copy.events = [...this.events];
    copy.hasDrawn = this.hasDrawn;
    copy.isFinished = this.isFinished;
    copy.isView = this.isView;
    copy.corner = this.corner;
    return copy;
  }

  get isOver(): boolean {
    return this.isFinished || this.engine.isOver || this.isConceded;
  }

  /** Whether all players but one have resigned. */
  get isConceded(): boolean {
    return this.engine.order.playing.length === 1;
  }

  get hasTileInHand(): boolean {
    return !this.isOver && (this.hasDrawn || this.draws === "shuffled");
  }

  /** As `hasTileInHand`, but a tile drawn at a table stays known when an early end leaves it unplayed. */
  get isDrawKnown(): boolean {
    return this.draws === "manual" ? this.hasDrawn : this.hasTileInHand;
  }

  /** The index in the deck of the first tile that no player has seen. */
  get firstUnknown(): number {
    return this.engine.drawn + (this.hasTileInHand ? 1 : 0);
  }

  /** The scores if the game ended now, which hold until the scratch engine is next used. */
  get projectedScores(): Int32Array {
    const { setup, engine } = this;
    if (this.isOver) return engine.scorer.scores;
    setup.scratch.copyFrom(engine).scoreEnd();
    return setup.scratch.scorer.scores;
  }

  get kindInHand(): TileKind {
    return this.setup.tables.kinds[this.engine.tile]!;
  }

  /** The figures of this game, in the engine's order. */
  get figureNames(): FigureName[] {
    return this.engine.figures.kinds.map(({ name }) => name);
  }

  nameOf(player: number): string {
    return this.names?.[player] ?? `Player ${player + 1}`;
  }

  coordsOf(cell: number): Coords {
    const { board } = this.engine;
    const [left, bottom] = this.corner;
    const offset = (cell - board.cellAt(left, bottom)) & board.mask;
    return [left + (offset % board.width), bottom + Math.floor(offset / board.width)];
  }

  /** The engine's cell at some coordinates. Those too far off for it give one that touches no tile. */
  cellAt(x: number, y: number): number {
    const { board } = this.engine;
    const cell = board.cellAt(x, y);
    const [nearX, nearY] = this.coordsOf(cell);
    return nearX === x && nearY === y ? cell : board.cellAt(...this.corner);
  }

  /** Where a tile on the board lies. */
  placementOf(tile: number): Placement {
    return (this.turns[this.engine.deck.indexOf(tile) - 1]?.move as TileMove | undefined) ?? START;
  }

  spotOf(node: number): BoardSpot {
    const { tables } = this.setup;
    const tile = tables.tile[node]!;
    const { x, y, rotation } = this.placementOf(tile);
    const parts = partsOf(rotated(tables.kinds[tile]!.tile, rotation));
    return { x, y, spot: parts[node - tables.firstNode[tile]!]!.spot };
  }

  /** The cells that a feature is on, or those that count for a monastery or garden, by x and y. */
  cellsOf(root: number): Coords[] {
    const { board, features, tables } = this.engine;
    const tiles = new Set<number>();
    countNodes(features, root, (node) => tiles.add(tables.tile[node]!));
    const places = [...tiles].map((tile) => this.placementOf(tile));
    if (!isMonasteryOrGarden(tables.type[root]!)) {
      return places.map(({ x, y }): Coords => [x, y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    }
    const { x, y } = places[0]!;
    return AROUND.flatMap((east) => AROUND.map((north): Coords => [x + east, y + north])).filter(
      (coords) => board.variantAt(board.cellAt(...coords)) >= 0,
    );
  }

  /** The move that a code stands for, with the tile in hand. */
  moveOf(code: number): TileMove {
    const { id, tile } = this.kindInHand;
    const [x, y] = this.coordsOf(cellIn(code));
    const move = { tile: id, x, y, rotation: rotationIn(code) };
    const choice = choiceIn(code);
    if (choice === Code.noFigure) return move;
    if (!putsFigure(choice))
      return { ...move, [this.engine.actions[actionIn(choice)]!.name]: true };
    const { spot } = partsOf(rotated(tile, move.rotation))[partIn(choice)]!;
    if (figureIn(choice) === 0) return { ...move, spot };
    return { ...move, spot, figure: this.figureNames[figureIn(choice)]! };
  }

  /** Makes a legal move or discard, and scores the end if it was the last. */
  apply(code: number): void {
    const { engine } = this;
    const move = code === Code.discard ? { discard: this.kindInHand.id } : this.moveOf(code);
    this.#remember({ code, player: engine.player, move: Object.freeze(move) });
    this.hasDrawn = false;
    this.#keepingEvents(() => {
      engine.play(code);
      if (engine.isOver) engine.scoreEnd();
    });
  }

  /** Ends the game where it stands. */
  finish(): void {
    if (this.isOver) return;
    this.isFinished = true;
    this.#keepingEvents(() => this.engine.scoreEnd());
  }

  /** Takes out a player who is still playing, and scores the end if only one is left. */
  resign(player: number): void {
    const leaving = { player, afterMove: this.turns.length, hadDrawn: this.hasDrawn };
    this.resignations = [...this.resignations, leaving];
    this.engine.resign(player);
    if (this.isConceded) this.#keepingEvents(() => this.engine.scoreEnd());
  }

  /** Whether the tile in hand fits anywhere. */
  canPlace(): boolean {
    return fitsAnywhere(this.engine);
  }

  /** In a game that deals its own tiles, draws on until the tile in hand fits somewhere. */
  discardMisfits(): this {
    while (this.draws === "shuffled" && !this.isOver && !this.canPlace()) this.apply(Code.discard);
    return this;
  }

  /**
   * Goes back to where an earlier move was to be made, so that those who resigned before it are out.
   * It plays again from the start: a whole game takes microseconds.
   */
  rewind(moves: number): void {
    const { engine } = this;
    const kept = this.turns.slice(0, moves);
    const deck = engine.deck.slice();
    engine.copyFrom(this.setup.start).deck.set(deck);
    this.turns = [];
    this.corner = [-1, -1];
    this.hasDrawn = this.isFinished = false;
    this.events = this.events.filter(({ move, final }) => move <= moves && !final);
    this.resignations = this.resignations.filter(({ afterMove }) => afterMove <= moves);
    const resignAgain = () => {
      for (const { player, afterMove } of this.resignations) {
        if (afterMove === this.turns.length) engine.resign(player);
      }
    };
    resignAgain();
    for (const turn of kept) {
      this.#remember(turn);
      engine.play(turn.code);
      resignAgain();
    }
  }

  toMap(): CarcassonneMap {
    const { kinds } = this.setup.tables;
    const map = new CarcassonneMap();
    map.add(0, 0, kinds[0]!.tile, { confirm: false });
    this.turns.forEach(({ move }, index) => {
      if ("discard" in move) return;
      const { tile } = kinds[this.engine.deck[index + 1]!]!;
      map.add(move.x, move.y, rotated(tile, move.rotation), { confirm: false });
    });
    return map;
  }

  #remember(turn: Turn): void {
    this.turns.push(turn);
    if ("discard" in turn.move) return;
    const [left, bottom] = this.corner;
    this.corner = [Math.min(left, turn.move.x - 1), Math.min(bottom, turn.move.y - 1)];
  }

  #keepingEvents(work: () => void): void {
    const { engine } = this;
    const report = (score: Score) => {
      this.events.push({ move: this.turns.length, ...score, final: this.isOver });
    };
    engine.scorer.onPayment = (payment) => {
      report(describePayment(engine, payment, this.cellsOf(payment.root)));
    };
    engine.onAward = (player, points, type, reason) => {
      report({ player, points, type, cells: [], reason });
    };
    work();
    engine.scorer.onPayment = engine.onAward = undefined;
  }
}
