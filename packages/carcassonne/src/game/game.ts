import { checkOneOf, checkOptions, InputError, Random, show } from "@games/internal";
import { shuffleDeck, sortDeck } from "../engine/deck";
import { choiceIn, figureIn, partIn } from "../engine/move-code";
import { listMoves, listPlacements } from "../engine/moves";
import type { CarcassonneMap } from "../map/map";
import type { TileKind } from "../sets/tile-set";
import type {
  Discard,
  FigureName,
  GameOptions,
  GameRecord,
  Move,
  PlacedFigure,
  Placement,
  Rules,
  ScoringEvent,
  SetName,
  Supply,
  TileMove,
} from "../types";
import { checkMove, checkPlacement, drawKind, FIGURE_NAMES } from "./check-move";
import { Position } from "./position";
import { checkNames, setupFor } from "./setup";

const GAME_OPTIONS = ["players", "sets", "rules", "seed", "names", "tiles"] as const;

/** A game's insides, for the rest of the library. It refuses anything but a game. */
export let positionOf: (game: Game, field?: string) => Position;

export function gameAt(position: Position): Game {
  return new Game(position as GameOptions);
}

/** A position before its first move, with its deck unshuffled. */
export function startPosition(options: GameOptions): Position {
  const setup = setupFor(options);
  return new Position(setup, checkNames(options.names, setup.players));
}

/**
 * A game of Carcassonne. A drawn tile that fits nowhere is discarded at once, so until the game is
 * over there is always a legal move.
 */
export class Game {
  readonly #position: Position;

