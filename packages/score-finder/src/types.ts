import type { OnProgress } from "@games/internal";

/** A way of scoring a World Archery target face. */
export type Scoring = "outer-ten" | "inner-ten" | "x-eleven" | "five-zone";

/** A target face. Without sizes, its rings are taken as evenly spaced. */
export interface Face {
  /** What to call it in summaries and pictures. */
  readonly name?: string | undefined;
  /** What each ring but the X is worth, from the centre out: whole numbers that never rise. */
  readonly values: readonly number[];
  /** What an X is worth: the first value by default, or null on a face with no X. */
  readonly xValue?: number | null | undefined;
  /** The outer diameter of each ring in `values`. */
  readonly diametersMm?: readonly number[] | undefined;
  /** The diameter of the X; half of the first ring's by default. */
  readonly xDiameterMm?: number | undefined;
  /** The diameter of the arrow or bullet: 5.5 by default. It needs `diametersMm`. */
  readonly projectileMm?: number | undefined;
}

/** A built-in face. */
export interface NamedFace extends Face {
  readonly name: string;
  /** Its name in full. */
  readonly title: string;
  readonly xValue: number | null;
  /** The ways in which it can be scored. */
  readonly scorings: readonly Scoring[];
}

/** The shots of a round at one distance, on a `target` or on rings with `values` and sizes. */
export interface Pass {
  readonly shots: number;
  /** The distance in metres, which a handicap needs. */
  readonly distanceM?: number | undefined;
  /** A face, or the name of one. */
  readonly target?: string | Face | undefined;
  readonly scoring?: Scoring | undefined;
  /** Instead of `target`: what each ring is worth, from the centre out, on a face with no X. */
  readonly values?: readonly number[] | undefined;
  /** The outer diameter of each ring in `values`. */
  readonly diametersMm?: readonly number[] | undefined;
  /** The arrow's diameter for a handicap: 5.5 by default, or 9.3 if the round is `indoor`. */
  readonly arrowMm?: number | undefined;
}

/** A set number of shots at set distances. */
export interface Round {
  readonly name?: string | undefined;
  /** Handicaps take a thicker arrow indoors. */
  readonly indoor?: boolean | undefined;
  readonly passes: readonly Pass[];
}

/** A pass of a built-in round. */
export interface NamedPass extends Pass {
  readonly target: string;
  readonly scoring: Scoring;
}

/** A built-in round. */
export interface NamedRound extends Round {
  readonly name: string;
  /** Its name in full. */
  readonly title: string;
  readonly passes: readonly NamedPass[];
}

/** Limits on a number of shots, both included. A missing end is open. */
export interface Limits {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

/** Limits on one ring, or on a run of neighbours that starts at the centre or ends at the edge. */
export interface Bound extends Limits {
  /** Column labels, such as `["X", "10"]`. */
  readonly rings: readonly string[];
}

/** What is known about a result. */
export interface Query {
  /** The total. */
  readonly score: number;
  /** How many shots were Xs; any number if left out. */
  readonly xCount?: number | undefined;
  /** How many shots were fired. A `round` supplies it. */
  readonly shots?: number | undefined;
  /** A face, or the name of one: `"ten-ring"` by default. */
  readonly target?: string | Face | undefined;
  /** How the face is scored: `"outer-ten"` by default. */
  readonly scoring?: Scoring | undefined;
  /** A round, or the name of one, which supplies `shots`, `target` and `scoring`. */
  readonly round?: string | Round | undefined;
  /** How many shots missed: none by default, and `{}` for any number. */
  readonly misses?: Limits | undefined;
  /** What else is known of the rings. */
  readonly bounds?: readonly Bound[] | undefined;
}

/** How many shots lie in each column: `[X, …rings, miss]`. The X is not counted in the first ring. */
export type Scorecard = number[];

/** How `bytes` writes a list. */
export interface BytesOptions {
  /** CSV with a header (the default), a JSON array a line, or aligned columns with a header. */
  readonly format?: "csv" | "jsonl" | "table" | undefined;
  /** Saves a copy: each block is then valid only until the next is asked for. */
  readonly reuseBuffer?: boolean | undefined;
  /** Called after each block with the rows written so far. */
  readonly onProgress?: OnProgress | undefined;
}

/** How `sample` draws. */
export interface SampleOptions {
  /** The same seed draws the same cards: 0 by default. */
  readonly seed?: number | undefined;
}

/** A lazy list of cards: fewest misses first, then most Xs, then most of each ring in turn. */
export interface ScorecardList extends Iterable<Scorecard> {
  /** The label of each column: `X`, each value, then `M`. Repeated values are `9a`, `9b`. */
  readonly columns: readonly string[];
  /** How many cards there are, exactly. */
  readonly count: bigint;
  /** The card at a rank, from 0, or undefined outside the list. */
  at(rank: number | bigint): Scorecard | undefined;
  /** The rank of a card, or undefined if it is not in the list. */
  rankOf(card: ArrayLike<number>): bigint | undefined;
  /** The cards from rank `start` up to, but without, `end`. Its own ranks start at 0. */
  slice(start?: number | bigint, end?: number | bigint): ScorecardList;
  /** `size` independent draws, with every card as likely as any other. The seed is 0 by default. */
  sample(size: number, options?: SampleOptions): Scorecard[];
  /** The fastest way through the list. The one row is reused: copy it to keep or change it. */
  visit(callback: (row: Readonly<Uint16Array>) => void): void;
  /** The list as text, in blocks of whole rows. */
  bytes(options?: BytesOptions): IterableIterator<Uint8Array<ArrayBuffer>>;
}

/** Every card that answers a query. */
export interface Scorecards extends ScorecardList {
  /** How many ordered sequences of shots give these cards, exactly. Worked out on first use. */
  readonly sequenceCount: bigint;
}

/** How many shots a ring probably holds. */
export interface RingEstimate {
  /** The column's label. */
  readonly ring: string;
  /** The mean count. */
  readonly expected: number;
  /** The 5% quantile of the count. */
  readonly low: number;
  /** The 95% quantile of the count. */
  readonly high: number;
}

/** A card, with its share of the probability among those that the query allows. */
export interface LikelyCard {
  readonly card: Scorecard;
  readonly probability: number;
}

/** What probably happened. If no card answers the query, `rings` and `top` are empty. */
export interface Likely {
  /** The fitted spread, √2 times the deviation along one axis; null if no card answers. */
  readonly sigma: number | null;
  /** The unit of `sigma`. */
  readonly unit: "mm" | "ring widths";
  /** An estimate for each column. */
  readonly rings: readonly RingEstimate[];
  /** The most probable cards, from the first down. */
  readonly top: readonly LikelyCard[];
  /** Sentences to show with the result: its miss rule, and how far to trust it. */
  readonly notes: readonly string[];
  /** The query that it answers. */
  readonly query: Query;
}
