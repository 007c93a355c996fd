/** What meets a side of a tile. */
export type Edge = "grass" | "grass+road" | "grass+river" | "city";

/** A cell of the board; x grows east and y north. */
export type Coords = [x: number, y: number];

/** One tile of a road, with the sides by which the road enters and leaves; -1 where it ends. */
export type RoadStep = [x: number, y: number, enter: number, exit: number];

/** One side of one tile of a city. */
export type CityEdge = [x: number, y: number, side: number];

/** What a city can hold in Traders & Builders. */
export type Goods = "wine" | "grain" | "cloth";

/** The part of a city that lies on one tile. */
export interface CityPart {
  readonly sides: readonly number[];
  readonly pennant?: true;
  readonly cathedral?: true;
  readonly goods?: Goods;
}

/** The part of a road that lies on one tile. With one side, the road ends there. */
export interface RoadPart {
  readonly sides: readonly number[];
  readonly inn?: true;
}

/** The part of a field that lies on one tile. */
export interface FieldPart {
  /** The half sides that it reaches: 0 to 7, clockwise from the west half of the north side. */
  readonly halves: readonly number[];
  /** The cities that it touches, as indexes into the tile's `cities`. */
  readonly cities: readonly number[];
}

/** Everything that is on a tile. */
export interface TileLayout {
  readonly cities: readonly CityPart[];
  readonly roads: readonly RoadPart[];
  readonly fields: readonly FieldPart[];
  readonly monastery: boolean;
  /** The sides that the river reaches. */
  readonly river: readonly number[];
}

/** What a figure can stand on. */
export type FeatureType = "road" | "city" | "monastery" | "field";

/** The base game or an expansion. */
export type SetName = "base" | "river" | "inns-cathedrals" | "traders-builders";

/** A kind of tile as it is written down: `{ id: "ford", count: 2, description: "road NS" }`. */
export interface KindDescription {
  readonly id: string;
  readonly count: number;
  /** What `new CarcassonneTile` takes. */
  readonly description: string;
}

/** Where a tile goes, and how it is turned. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  /** Quarter turns clockwise, 0 to 3. */
  readonly rotation: number;
}

/** A row of a map file. */
export interface MapPlacement extends Placement {
  /** `tile01` to `tile16`, or the id of a kind such as `D` or `inns-03`. */
  readonly tile: string;
  /** The line of the file that it came from. */
  readonly line?: number;
}
