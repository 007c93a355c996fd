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
  /** One part for each separate city on the tile. */
  readonly cities: readonly CityPart[];
  /** One part for each separate road on the tile. */
  readonly roads: readonly RoadPart[];
  /** One part for each separate field on the tile. */
  readonly fields: readonly FieldPart[];
  /** Whether the tile shows a monastery. */
  readonly monastery: boolean;
  /** Present where the tile shows a garden. */
  readonly garden?: true;
  /** The sides that the river reaches. */
  readonly river: readonly number[];
  /** Whether a river with one side rises here. Otherwise it ends in a lake. */
  readonly spring?: true;
}

/** What a figure can stand on. */
export type FeatureType = "road" | "city" | "monastery" | "garden" | "field";

/** What earns points without being a feature. */
export type AwardType = "goods";

/** The base game or an expansion. A game has at most one of `river` and `river-2021`. */
export type SetName =
  "base" | "river" | "river-2021" | "inns-cathedrals" | "traders-builders" | "abbot";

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
  readonly line?: number | undefined;
}

/** An ordinary meeple, or a figure of an expansion. */
export type FigureName = "meeple" | "big" | "pig" | "builder" | "abbot";

/** A turn: a placement of the tile in hand, and perhaps a figure on it. */
export interface Move extends Placement {
  /** The id of the tile's kind. If given, it must be the tile in hand. */
  readonly tile?: string | undefined;
  /** Where the figure goes on the tile as it lies: `M`, `G`, or such as `C0`, `R1` or `F4`. */
  readonly spot?: string | undefined;
  /** What goes on the spot; a meeple by default. */
  readonly figure?: FigureName | undefined;
  /** Takes the player's abbot back and scores it, instead of placing a figure. */
  readonly recall?: boolean | undefined;
}

/** A move that names its tile, as records and bots give it. */
export interface TileMove extends Move {
  readonly tile: string;
}

/** A tile that fitted nowhere and left the game. */
export interface Discard {
  readonly discard: string;
}

/** A player's leaving of a game. It is not a move, and has no number. */
export interface Resignation {
  readonly player: number;
  /** How many moves had been made, discards included. */
  readonly afterMove: number;
}

/** What came of `game.draw`. */
export interface Draw {
  /** The id of the kind that was drawn. */
  readonly tile: string;
  /** Whether it fitted nowhere and left the game, so that the same player draws again. */
  readonly discarded: boolean;
}

/** Where editions and tournaments differ. */
export interface Rules {
  /** The points for a completed city of two tiles: 4 by default, or 2 as in older editions. */
  readonly twoTileCity?: 2 | 4 | undefined;
  /** With `false`, no figure may go in a field, as in a first game. */
  readonly farmers?: boolean | undefined;
  /**
   * What becomes of the usual start tile, a D, when a spring starts the game: it is `removed` as the
   * printed rules have it (the default), or `kept` in the deck. A record of the set `river` without
   * this key keeps it.
   */
  readonly riverStartTile?: "kept" | "removed" | undefined;
  /** Whether a tie for first place is `shared` (the default), or the player who began loses it. */
  readonly tie?: "shared" | "starter-loses" | undefined;
  /**
   * What an unfinished road with an inn, or city with a cathedral, scores at the end: `zero` (the
   * default), or the same as a `plain` one, as in the edition of 2025.
   */
  readonly innsAtEnd?: "zero" | "plain" | undefined;
}

/** Every rule, with its default where none was given. */
export type RulesInForce = { readonly [Name in keyof Rules]-?: NonNullable<Rules[Name]> };

/** Whether a game deals its own tiles, or is told with `game.draw` what was drawn at a table. */
export type Draws = "shuffled" | "manual";

/** How a game is set up. */
export interface GameOptions {
  /** 2 to 6; by default as many as `names`, or 2. */
  readonly players?: number | undefined;
  /** `base` and any expansions; only `base` by default. */
  readonly sets?: readonly SetName[] | undefined;
  /** The choices where editions and tournaments differ; each has a default. */
  readonly rules?: Rules | undefined;
  /** Any safe integer, which fixes the order of the tiles. Without it, a new game gets a fresh deck. */
  readonly seed?: number | undefined;
  /** One for each player. */
  readonly names?: readonly string[] | undefined;
  /** Kinds of your own, added to the sets. A spring or a lake takes the place of the set's. */
  readonly tiles?: readonly KindDescription[] | undefined;
  /** `shuffled` by default. */
  readonly draws?: Draws | undefined;
}

/** A whole or unfinished game, as plain JSON. */
export interface GameRecord extends GameOptions {
  readonly format: "carcassonne-record";
  readonly version: 1;
  readonly players: number;
  readonly sets: readonly SetName[];
  readonly moves: readonly (TileMove | Discard)[];
  /** Who resigned and when, in order. */
  readonly resignations?: readonly Resignation[] | undefined;
  /** The remaining tiles in drawing order. Without it they are shuffled from `seed`, or from 0. */
  readonly deck?: readonly string[] | undefined;
  /** The kind that has been drawn and not yet placed, in a record with no `deck`. */
  readonly tileInHand?: string | undefined;
  /** Whether the game was ended with `finish()`, before its tiles ran out. */
  readonly finished?: boolean | undefined;
}

/** Points that one player got for one feature, or for having the most of some goods. */
export interface ScoringEvent {
  /** The move that brought it about, from 1. */
  readonly move: number;
  /** The player, from 0. */
  readonly player: number;
  readonly points: number;
  readonly type: FeatureType | AwardType;
  /** Whether it belongs to the scoring at the end of the game. */
  readonly final: boolean;
  /** The feature's tiles; for a monastery or garden, its neighbours too. */
  readonly cells: readonly Coords[];
  /** Why, such as `completed city of 3 tiles and 1 pennant, 2 each`. */
  readonly reason: string;
}

/** One part of one tile on the board. */
export interface BoardSpot {
  readonly x: number;
  readonly y: number;
  readonly spot: string;
}

/** A figure on the board. */
export interface PlacedFigure extends BoardSpot {
  readonly figure: FigureName;
  readonly player: number;
}

/** A whole road, city, monastery, garden or field, as it stands. */
export interface Feature {
  readonly type: FeatureType;
  /** Its tiles; for a monastery or garden, its neighbours too. */
  readonly cells: readonly Coords[];
  /** Its part of each tile, in the order in which they were laid. */
  readonly spots: readonly BoardSpot[];
  /** A field never is. */
  readonly complete: boolean;
  /** The sides by which it reaches an empty cell. */
  readonly openEdges: readonly CityEdge[];
  readonly figures: readonly PlacedFigure[];
  /** The players with the most meeples on it. Those of a completed feature have gone home. */
  readonly owners: readonly number[];
  /** What it is worth if the game ends now, or was worth when it was completed, with no pig. */
  readonly points: number;
  /**
   * What it is worth if completed with just one plain tile in each empty cell that it needs. For a
   * field, what it is worth if all its cities are completed.
   */
  readonly pointsIfCompleted: number;
  /** What it pays each player if the game ends now, pigs included. */
  readonly payouts: readonly number[];
  /** For a field, the cities that it touches, as indexes into `game.features`. */
  readonly cities?: readonly number[];
}

/** What a player holds: figures not on the board, and goods. Only the sets in play add keys. */
export type Supply = { readonly meeple: number } & {
  readonly [Name in FigureName | Goods]?: number;
};
