// Works out a tile's fields from what divides them. The rim is counted in twelve points, three a
// side: its first half, its middle and its second half. A barrier is the sides that it joins.
import type { FieldPart, TileLayout } from "../types";

type Dividers = Omit<TileLayout, "fields">;

const middleOf = (side: number) => side * 3 + 1;
const pointOf = (half: number) => (half >> 1) * 3 + (half & 1) * 2;

function separates(barrier: readonly number[], a: number, b: number): boolean {
  const between = barrier.filter((side) => middleOf(side) > a !== middleOf(side) > b);
  return between.length > 0 && between.length < barrier.length;
}

/** The sides of the roads that end on the tile. */
export function roadEnds({ roads }: Pick<TileLayout, "roads">): number[] {
  return roads.flatMap(({ sides }) => (sides.length === 1 ? sides : []));
}

/**
 * Roads end at the monastery, at a crossroads of three or more, or else at the first city. A spring
 * or a lake reaches up to any road.
 */
function barriersOf(tile: Dividers): (readonly number[])[] {
  const ends = roadEnds(tile);
  const gate = tile.monastery || ends.length > 2 ? [] : (tile.cities[0]?.sides ?? []);
  // A city of several sides has a gate for each road; anywhere else the roads meet first.
  const meeting = gate.length > 1 ? ends.map((side) => [side]) : [ends];
  return [
    ...tile.cities.map(({ sides }) => sides),
    ...tile.roads.map(({ sides }) => (tile.river.length === 1 ? [...sides, ...tile.river] : sides)),
    tile.river,
    ...meeting.map((sides) => (sides.length > 0 ? [...sides, ...gate, ...tile.river] : [])),
  ];
}

/** The half sides that are not city. */
export function openHalves({ cities }: Pick<TileLayout, "cities">): number[] {
  const isOpen = (half: number) => !cities.some(({ sides }) => sides.includes(half >> 1));
  return [0, 1, 2, 3, 4, 5, 6, 7].filter(isOpen);
}

export function deriveFields(tile: Dividers): FieldPart[] {
  const barriers = barriersOf(tile);
  const reaches = (from: number, to: number, through: readonly number[] = []) =>
    barriers
      .map((barrier) => barrier.filter((side) => !through.includes(side)))
      .every((barrier) => !separates(barrier, from, to));
  // A road or river may cross a city, so a field can lie beside one of its sides and not another.
  const citiesSeenFrom = (point: number) =>
    tile.cities.flatMap(({ sides }, index) =>
      sides.some((side) => reaches(point, middleOf(side), sides)) ? [index] : [],
    );

  const fields: { halves: number[]; cities: number[] }[] = [];
  for (const half of openHalves(tile)) {
    const field = fields.find(({ halves }) => reaches(pointOf(halves[0]!), pointOf(half)));
    if (field) field.halves.push(half);
    else fields.push({ halves: [half], cities: citiesSeenFrom(pointOf(half)) });
  }
  const everyCity = tile.cities.map((_, index) => index);
  const isShutIn = (city: number) => !fields.some(({ cities }) => cities.includes(city));
  if (everyCity.length > 1 && everyCity.some(isShutIn)) {
    fields.push({ halves: [], cities: everyCity });
  }
  return fields;
}
