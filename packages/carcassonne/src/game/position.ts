import { Engine } from "../engine/engine";
import { Code, cellIn, choiceIn, figureIn, partIn, rotationIn } from "../engine/move-code";
import { listPlacements } from "../engine/moves";
import { CarcassonneMap } from "../map/map";
import type { TileKind } from "../sets/tile-set";
import { partsOf } from "../tiles/parts";
import { rotated } from "../tiles/tile";
import type { Coords, Discard, FigureName, GameRecord, ScoringEvent, TileMove } from "../types";
import { describePayment, type Score } from "./events";
import type { Setup } from "./setup";

/** A move that was made. */
interface Turn {
  readonly code: number;
  readonly player: number;
  readonly move: TileMove | Discard;
}

/** An engine with its history, which translates between the engine's numbers and moves. */
export class Position {
  readonly engine: Engine;
  turns: Turn[] = [];
  events: ScoringEvent[] = [];
  /** The lowest x and y of any cell beside a tile, from which wrapped cells are counted. */
  #corner: Coords = [-1, -1];

  constructor(
    readonly setup: Setup,
    readonly names: readonly string[] | undefined,
  ) {
    this.engine = new Engine(setup);
  }

  clone(): Position {
    const copy = new Position(this.setup, this.names);
    copy.engine.copyFrom(this.engine);
    copy.turns = [...this.turns];
    copy.events = [...this.events];
    copy.#corner = this.#corner;
    return copy;
  }

  get kindInHand(): TileKind {
    return this.setup.tables.kinds[this.engine.tile]!;
  }

  /** The figures of this game, in the engine's order. */
  get figureNames(): FigureName[] {
    return ["meeple", ...this.engine.figures.special.map(({ name }) => name)];
  }

  coordsOf(cell: number): Coords {
    const { board } = this.engine;
    const [left, bottom] = this.#corner;
    const offset = (cell - board.cellAt(left, bottom)) & board.mask;
    return [left + (offset % board.width), bottom + Math.floor(offset / board.width)];
  }

  /** The move that a code stands for, with the tile in hand. */
  moveOf(code: number): TileMove {
    const { id, tile } = this.kindInHand;
    const [x, y] = this.coordsOf(cellIn(code));
    const move = { tile: id, x, y, rotation: rotationIn(code) };
    const choice = choiceIn(code);
    if (choice === Code.noFigure) return move;
    const { spot } = partsOf(rotated(tile, move.rotation))[partIn(choice)]!;
    if (figureIn(choice) === 0) return { ...move, spot };
    return { ...move, spot, figure: this.figureNames[figureIn(choice)]! };
  }

  /** Makes a legal move or discard, and scores the end if it was the last. */
  apply(code: number): void {
    const { engine } = this;
    const move = code === Code.discard ? { discard: this.kindInHand.id } : this.moveOf(code);
    this.#remember({ code, player: engine.player, move: Object.freeze(move) });
    const report = (score: Score) => {
      this.events.push(Object.freeze({ move: this.turns.length, ...score, final: engine.isOver }));
    };
    engine.scorer.onPayment = (payment) => {
      report(describePayment(engine, payment, (tile) => this.#coordsOfTile(tile)));
    };
    engine.onAward = (player, points, reason) => {
      report({ player, points, type: "goods", cells: [], reason });
    };
    engine.play(code);
    if (engine.isOver) engine.scoreEnd();
    engine.scorer.onPayment = engine.onAward = undefined;
  }

  /** Draws on until the tile in hand fits somewhere. */
  discardMisfits(): this {
    while (!this.engine.isOver && listPlacements(this.engine).length === 0)
      this.apply(Code.discard);
    return this;
  }

  /** Goes back to an earlier move, by playing again from the start: a whole game takes microseconds. */
  rewind(moves: number): void {
    const { engine } = this;
    const kept = this.turns.slice(0, moves);
    const deck = engine.deck.slice();
    engine.copyFrom(this.setup.start).deck.set(deck);
    this.turns = [];
    this.#corner = [-1, -1];
    this.events = this.events.filter(({ move }) => move <= moves);
    for (const turn of kept) {
      this.#remember(turn);
      engine.play(turn.code);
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

  toRecord(): GameRecord {
    const { players, sets, twoTileCity, ownKinds, tables } = this.setup;
    const { deck, drawn, isOver } = this.engine;
    const tiles = ownKinds.map(({ id, count, tile }) => ({ id, count, description: `${tile}` }));
    return {
      format: "carcassonne-record",
      version: 1,
      players,
      sets: [...sets],
      ...(twoTileCity !== 4 && { rules: { twoTileCity } }),
      ...(this.names && { names: [...this.names] }),
      ...(tiles.length > 0 && { tiles }),
      moves: this.turns.map(({ move }) => ({ ...move })),
      ...(!isOver && { deck: Array.from(deck.subarray(drawn), (tile) => tables.kinds[tile]!.id) }),
    };
  }

  #remember(turn: Turn): void {
    this.turns.push(turn);
    if ("discard" in turn.move) return;
    const [left, bottom] = this.#corner;
    this.#corner = [Math.min(left, turn.move.x - 1), Math.min(bottom, turn.move.y - 1)];
  }

  #coordsOfTile(tile: number): Coords {
    const move = this.turns[this.engine.deck.indexOf(tile) - 1]?.move as TileMove | undefined;
    return move ? [move.x, move.y] : [0, 0];
  }
}
