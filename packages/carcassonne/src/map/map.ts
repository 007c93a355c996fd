import { checkBoolean, checkInteger, checkOptions, InputError } from "@games/internal";
import { tile01 } from "../sets/numbered-tiles";
import { cellName, checkSide, opposite, SIDE_NAMES, SIDES, STEP_X, STEP_Y } from "../tiles/sides";
import { type CarcassonneTile, checkTile, partAt } from "../tiles/tile";
import type { CityEdge, Coords, Edge, RoadStep } from "../types";
import { findMisfit, neighborOf } from "./misfit";

/** How `CarcassonneMap.add` treats a tile. */
export interface AddOptions {
  /** With `false`, nothing is checked and a tile already in the cell is replaced. */
  readonly confirm?: boolean;
  /** With `true`, the answer comes without the tile being added. */
  readonly tryOnly?: boolean;
}

interface Cell {
  readonly x: number;
  readonly y: number;
  readonly tile: CarcassonneTile;
}

/** Tiles on a board with no edge, and the roads and cities that they make. */
export class CarcassonneMap {
  readonly #cells = new Map<string, Cell>([[cellName(0, 0), { x: 0, y: 0, tile: tile01 }]]);

  /** The tile in a cell, if any. */
  get(x: number, y: number): CarcassonneTile | undefined {
    return this.#cells.get(cellName(checkInteger(x, "x"), checkInteger(y, "y")))?.tile;
  }

  /** Every cell that holds a tile. */
  getAllCoords(): Coords[] {
    return Array.from(this.#cells.values(), ({ x, y }) => [x, y]);
  }

  /** Every empty cell that shares an edge with a tile, even if nothing fits it. */
  findMapBorder(): Coords[] {
    const border = new Map<string, Coords>();
    for (const { x, y } of this.#cells.values()) {
      for (const side of SIDES) {
        const coords: Coords = [x + STEP_X[side], y + STEP_Y[side]];
        const key = cellName(...coords);
        if (!this.#cells.has(key) && coords.every(Number.isSafeInteger)) border.set(key, coords);
      }
    }
    return [...border.values()];
  }

  /** Adds a tile if its cell is empty, touches a tile and matches on every side, and says whether. */
  add(x: number, y: number, tile: CarcassonneTile, options: AddOptions = {}): boolean {
    checkOptions(options, "options", ["confirm", "tryOnly"]);
    const { confirm = true, tryOnly = false } = options;
    checkBoolean(tryOnly, "tryOnly");
    if (!checkBoolean(confirm, "confirm") && tryOnly) {
      const reason = "tryOnly only checks, and confirm: false checks nothing; use one of them";
      throw new InputError("conflicting-options", reason, { field: "tryOnly" });
    }
    // Adding zero turns -0 into 0.
    const cell = { x: checkInteger(x, "x") + 0, y: checkInteger(y, "y") + 0, tile };
    checkTile(tile, "tile");
    if (confirm && findMisfit(this, x, y, tile)) return false;
    if (!tryOnly) this.#cells.set(cellName(x, y), cell);
    return true;
  }

  /** The tiles of a road after it leaves (x, y) by `side`, up to a gap, its end or a full loop. */
  traceRoadOneDirection(x: number, y: number, side: number): RoadStep[] {
    this.#startOfTrace(x, y, side, "grass+road");
    const steps: RoadStep[] = [];
    let [atX, atY, exit] = [x, y, side];
    do {
      const enter = opposite(exit);
      const next = neighborOf(this, atX, atY, exit);
      if (!next?.edgeHasRoad(enter)) break;
      atX += STEP_X[exit]!;
      atY += STEP_Y[exit]!;
      exit = next.roadGetConnection(enter);
      steps.push([atX, atY, enter, exit]);
    } while (exit !== -1 && !(atX === x && atY === y && exit === side));
    return steps;
  }

  /** The whole road through a side of a tile, travelling towards that side. */
  traceRoad(x: number, y: number, side: number): RoadStep[] {
    const ahead = this.traceRoadOneDirection(x, y, side);
    const last = ahead.at(-1);
    if (last && last[0] === x && last[1] === y && last[3] === side) return ahead;
    const back = this.get(x, y)!.roadGetConnection(side);
    const behind = back === -1 ? [] : this.traceRoadOneDirection(x, y, back);
    return [
      ...behind.reverse().map(([atX, atY, enter, exit]): RoadStep => [atX, atY, exit, enter]),
      [x + 0, y + 0, back, side],
      ...ahead,
    ];
  }

  /** Whether the road through a side of a tile is a loop, or stops on a tile at both ends. */
  isRoadClosed(x: number, y: number, side: number): boolean {
    const road = this.traceRoad(x, y, side);
    const [firstX, firstY, enter] = road[0]!;
    const [lastX, lastY, , exit] = road.at(-1)!;
    if (enter === -1 || exit === -1) return enter === exit;
    const meets = lastX + STEP_X[exit]! === firstX && lastY + STEP_Y[exit]! === firstY;
    return meets && enter === opposite(exit);
  }

  /** Every edge of the city at a side of a tile. It is complete if none of them faces a gap. */
  traceCity(x: number, y: number, side: number): { complete: boolean; edges: CityEdge[] } {
    const edges: CityEdge[] = [];
    const seen = new Set<string>();
    const reach = (tile: CarcassonneTile, atX: number, atY: number, atSide: number) => {
      const { sides } = partAt(tile.cities, atSide)!;
      const key = cellName(atX, atY) + sides[0];
      if (seen.has(key)) return;
      seen.add(key);
      for (const each of sides) edges.push([atX, atY, each]);
    };
    reach(this.#startOfTrace(x, y, side, "city"), x + 0, y + 0, side);
    let complete = true;
    // The list grows as it is read, which makes it the queue of a breadth-first search.
    for (const [atX, atY, out] of edges) {
      const next = neighborOf(this, atX, atY, out);
      if (!next?.edgeHasCity(opposite(out))) complete = false;
      else reach(next, atX + STEP_X[out]!, atY + STEP_Y[out]!, opposite(out));
    }
    return { complete, edges };
  }

  #startOfTrace(x: number, y: number, side: number, expected: Edge): CarcassonneTile {
    const tile = this.get(x, y);
    if (!tile) throw new InputError("empty-cell", `there is no tile at ${cellName(x, y)}`);
    const edge = tile.getEdge(checkSide(side));
    if (edge === expected) return tile;
    const reason = `the ${SIDE_NAMES[side]} side of ${cellName(x, y)} is ${edge}; expected ${expected}`;
    throw new InputError("wrong-edge", reason, { field: "side" });
  }
}
