import { checkArray, checkInteger, checkObject } from "@games/internal";
import { findTile } from "../sets/sets";
import { type CellKey, cellKey, checkRotation, formatCell } from "../tiles/sides";
import { rotated } from "../tiles/tile";
import type { Coords, MapPlacement } from "../types";
import { CarcassonneMap, isClosed } from "./map";
import { findMisfit, type Misfit } from "./misfit";

/** A whole road or city on a map. */
export interface MapFeature {
  /** A cell and a side from which it can be traced. */
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** The number of distinct tiles. */
  readonly size: number;
  readonly closed: boolean;
  readonly cells: readonly Coords[];
}

/** What `checkMap` finds. */
export interface MapCheck {
  /** The start tile and the placements, up to the first that does not fit. */
  readonly map: CarcassonneMap;
  readonly misfit?: MapPlacement & Misfit;
  readonly roads: readonly MapFeature[];
  readonly cities: readonly MapFeature[];
}

function trace(map: CarcassonneMap, type: "roads" | "cities", x: number, y: number, side: number) {
  if (type === "roads") {
    const steps = map.traceRoad(x, y, side);
    return { closed: isClosed(steps), steps };
  }
  const { complete, edges } = map.traceCity(x, y, side);
  return { closed: complete, steps: edges };
}

function listFeatures(map: CarcassonneMap, type: "roads" | "cities"): MapFeature[] {
  const features: MapFeature[] = [];
  /** By cell: the last feature that passed, above a bit for each side that any has passed. */
  const visits = new Map<CellKey, number>();
  for (const [x, y] of map.getAllCoords()) {
    for (const { sides } of map.get(x, y)![type]) {
      const side = sides[0]!;
      if ((visits.get(cellKey(x, y)) ?? 0) & (1 << side)) continue;
      const { closed, steps } = trace(map, type, x, y, side);
      const cells: Coords[] = [];
      const number = features.length + 1;
      for (const [atX, atY, ...passed] of steps) {
        const visit = visits.get(cellKey(atX, atY)) ?? 0;
        if (visit >> 4 !== number) cells.push([atX, atY]);
        const bits = passed.reduce((all, each) => (each < 0 ? all : all | (1 << each)), visit & 15);
        visits.set(cellKey(atX, atY), (number << 4) | bits);
      }
      // A copy has no spare room, which a list of one or two cells would mostly be.
      features.push({ x, y, side, size: cells.length, closed, cells: cells.slice() });
    }
  }
  return features;
}

function layTiles(map: CarcassonneMap, placements: readonly MapPlacement[]): MapCheck["misfit"] {
  for (const [index, placement] of placements.entries()) {
    const { tile: name, x, y, rotation, line } = checkObject(placement, `placements[${index}]`);
    if (line !== undefined) checkInteger(line, `placements[${index}].line`);
    const tile = rotated(findTile(name, { line, field: "tile" }).tile, checkRotation(rotation));
    if (map.add(x, y, tile)) continue;
    const misfit = findMisfit(map, x, y, tile)!;
    const reason = `${name} does not fit at ${formatCell(x, y)} with rotation ${rotation}: ${misfit.reason}`;
    return { ...placement, ...misfit, reason };
  }
  return undefined;
}

/**
 * Lays tiles beside the start tile until one does not fit, and lists the roads and cities.
 *
 * @param placements In the order of laying, without the start tile, as `parsePlacements` gives
 *   them.
 */
export function checkMap(placements: readonly MapPlacement[]): MapCheck {
  const map = new CarcassonneMap();
  const misfit = layTiles(map, checkArray(placements, "placements"));
  const [roads, cities] = [listFeatures(map, "roads"), listFeatures(map, "cities")];
  return { map, ...(misfit && { misfit }), roads, cities };
}
