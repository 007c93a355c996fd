import { checkOneOf, checkOptions, Random } from "@games/internal";
import { freshDice, shuffleDeck, sortDeck } from "../engine/deck";
import { winnersOf } from "../engine/lead";
import { choiceIn, figureIn } from "../engine/move-code";
import { listMoves, listPlacements } from "../engine/moves";
import type { CarcassonneMap } from "../map/map";
import type { TileKind } from "../tiles/tile-set";
import type {
  Discard,
  Draw,
  Draws,
  Feature,
  FigureName,
  GameOptions,
  GameRecord,
  Move,
  PlacedFigure,
  Placement,
  Resignation,
  RulesInForce,
  ScoringEvent,
  SetName,
  Supply,
  TileMove,
} from "../types";
import { checkMove, checkPlacement, FIGURE_NAMES } from "./check-move";
import { drawAtTable, drawFitting } from "./draws";
import { copyEvents } from "./events";
import { type Gap, listGaps, type TilesFitting, tilesFitting } from "./fitting";
import { listFeatures, listFigures } from "./list-features";
import { Position } from "./position";
import { registerGame } from "./position-of";
import { checkNames, setupFor } from "./setup";
import { recordOf } from "./to-record";
import { checkTurn, listResignations, type MoveOptions, resign } from "./turn";
import { canUndo, undo } from "./undo";

const GAME_OPTIONS = ["players", "sets", "rules", "seed", "names", "tiles", "draws"] as const;

/** Whose spots `legalSpots` lists. */
export interface SpotOptions {
  /** A meeple by default. */
  readonly figure?: FigureName | undefined;
}

/** What `view` deals. */
export interface ViewOptions {
  /** Any safe integer, which fixes the order of the undrawn tiles; 0 by default. */
  readonly seed?: number | undefined;
  /** The id of a kind to have in hand instead. */
  readonly tile?: string | undefined;
}

export function gameAt(position: Position): Game {
  return new Game(position as GameOptions);
}

/** A position before its first move, with its deck unshuffled. */
export function startPosition(options: GameOptions): Position {
  const { names, draws = "shuffled" } = options;
  const setup = setupFor(options);
  checkOneOf(draws, "draws", ["shuffled", "manual"]);
  return new Position(setup, checkNames(names, setup.players), draws);
}

function dealtPosition(options: GameOptions): Position {
  const { seed } = checkOptions(options, "options", GAME_OPTIONS);
  const position = startPosition(options);
  const { engine } = position;
  shuffleDeck(engine, 1, seed === undefined ? freshDice(engine.deck.length) : new Random(seed));
  return position.discardMisfits();
}

/**
 * A game of Carcassonne. A drawn tile that fits nowhere is discarded at once, so a tile in hand
 * always has a legal move.
 */
export class Game {
  readonly #position: Position;

