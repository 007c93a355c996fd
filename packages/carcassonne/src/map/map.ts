import { checkBoolean, checkInteger, checkOptions, InputError } from "@games/internal";
import { tile01 } from "../sets/numbered-tiles";
import {
  type CellKey,
  cellKey,
  checkSide,
  formatCell,
  opposite,
  SIDE_NAMES,
  SIDES,
  STEP_X,
  STEP_Y,
} from "../tiles/sides";
import { type CarcassonneTile, checkTile, partAt } from "../tiles/tile";
import type { CityEdge, Coords, Edge, RoadStep } from "../types";
import { findMisfit } from "./misfit";

/** How `CarcassonneMap.add` treats a tile. */
export interface AddOptions {
  /** With `false`, nothing is checked and a tile already in the cell is replaced. */
  readonly confirm?: boolean | undefined;
  /** With `true`, the answer comes without the tile being added. */
  readonly tryOnly?: boolean | undefined;
}

/** What `traceCity` finds. */
export interface CityTrace {
  complete: boolean;
  edges: CityEdge[];
}

/**
 * A cell with a tile. Traces follow `neighbors`, since a look-up by coordinates at each step gets
 * slower as the map outgrows the processor's caches.
 */
interface Cell {
  readonly x: number;
  readonly y: number;
  tile: CarcassonneTile;
  /** By side. */
  readonly neighbors: (Cell | undefined)[];
  /** The last city trace that came here, and a bit for each side that it reached. */
  lastTrace: number;
  reached: number;
}

/** Whether a whole road is a loop, or stops on a tile at both ends. */
export function isClosed(road: readonly RoadStep[]): boolean {
  const [firstX, firstY, enter] = road[0]!;
  const [lastX, lastY, , exit] = road.at(-1)!;
  if (enter === -1 || exit === -1) return enter === exit;
  const meets = lastX + STEP_X[exit]! === firstX && lastY + STEP_Y[exit]! === firstY;
  return meets && enter === opposite(exit);
}

/** Tiles on a board with no edge, and the roads and cities that they make. */
export class CarcassonneMap {
  readonly #cells = new Map<CellKey, Cell>();
  #traces = 0;

  constructor() {
    this.#put(0, 0, tile01);
  }

  /**
   * The tile in a cell, if any.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   */
  get(x: number, y: number): CarcassonneTile | undefined {
    return this.#cellAt(x, y)?.tile;
  }