  static {
    positionOf = (game, field = "game") => {
      if (typeof game === "object" && game !== null && #position in game) return game.#position;
      const reason = `${field} is ${show(game)}; expected a Game, as new Game() or replay(record) gives`;
      throw new InputError("wrong-type", reason, { field });
    };
  }

  constructor(options: GameOptions = {}) {
    if (options instanceof Position) {
      this.#position = options;
      return;
    }
    const { seed = 0 } = checkOptions(options, "options", GAME_OPTIONS);
    this.#position = startPosition(options);
    shuffleDeck(this.#position.engine, 1, new Random(seed));
    this.#position.discardMisfits();
  }

  /** How many play. */
  get players(): number {
    return this.#position.setup.players;
  }

  /** The players' names: `Player 1` and so on, unless others were given. */
  get names(): string[] {
    return this.#byPlayer((player) => this.#position.names?.[player] ?? `Player ${player + 1}`);
  }

  /** The sets in play. */
  get sets(): readonly SetName[] {
    return this.#position.setup.sets;
  }

  /** The rules in force. */
  get rules(): Required<Rules> {
    return { twoTileCity: this.#position.setup.twoTileCity };
  }

  /** Whose turn it is, from 0. */
  get player(): number {
    return this.#position.engine.player;
  }

  /** Whether every tile has been placed or discarded. */
  get isOver(): boolean {
    return this.#position.engine.isOver;
  }

  /** The kind of the tile to be placed now, until the game is over. */
  get tileInHand(): TileKind | undefined {
    return this.isOver ? undefined : this.#position.kindInHand;
  }

  /** Each kind in the game, with the `count` of it still to be drawn after the tile in hand. */
  get tilesLeft(): TileKind[] {
    const { setup, engine } = this.#position;
    const left = new Map(setup.kinds.map((kind) => [kind, { ...kind, count: 0 }]));
    for (const tile of engine.deck.subarray(engine.drawn + 1)) {
      left.get(setup.tables.kinds[tile]!)!.count++;
    }
    return [...left.values()];
  }

  /** Each player's points so far, which are final once the game is over. */
  get scores(): number[] {
    return Array.from(this.#position.engine.scorer.scores);
  }

  /** What each player would have if the game ended now. */
  get projectedScores(): number[] {
    const { setup, engine } = this.#position;
    if (this.isOver) return this.scores;
    setup.scratch.copyFrom(engine).scoreEnd();
    return Array.from(setup.scratch.scorer.scores);
  }

  /** Who got how much, for which feature and why, in order. */
  get events(): ScoringEvent[] {
    return [...this.#position.events];
  }

  /** The moves so far, discards included. */
  get moves(): (TileMove | Discard)[] {
    return this.#position.turns.map(({ move }) => move);
  }

  /** The figures on the board. Those scored at the end stay there. */
  get figures(): PlacedFigure[] {
    const { engine, turns } = this.#position;
    const { features, tables, deck } = engine;
    return turns.flatMap(({ code, player, move }, index) => {
      if ("discard" in move || move.spot === undefined) return [];
      const node = tables.firstNode[deck[index + 1]!]! + partIn(choiceIn(code));
      const { x, y, spot, figure = "meeple" } = move;
      return features.isComplete(features.rootOf(node)) ? [] : { x, y, spot, figure, player };
    });
  }

  /** Each player's figures in hand, and goods. */
  get supplies(): Supply[] {
    const { engine, figureNames } = this.#position;
    return this.#byPlayer((player) =>
      Object.assign(
        Object.fromEntries(
          figureNames.map((name, at) => [name, engine.figures.inHand(at, player)]),
        ),
        ...engine.hooks.map((hooks) => hooks.holdings?.(player)),
      ),
    );
  }

  /** Where the tile in hand can go, by x, y and rotation. Rotations that look alike are all listed. */
  legalPlacements(): Placement[] {
    return this.#movesOf(listPlacements(this.#position.engine)).map(({ x, y, rotation }) => ({
      x,
      y,
      rotation,
    }));
  }

  /** Where on the tile a figure (a meeple by default) can go after a legal placement, sorted. */
  legalSpots(placement: Placement, options: { readonly figure?: FigureName } = {}): string[] {
    const position = this.#position;
    const { figure = "meeple" } = checkOptions(options, "options", ["figure"]);
    const wanted = position.figureNames.indexOf(checkOneOf(figure, "figure", FIGURE_NAMES));
    return listMoves(position.engine, [checkPlacement(position, placement)], position.setup.scratch)
      .filter((code) => figureIn(choiceIn(code)) === wanted)
      .flatMap((code) => position.moveOf(code).spot ?? [])
      .sort();
  }

  /** Every legal placement with no figure, and with each figure on each of its legal spots. */
  legalMoves(): TileMove[] {
    const { engine, setup } = this.#position;
    return this.#movesOf(listMoves(engine, listPlacements(engine), setup.scratch));
  }

  /** Makes a move, and returns what it scored. An illegal one throws and changes nothing. */
  play(move: Move): ScoringEvent[] {
    const position = this.#position;
    const earlier = position.events.length;
    position.apply(checkMove(position, move));
    return position.discardMisfits().events.slice(earlier);
  }

  /** Takes back the last placement and any discards after it. Returns it, if there was one. */
  undo(): TileMove | undefined {
    const { moves } = this;
    const last = moves.findLastIndex((move) => "tile" in move);
    if (last >= 0) this.#position.rewind(last);
    return moves[last] as TileMove | undefined;
  }

  /** An independent copy, with the same tiles to come. */
  clone(): Game {
    return gameAt(this.#position.clone());
  }

  /**
   * What a player may know: a copy in which the tiles after the one in hand are shuffled afresh
   * from `seed` (0 by default), so that it tells nothing of their true order. With `tile`, a tile
   * of that kind is in hand instead.
   */
  view(options: { readonly seed?: number; readonly tile?: string } = {}): Game {
    const { seed = 0, tile } = checkOptions(options, "options", ["seed", "tile"]);
    const position = this.#position.clone();
    const { engine } = position;
    if (tile !== undefined) {
      drawKind(position, tile);
      if (listPlacements(engine).length === 0) {
        const reason = `tile ${tile} fits nowhere, so it would be discarded`;
        throw new InputError("tile-fits-nowhere", reason, { field: "tile" });
      }
    }
    sortDeck(engine, engine.drawn + 1);
    shuffleDeck(engine, engine.drawn + 1, new Random(seed));
    return gameAt(position);
  }

  /** A new map of the tiles on the board. */
  toMap(): CarcassonneMap {
    return this.#position.toMap();
  }

  /** The game as plain JSON, from which `replay` resumes it with the same draws. */
  toRecord(): GameRecord {
    return this.#position.toRecord();
  }

  #byPlayer<T>(valueFor: (player: number) => T): T[] {
    return Array.from({ length: this.players }, (_, player) => valueFor(player));
  }

  #movesOf(codes: readonly number[]): TileMove[] {
    return codes
      .map((code) => this.#position.moveOf(code))
      .sort((a, b) => a.x - b.x || a.y - b.y || a.rotation - b.rotation);
  }
}