  /**
   * Shuffles the tiles and lays the first one.
   *
   * @param options By default, the base game for two with a fresh deck.
   */
  constructor(options: GameOptions = {}) {
    this.#position = options instanceof Position ? options : dealtPosition(options);
    registerGame(this, this.#position);
  }

  /** How many play. */
  get players(): number {
    return this.#position.setup.players;
  }

  /** The players' names: `Player 1` and so on, unless others were given. */
  get names(): string[] {
    return this.#byPlayer((player) => this.#position.nameOf(player));
  }

  /** The sets in play. */
  get sets(): readonly SetName[] {
    return this.#position.setup.sets;
  }

  /** The rules in force. */
  get rules(): RulesInForce {
    return { ...this.#position.setup.rules };
  }

  /** Whether the game deals its own tiles, or waits for `draw`. */
  get draws(): Draws {
    return this.#position.draws;
  }

  /** Whose turn it is, from 0. */
  get player(): number {
    return this.#position.engine.player;
  }

  /** Whether this turn is the extra one that the player's builder earned. */
  get isExtraTurn(): boolean {
    return !this.isOver && this.#position.engine.isExtraTurn;
  }

  /** Whether every tile has been placed or discarded, `finish` has ended the game, or one player is left. */
  get isOver(): boolean {
    return this.#position.isOver;
  }

  /** The players who won, under `rules.tie`, of those who did not resign. There are none until the game is over. */
  get winners(): number[] {
    return this.isOver ? winnersOf(this.#position.engine) : [];
  }

  /** The kind of the tile to be placed now, unless the game is over or waits for `draw`. */
  get tileInHand(): TileKind | undefined {
    return this.#position.hasTileInHand ? this.#position.kindInHand : undefined;
  }

  /** Each kind in the game, with the `count` of it still to be drawn after the tile in hand. */
  get tilesLeft(): TileKind[] {
    const { setup, engine, firstUnknown } = this.#position;
    return setup.countKinds(engine.deck.subarray(firstUnknown));
  }

  /** Each player's points so far, which are final once the game is over. */
  get scores(): number[] {
    const { scores } = this.#position.engine.scorer;
    return this.#byPlayer((player) => scores[player]!);
  }

  /** What each player would have if the game ended now. */
  get projectedScores(): number[] {
    return Array.from(this.#position.projectedScores);
  }

  /** Who got how much, for which feature and why, in order. */
  get events(): ScoringEvent[] {
    return copyEvents(this.#position.events);
  }

  /** The moves so far, discards included. */
  get moves(): (TileMove | Discard)[] {
    return this.#position.turns.map(({ move }) => move);
  }

  /** The player who made each of `moves`. For a discard it is the one who drew the tile. */
  get movers(): number[] {
    return this.#position.turns.map(({ player }) => player);
  }

  /** Who has resigned and when, in order. */
  get resignations(): Resignation[] {
    return listResignations(this.#position);
  }

  /** The figures on the board. Those scored at the end stay there. */
  get figures(): PlacedFigure[] {
    return listFigures(this.#position);
  }

  /** Every road, city, monastery, garden and field on the board, the oldest first. */
  get features(): Feature[] {
    return listFeatures(this.#position);
  }

  /** Each empty cell beside a tile, with what can fill it, the hardest first; none once the game is over. */
  get gaps(): Gap[] {
    return listGaps(this.#position);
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

  /** Whether `undo` has anything to take back. */
  get canUndo(): boolean {
    return canUndo(this.#position);
  }

  /**
   * Which of the tiles still to be drawn fit an empty cell, and each player's chance of one.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   */
  tilesFitting(x: number, y: number): TilesFitting {
    return tilesFitting(this.#position, x, y);
  }

  /** Where the tile in hand can go, by x, y and rotation. Rotations that look alike are all listed. */
  legalPlacements(): Placement[] {
    return this.#movesOf(this.#placements()).map(({ x, y, rotation }) => ({
      x,
      y,
      rotation,
    }));
  }

  /**
   * Where on the tile a figure (a meeple by default) can go after a legal placement, sorted.
   *
   * @param placement One of `legalPlacements()`.
   * @param options Another figure than the meeple.
   */
  legalSpots(placement: Placement, options: SpotOptions = {}): string[] {
    const position = this.#position;
    const { figure = "meeple" } = checkOptions(options, "options", ["figure"]);
    const wanted = position.figureNames.indexOf(checkOneOf(figure, "figure", FIGURE_NAMES));
    return listMoves(position.engine, [checkPlacement(position, placement)], position.setup.scratch)
      .filter((code) => figureIn(choiceIn(code)) === wanted)
      .flatMap((code) => position.moveOf(code).spot ?? [])
      .sort();
  }

  /** Every legal placement alone, with each figure on each of its spots, and with a recall. */
  legalMoves(): TileMove[] {
    const { engine, setup } = this.#position;
    return this.#movesOf(listMoves(engine, this.#placements(), setup.scratch));
  }

  /**
   * Says which kind was drawn, in a game with `draws: "manual"`. It is then in hand, or is discarded
   * if it fits nowhere.
   *
   * @param kind The id of a kind that is still to come, such as `E` or `river-02`.
   */
  draw(kind: string): Draw {
    return drawAtTable(this.#position, kind);
  }

  /**
   * Makes a move, and returns what it scored. An illegal one throws and changes nothing.
   *
   * @param move Where the tile in hand goes, and any figure on it.
   * @param options The player and the number that the move must have, for a server.
   */
  play(move: Move, options: MoveOptions = {}): ScoringEvent[] {
    return this.#scoredBy((position) => {
      checkTurn(position, options);
      position.apply(checkMove(position, move));
      position.discardMisfits();
    });
  }

  /** Ends the game where it stands, if it is not over, and returns what the final scoring gave. */
  finish(): ScoringEvent[] {
    return this.#scoredBy((position) => position.finish());
  }

  /**
   * Takes a player out of the game, on their turn or not. The others play on, and the tile in hand
   * goes to the next of them. The player's figures stay and score, but the player cannot win. If only
   * one is left, that one wins, and it returns what the final scoring gave.
   *
   * @param player The seat, from 0, of a player who is still in the game.
   */
  resign(player: number): ScoringEvent[] {
    return this.#scoredBy((position) => resign(position, player));
  }

  /**
   * Takes back the last `play`, `draw`, `resign` or `finish`, with any discards that it led to.
   * Returns the move, if that was what it took back.
   */
  undo(): TileMove | undefined {
    return undo(this.#position);
  }

  /** An independent copy, with the same tiles to come. */
  clone(): Game {
    return gameAt(this.#position.clone());
  }

  /**
   * What a player may know: a copy in which the tiles after the one in hand are shuffled afresh
   * from `seed` (0 by default), so that it tells nothing of their true order. With `tile`, a tile
   * of that kind is in hand instead. Its record has no deck, and so is safe to send to a player.
   *
   * @param options The seed of the made-up order, and another tile to have in hand.
   */
  view(options: ViewOptions = {}): Game {
    const { seed = 0, tile } = checkOptions(options, "options", ["seed", "tile"]);
    const position = this.#position.clone();
    position.isView = true;
    if (tile !== undefined) drawFitting(position, tile);
    const from = position.engine.drawn + (position.isDrawKnown ? 1 : 0);
    sortDeck(position.engine, from);
    shuffleDeck(position.engine, from, new Random(seed));
    return gameAt(position);
  }

  /** A new map of the tiles on the board. */
  toMap(): CarcassonneMap {
    return this.#position.toMap();
  }

  /**
   * The game as plain JSON, from which `replay` resumes it with the same draws. It holds the order
   * of the tiles to come, so a player should get `view().toRecord()`, which does not.
   */
  toRecord(): GameRecord {
    return recordOf(this.#position);
  }

  #scoredBy(change: (position: Position) => void): ScoringEvent[] {
    const earlier = this.#position.events.length;
    change(this.#position);
    return copyEvents(this.#position.events.slice(earlier));
  }

  #byPlayer<T>(valueFor: (player: number) => T): T[] {
    // `Array.from` takes many times as long, and the scores are read at every step of a training run.
    const values: T[] = [];
    for (let player = 0; player < this.players; player++) values.push(valueFor(player));
    return values;
  }

  #placements(): number[] {
    return this.#position.hasTileInHand ? listPlacements(this.#position.engine) : [];
  }

  #movesOf(codes: readonly number[]): TileMove[] {
    return codes
      .map((code) => this.#position.moveOf(code))
      .sort((a, b) => a.x - b.x || a.y - b.y || a.rotation - b.rotation);
  }
}
