import { deepFreeze, InputError, show } from "@games/internal";
import type { CityPart, Edge, FieldPart, RoadPart, TileLayout } from "../types";
import { ascending, readDescription, writeDescription } from "./description";
import { roadEnds } from "./fields";
import { checkSide, SIDE_NAMES } from "./sides";

/** The part that reaches a side, if any. */
export function partAt<Part extends CityPart | RoadPart>(parts: readonly Part[], side: number) {
  // Plain loops, since `find` and `includes` are several times slower on frozen lists.
  for (let part = 0; part < parts.length; part++) {
    const { sides } = parts[part]!;
    for (let at = 0; at < sides.length; at++) if (sides[at] === side) return parts[part];
  }
  return undefined;
}

/** An immutable tile, as it lies. It knows what is on it, and never which kind it is. */
export class CarcassonneTile implements TileLayout {
  declare readonly cities: readonly CityPart[];
  declare readonly roads: readonly RoadPart[];
  declare readonly fields: readonly FieldPart[];
  declare readonly monastery: boolean;
  declare readonly garden?: true;
  declare readonly river: readonly number[];
  declare readonly spring?: true;

  /**
   * @param description The tile's parts, with commas between: `city SIDES` (then any of `pennant`,
   * `cathedral`, and `wine`, `grain` or `cloth`), `road SIDES` (then `inn`), `river SIDES` (then
   * `spring`), and `monastery` or `garden`. The fields follow from these, unless each is
   * listed as `field HALVES by SIDES`.
   * @example
   * new CarcassonneTile("city NW pennant, road ES").getEdge(E); // => "grass+road"
   */
  constructor(description: string) {
    deepFreeze(Object.assign(this, readDescription(description)));
  }

  /**
   * What meets a side.
   *
   * @param side 0 to 3, or `N`, `E`, `S` or `W`.
   */
  getEdge(side: number): Edge {
    if (this.edgeHasCity(side)) return "city";
    if (this.edgeHasRoad(side)) return "grass+road";
    return this.river.includes(side) ? "grass+river" : "grass";
  }

  /**
   * Whether a road reaches a side.
   *
   * @param side 0 to 3, or `N`, `E`, `S` or `W`.
   */
  edgeHasRoad(side: number): boolean {
    return partAt(this.roads, checkSide(side)) !== undefined;
  }

  /**
   * Whether a side is city.
   *
   * @param side 0 to 3, or `N`, `E`, `S` or `W`.
   */
  edgeHasCity(side: number): boolean {
    return partAt(this.cities, checkSide(side)) !== undefined;
  }

  /** Whether three or more roads end on the tile. */
  hasCrossroads(): boolean {
    return roadEnds(this).length >= 3;
  }

  /**
   * The other side of the road at `side`, or -1 if it ends on the tile. Throws if there is none.
   *
   * @param side 0 to 3, or `N`, `E`, `S` or `W`.
   */
  roadGetConnection(side: number): number {
    const road = partAt(this.roads, checkSide(side));
    if (road) return (road.sides[0] === side ? road.sides[1] : road.sides[0]) ?? -1;
    const reason = `the ${SIDE_NAMES[side]} side is ${this.getEdge(side)}; expected a road`;
    throw new InputError("wrong-edge", reason, { field: "side" });
  }

  /**
   * Whether both sides belong to one city on this tile.
   *
   * @param a A side: 0 to 3, or `N`, `E`, `S` or `W`.
   * @param b Another side, or the same.
   */
  cityConnects(a: number, b: number): boolean {
    checkSide(b);
    return partAt(this.cities, checkSide(a))?.sides.includes(b) ?? false;
  }

  /** A new tile, a quarter turn clockwise. Its parts keep their order. */
  rotate(): CarcassonneTile {
    const turn = (sides: readonly number[]) => ascending(sides.map((side) => (side + 1) % 4));
    const layout: TileLayout = {
      cities: this.cities.map((city) => ({ ...city, sides: turn(city.sides) })),
      roads: this.roads.map((road) => ({ ...road, sides: turn(road.sides) })),
      fields: this.fields.map(({ halves, cities }) => ({
        halves: ascending(halves.map((half) => (half + 2) % 8)),
        cities,
      })),
      monastery: this.monastery,
      ...(this.garden && { garden: true }),
      river: turn(this.river),
      ...(this.spring && { spring: true }),
    };
    return deepFreeze(Object.assign(Object.create(CarcassonneTile.prototype), layout));
  }

  /** The description from which the constructor makes this tile. */
  toString(): string {
    return writeDescription(this);
  }
}

export function checkTile(tile: unknown, field: string): CarcassonneTile {
  if (tile instanceof CarcassonneTile) return tile;
  const reason = `${field} is ${show(tile)}; expected a CarcassonneTile, such as tile01`;
  throw new InputError("wrong-type", reason, { field });
}

const rotationsOf = /* @__PURE__ */ new WeakMap<CarcassonneTile, CarcassonneTile[]>();

/** The tile after some quarter turns, shared between callers. */
export function rotated(tile: CarcassonneTile, rotation: number): CarcassonneTile {
  const rotations = rotationsOf.get(tile) ?? [tile];
  rotationsOf.set(tile, rotations);
  while (rotations.length <= rotation) rotations.push(rotations.at(-1)!.rotate());
  return rotations[rotation]!;
}
