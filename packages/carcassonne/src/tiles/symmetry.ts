import { type CarcassonneTile, rotated } from "./tile";

const counts = /* @__PURE__ */ new WeakMap<CarcassonneTile, number>();

function shapeOf({ cities, roads, fields, river }: CarcassonneTile): string {
  const touching = fields.map(({ halves, cities: touched }) => [
    halves,
    touched.map((city) => cities[city]!.sides[0]).sort(),
  ]);
  const sorted = (parts: readonly unknown[]) => parts.map((part) => JSON.stringify(part)).sort();
  return [sorted(cities), sorted(roads), sorted(touching), river].join(";");
}

/** After how many quarter turns a tile plays as it did: 1, 2 or 4. */
export function distinctRotations(tile: CarcassonneTile): number {
  const count =
    counts.get(tile) ??
    [1, 2].find((turns) => shapeOf(rotated(tile, turns)) === shapeOf(tile)) ??
    4;
  counts.set(tile, count);
  return count;
}
