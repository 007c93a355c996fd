// Decides where everything on a tile stands: buildings, symbols, scenery, and the spots of figures.
import { Random } from "@games/internal";
import { partsOf, type TilePart } from "../tiles/parts";
import type { CarcassonneTile } from "../tiles/tile";
import { BADGES } from "./badges";
import { type CityShape, cityShapes } from "./city-shapes";
import { bestOf, distance, distanceTo, type Point, pointOn, samplesOf, TILE } from "./curves";
import { reserve, surveyTile } from "./free-room";
import { putCitySymbols, putGarden, putInn, putTowers, putWayEnds } from "./landmarks";
import { Plot, type Prop, type Scenery } from "./plot";
import { type Ways, waysOf } from "./ways";

const SCENERY: readonly Scenery[] = [
  {
    sprites: [
      "house",
      "house",
      "paleHouse",
      "gabledHouse",
      "gabledHouse",
      "paleGabledHouse",
      "slateHouse",
    ],
    on: "city",
    radius: 5.8,
    most: Infinity,
  },
  { sprites: ["tree", "bush", "tuft", "tuft", "flowers"], on: "field", radius: 7, most: 6 },
];

export interface TilePlan {
  readonly cities: readonly CityShape[];
  readonly ways: Ways;
  /** Buildings and plants, from the back to the front. */
  readonly props: readonly Prop[];
  /** Footpaths from inns to their roads. */
  readonly paths: readonly (readonly [Point, Point])[];
  readonly spots: readonly (TilePart & { readonly at: Point })[];
}

/** The point of a road that is furthest from the rim, and from where it ends or crosses something. */
function roadSpot({ roads, river, hub }: Ways, index: number): Point {
  const crossed = [...roads.filter((_, other) => other !== index), ...(river ? [river] : [])];
  const busy = [...crossed.flatMap(samplesOf), ...(hub ? [hub] : [])];
  const road = roads[index]!;
  const middle = pointOn(road, 0.5);
  return bestOf(samplesOf(road), (point) => {
    const margin = Math.min(...point, TILE - point[0], TILE - point[1]);
    return Math.min(margin + 18, distanceTo(busy, point), 33) - distance(point, middle) / 50;
  })!;
}

function placeSpots(plot: Plot, tile: CarcassonneTile, ways: Ways): TilePlan["spots"] {
  const onRoads = tile.roads.map((_, index) => roadSpot(ways, index));
  // An abbot stands a little aside, and leaves some of the roses in sight.
  const gardens = plot.props
    .filter(({ sprite }) => sprite === "garden")
    .map(({ at: [x, y] }): Point => [x + (x < TILE / 2 ? 7 : -7), y + 3]);
  const pointFor = ({ type, index }: TilePart): Point => {
    if (type === "road") return onRoads[index]!;
    // A monk stands before the nave, and leaves the tower in sight.
    if (type === "monastery") return [ways.hub![0] + 9, ways.hub![1] + 7];
    if (type === "garden") return gardens[0]!;
    // Even in a narrow field, a finger must be able to tell the spot from that of a road or garden.
    const taken = [...onRoads, ...gardens];
    return plot.roomiest(
      (gridPoint) => gridPoint[type] === index && distanceTo(taken, gridPoint.at) > 20,
      24,
    );
  };
  return partsOf(tile).map((part) => ({ ...part, at: pointFor(part) }));
}

function makePlan(tile: CarcassonneTile): TilePlan {
  const cities = cityShapes(tile);
  const ways = waysOf(tile, cities);
  const plot = new Plot(surveyTile(tile, cities, ways));
  putWayEnds(plot, tile, ways);
  putTowers(plot, cities);
  putCitySymbols(plot, tile);
  const paths = tile.roads.flatMap(({ inn }, index) => (inn ? [putInn(plot, ways, index)] : []));
  if (tile.garden) putGarden(plot);
  const spots = placeSpots(plot, tile, ways);

  // The scenery is seeded by the tile's own spots, so it is the same in every picture.
  let seed = 0;
  for (const { type, at } of spots) {
    seed = (seed * 31 + Math.round(at[0] * 101 + at[1])) % 1e9;
    if (type !== "road") reserve(plot.grid, at, type === "city" ? 2 : 7);
  }
  const random = new Random(seed);
  for (const scenery of SCENERY) plot.scatter(scenery, random);
  // No roof may hide a badge.
  const depthOf = ({ sprite, at }: Prop) => at[1] + (BADGES.includes(sprite) ? TILE : 0);
  return { cities, ways, props: plot.props.sort((a, b) => depthOf(a) - depthOf(b)), paths, spots };
}

// By content, as every call of `rotate` makes a new tile.
const plans = /* @__PURE__ */ new Map<string, TilePlan>();

export function planOf(tile: CarcassonneTile): TilePlan {
  const key = JSON.stringify(tile);
  if (!plans.has(key)) plans.set(key, makePlan(tile));
  return plans.get(key)!;
}
