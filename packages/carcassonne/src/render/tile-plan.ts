// Decides where everything on a tile stands: buildings, symbols, scenery, and the spots of figures.
import { Random } from "@games/internal";
import { partsOf, type TilePart } from "../tiles/parts";
import type { CarcassonneTile } from "../tiles/tile";
import { type CityShape, cityShapes } from "./city-shapes";
import { bestOf, CENTER, distance, distanceTo, type Point, pointOn, samplesOf } from "./curves";
import { HOUSES, PLANTS, type SpriteName } from "./sprites";
import { reserve, type Site, surveyTile } from "./survey";
import { type Ways, waysOf } from "./ways";

export interface Prop {
  readonly sprite: SpriteName;
  readonly at: Point;
}

export interface TilePlan {
  readonly cities: readonly CityShape[];
  readonly ways: Ways;
  /** Buildings and plants, from the back to the front. */
  readonly props: readonly Prop[];
  /** Footpaths from inns to their roads. */
  readonly paths: readonly (readonly [Point, Point])[];
  readonly spots: readonly (TilePart & { readonly at: Point })[];
}

/** Things being set down on a tile, each taking some of its room. */
class Scene {
  readonly props: Prop[] = [];

  constructor(readonly sites: readonly Site[]) {}

  put(sprite: SpriteName, at: Point, radius: number): void {
    this.props.push({ sprite, at });
    reserve(this.sites, at, radius);
  }

  /** The site with the most room among some, and of equals the one that `prefer` rates highest. */
  roomiest(isAllowed: (site: Site) => boolean, enough: number, prefer: (site: Site) => number) {
    const rate = (site: Site) => Math.min(site.room, site.margin, enough) + prefer(site) / 50;
    return bestOf(this.sites.filter(isAllowed), rate)?.at ?? CENTER;
  }

  /** Fills free room at random. */
  scatter(
    sprites: readonly SpriteName[],
    sites: Site[],
    radius: number,
    most: number,
    random: Random,
  ) {
    let count = 0;
    for (const { at, room, margin } of random.shuffle(sites.filter(({ room }) => room >= radius))) {
      if (room < radius || margin < radius || count++ >= most) continue;
      const nudged: Point = [at[0] + random.next() - 0.5, at[1] + random.next() - 0.5];
      this.put(sprites[random.below(sprites.length)]!, nudged, radius + 1);
    }
  }
}

const central = ({ at }: Site) => -distance(at, CENTER);

function putLandmarks(
  scene: Scene,
  tile: CarcassonneTile,
  cities: readonly CityShape[],
  ways: Ways,
) {
  const { hub, gates, roads, lake } = ways;
  if (lake) scene.put("boat", lake, 0);
  if (hub) scene.put(tile.monastery ? "monastery" : "village", hub, tile.monastery ? 22 : 12);
  for (const gate of gates) scene.put("gate", gate, 6);
  for (const { curve } of cities.flatMap(({ walls }) => walls)) {
    for (const tower of [pointOn(curve, 0.31), pointOn(curve, 0.69)]) {
      const built = scene.props.map(({ at }) => at);
      if (distanceTo(built, tower) > 17) scene.put("tower", tower, 3);
    }
  }
  tile.cities.forEach(({ sides, pennant, cathedral, goods }, index) => {
    const isWithin = ({ city }: Site) => city === index;
    const [church, radius] =
      sides.length > 2 ? (["cathedral", 25] as const) : (["smallCathedral", 12] as const);
    if (cathedral) scene.put(church, scene.roomiest(isWithin, radius, central), radius);
    for (const symbol of [pennant && ("pennant" as const), goods]) {
      if (symbol)
        scene.put(
          symbol,
          scene.roomiest(isWithin, 11, (site) => -central(site)),
          10,
        );
    }
  });
  return tile.roads.flatMap(({ inn }, index): [Point, Point][] => {
    if (!inn) return [];
    const road = samplesOf(roads[index]!);
    const isBeside = ({ at, field, margin }: Site) =>
      field >= 0 && margin > 15 && distanceTo(road, at) < 23;
    const others = roads.filter((_, other) => other !== index).flatMap(samplesOf);
    const at = scene.roomiest(
      isBeside,
      14,
      (site) => Math.min(50, distanceTo(others, site.at)) + central(site) / 2,
    );
    scene.put("inn", at, 14);
    return [[at, bestOf(road, (point) => -distance(point, at))!]];
  });
}

/** The point of a road that is furthest from the rim, and from where it ends or crosses something. */
function roadSpot({ roads, river, hub }: Ways, index: number): Point {
  const crossed = [...roads.filter((_, other) => other !== index), ...(river ? [river] : [])];
  const busy = [...crossed.flatMap(samplesOf), ...(hub ? [hub] : [])];
  const road = roads[index]!;
  const middle = pointOn(road, 0.5);
  return bestOf(samplesOf(road), (point) => {
    const margin = Math.min(...point, 100 - point[0], 100 - point[1]);
    return Math.min(margin + 18, distanceTo(busy, point), 33) - distance(point, middle) / 50;
  })!;
}

function placeSpots(scene: Scene, tile: CarcassonneTile, ways: Ways): TilePlan["spots"] {
  const onRoads = tile.roads.map((_, index) => roadSpot(ways, index));
  // Even in a narrow field, a finger must be able to tell the spot from that of the road.
  const isApart = ({ at }: Site) => distanceTo(onRoads, at) > 20;
  return partsOf(tile).map((part) => {
    const { type, index } = part;
    if (type === "road") return { ...part, at: onRoads[index]! };
    // A monk stands before the nave, and leaves the tower in sight.
    if (type === "monastery") return { ...part, at: [ways.hub![0] + 9, ways.hub![1] + 7] };
    return {
      ...part,
      at: scene.roomiest((site) => site[type] === index && isApart(site), 24, central),
    };
  });
}

function makePlan(tile: CarcassonneTile): TilePlan {
  const cities = cityShapes(tile);
  const ways = waysOf(tile, cities);
  const scene = new Scene(surveyTile(tile, cities, ways));
  const paths = putLandmarks(scene, tile, cities, ways);
  const spots = placeSpots(scene, tile, ways);

  // The scenery depends on the tile alone, so it is the same in every picture.
  const random = new Random(
    spots.reduce((seed, { at }) => (seed * 31 + Math.round(at[0] * 101 + at[1])) % 1e9, 0),
  );
  for (const { type, at } of spots)
    if (type !== "road") reserve(scene.sites, at, type === "city" ? 2 : 7);
  scene.scatter(
    HOUSES,
    scene.sites.filter(({ city }) => city >= 0),
    5.8,
    Infinity,
    random,
  );
  scene.scatter(
    PLANTS,
    scene.sites.filter(({ field }) => field >= 0),
    7,
    6,
    random,
  );
  return { cities, ways, props: scene.props.sort((a, b) => a.at[1] - b.at[1]), paths, spots };
}

// By content, as every call of `rotate` makes a new tile.
const plans = /* @__PURE__ */ new Map<string, TilePlan>();

export function planOf(tile: CarcassonneTile): TilePlan {
  const key = JSON.stringify(tile);
  if (!plans.has(key)) plans.set(key, makePlan(tile));
  return plans.get(key)!;
}
