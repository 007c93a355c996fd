// Which of the tiles to come fit a cell, and who is likely to draw one.
import { checkInteger, InputError } from "@games/internal";
import { formatCell, SIDES } from "../tiles/sides";
import type { TileKind } from "../tiles/tile-set";
import type { Position } from "./position";

/** What can still fill a cell. */
export interface TilesFitting {
  /** The kinds that fit in some rotation, each with the `count` of it still to be drawn. */
  readonly kinds: readonly TileKind[];
  /** The sum of those counts. */
  readonly count: number;
  /**
   * For each player, the chance of drawing at least one of them before the game ends, if the turns
   * go round with no discard and no extra turn. It is 0 for one who has resigned.
   */
  readonly chances: readonly number[];
  readonly fitsTileInHand: boolean;
  /** Whether neither the tile in hand nor any to come fits. */
  readonly dead: boolean;
}

/** An empty cell beside a tile, and what can still fill it. */
export interface Gap extends TilesFitting {
  readonly x: number;
  readonly y: number;
}

/** A test of whether a tile fits an empty cell in some rotation. */
function fitTest(position: Position, x: number, y: number): (tile: number) => boolean {
  const { engine } = position;
  const cell = position.cellAt(x, y);
  if (engine.board.variantAt(cell) >= 0) {
    throw new InputError("occupied", `${formatCell(x, y)} already holds a tile`);
  }
  return (tile) => SIDES.some((rotation) => engine.fits(cell, tile * 4 + rotation));
}

/** Each stack is shuffled by itself, so the chances of missing in each multiply. */
function chanceFor(position: Position, player: number, fits: (tile: number) => boolean): number {
  const { engine, setup, firstUnknown } = position;
  const { playing } = engine.order;
  const mover = playing.indexOf(engine.player);
  const drawerOf = (index: number) => playing[(mover + index - engine.drawn) % playing.length];
  let missing = 1;
  let start = firstUnknown;
  for (const end of setup.stackEnds.filter((each) => each > firstUnknown)) {
    let tiles = end - start;
    const fitting = engine.deck.subarray(start, end).filter(fits).length;
    for (; start < end; start++) {
      if (drawerOf(start) === player) missing *= Math.max(0, tiles - fitting) / tiles--;
    }
  }
  return 1 - missing;
}

export function tilesFitting(position: Position, x: number, y: number): TilesFitting {
  const fits = fitTest(position, checkInteger(x, "x"), checkInteger(y, "y"));
  const { engine, setup, isOver, hasTileInHand, firstUnknown } = position;
  const fitting = new Set(isOver ? [] : engine.deck.subarray(firstUnknown).filter(fits));
  const fitsTileInHand = hasTileInHand && fits(engine.tile);
  return {
    kinds: setup.countKinds(fitting).filter(({ count }) => count > 0),
    count: fitting.size,
    chances: Array.from({ length: setup.players }, (_, player) =>
      chanceFor(position, player, (tile) => fitting.has(tile)),
    ),
    fitsTileInHand,
    dead: fitting.size === 0 && !fitsTileInHand,
  };
}

export function listGaps(position: Position): Gap[] {
  const cells = position.isOver ? [] : position.toMap().findMapBorder();
  return cells
    .map(([x, y]) => ({ x, y, ...tilesFitting(position, x, y) }))
    .sort((a, b) => a.count - b.count || a.x - b.x || a.y - b.y);
}