  /** Every cell that holds a tile. */
  getAllCoords(): Coords[] {
    return Array.from(this.#cells.values(), ({ x, y }) => [x, y]);
  }

  /** Every empty cell that shares an edge with a tile, even if nothing fits it. */
  findMapBorder(): Coords[] {
    const border = new Map<CellKey, Coords>();
    for (const { x, y, neighbors } of this.#cells.values()) {
      for (const side of SIDES) {
        if (neighbors[side]) continue;
        const coords: Coords = [x + STEP_X[side], y + STEP_Y[side]];
        if (coords.every(Number.isSafeInteger)) border.set(cellKey(...coords), coords);
      }
    }
    return [...border.values()];
  }

  /**
   * Adds a tile if its cell is empty, touches a tile and matches on every side, and says whether.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   * @param tile The tile as it is to lie, already turned.
   * @param options To check without adding, or to add without checking.
   */
  add(x: number, y: number, tile: CarcassonneTile, options: AddOptions = {}): boolean {
    checkOptions(options, "options", ["confirm", "tryOnly"]);
    const { confirm = true, tryOnly = false } = options;
    checkBoolean(tryOnly, "tryOnly");
    if (!checkBoolean(confirm, "confirm") && tryOnly) {
      const reason = "tryOnly only checks, and confirm: false checks nothing; use one of them";
      throw new InputError("conflicting-options", reason, { field: "tryOnly" });
    }
    checkInteger(x, "x");
    checkInteger(y, "y");
    checkTile(tile, "tile");
    if (confirm && findMisfit(this, x, y, tile)) return false;
    // Adding zero turns -0 into 0.
    if (!tryOnly) this.#put(x + 0, y + 0, tile);
    return true;
  }

  /**
   * The tiles of a road after it leaves (x, y) by `side`, up to a gap, its end or a full loop.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   * @param side A side of that tile with a road: 0 to 3, or `N`, `E`, `S` or `W`.
   */
  traceRoadOneDirection(x: number, y: number, side: number): RoadStep[] {
    const start = this.#startOfTrace(x, y, side, "grass+road");
    const steps: RoadStep[] = [];
    let [cell, exit] = [start, side];
    do {
      const enter = opposite(exit);
      const next = cell.neighbors[exit];
      if (!next?.tile.edgeHasRoad(enter)) break;
      cell = next;
      exit = cell.tile.roadGetConnection(enter);
      steps.push([cell.x, cell.y, enter, exit]);
    } while (exit !== -1 && !(cell === start && exit === side));
    return steps;
  }

  /**
   * The whole road through a side of a tile, travelling towards that side.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   * @param side A side of that tile with a road: 0 to 3, or `N`, `E`, `S` or `W`.
   */
  traceRoad(x: number, y: number, side: number): RoadStep[] {
    const ahead = this.traceRoadOneDirection(x, y, side);
    const last = ahead.at(-1);
    if (last && last[0] === x && last[1] === y && last[3] === side) return ahead;
    const back = this.get(x, y)!.roadGetConnection(side);
    const behind = back === -1 ? [] : this.traceRoadOneDirection(x, y, back);
    for (const step of behind) [step[2], step[3]] = [step[3], step[2]];
    return behind.reverse().concat([[x + 0, y + 0, back, side]], ahead);
  }

  /**
   * Whether the road through a side of a tile is a loop, or stops on a tile at both ends.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   * @param side A side of that tile with a road: 0 to 3, or `N`, `E`, `S` or `W`.
   */
  isRoadClosed(x: number, y: number, side: number): boolean {
    return isClosed(this.traceRoad(x, y, side));
  }

  /**
   * Every edge of the city at a side of a tile. It is complete if none of them faces a gap.
   *
   * @param x The cell's column, growing east from the start tile at 0.
   * @param y The cell's row, growing north from the start tile at 0.
   * @param side A side of that tile with a city: 0 to 3, or `N`, `E`, `S` or `W`.
   */
  traceCity(x: number, y: number, side: number): CityTrace {
    const edges: CityEdge[] = [];
    const cells: Cell[] = [];
    const trace = ++this.#traces;
    const reach = (cell: Cell, by: number) => {
      if (cell.lastTrace !== trace) [cell.lastTrace, cell.reached] = [trace, 0];
      if (cell.reached & (1 << by)) return;
      for (const each of partAt(cell.tile.cities, by)!.sides) {
        cell.reached |= 1 << each;
        edges.push([cell.x, cell.y, each]);
        cells.push(cell);
      }
    };
    reach(this.#startOfTrace(x, y, side, "city"), side);
    let complete = true;
    // The list grows as it is read, which makes it the queue of a breadth-first search.
    for (let at = 0; at < edges.length; at++) {
      const out = edges[at]![2];
      const next = cells[at]!.neighbors[out];
      if (next?.tile.edgeHasCity(opposite(out))) reach(next, opposite(out));
      else complete = false;
    }
    return { complete, edges };
  }

  #cellAt(x: number, y: number): Cell | undefined {
    return this.#cells.get(cellKey(checkInteger(x, "x"), checkInteger(y, "y")));
  }

  #put(x: number, y: number, tile: CarcassonneTile): void {
    const taken = this.#cells.get(cellKey(x, y));
    if (taken) {
      taken.tile = tile;
      return;
    }
    const neighbors = SIDES.map((side) =>
      this.#cells.get(cellKey(x + STEP_X[side], y + STEP_Y[side])),
    );
    const cell = { x, y, tile, neighbors, lastTrace: 0, reached: 0 };
    for (const side of SIDES) if (neighbors[side]) neighbors[side].neighbors[opposite(side)] = cell;
    this.#cells.set(cellKey(x, y), cell);
  }

  #startOfTrace(x: number, y: number, side: number, expected: Edge): Cell {
    const cell = this.#cellAt(x, y);
    if (!cell) throw new InputError("empty-cell", `there is no tile at ${formatCell(x, y)}`);
    const edge = cell.tile.getEdge(checkSide(side));
    if (edge === expected) return cell;
    const reason = `the ${SIDE_NAMES[side]} side of ${formatCell(x, y)} is ${edge}; expected ${expected}`;
    throw new InputError("wrong-edge", reason, { field: "side" });
  }
}
