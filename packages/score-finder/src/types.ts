/** The ways of scoring a face: `decimal` is for ISSF faces, and the others for World Archery's. */
export const scorings = /* @__PURE__ */ Object.freeze([
  "outer-ten",
  "inner-ten",
  "x-eleven",
  "five-zone",
  "decimal",
] as const);

/** A way of scoring a face. */
export type Scoring = (typeof scorings)[number];

/** A count that a results sheet may print beside a score, by its field in a query. */
export type CountName = "hits" | "tens" | "golds" | "nines" | "xCount";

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
  /** The diameter of the X; half of the first ring's by default. It is negative for a dot that the hole must cover. */
  readonly xDiameterMm?: number | undefined;
  /** The diameter of the arrow or bullet: 5.5 by default. It needs `diametersMm`. */
  readonly projectileMm?: number | undefined;
  /** For oblong rings, with straight sides and round ends: height over width. Diameters are then widths. */
  readonly heightRatio?: number | undefined;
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
  /** The arrow's diameter: 5.5 by default, or 9.3 if the round is `indoor`. */
  readonly arrowMm?: number | undefined;
  /** Its name in a course of stages, such as `slow fire`. Such a course has no handicap. */
  readonly stage?: string | undefined;
  /** The subtotal that it counts towards, in each way that sheets divide the course: `["match 5", "match 5A"]`. */
  readonly partOf?: readonly string[] | undefined;
  /** How wide its group usually is against the other passes', distance aside: 1 by default. */
  readonly spread?: number | undefined;
}

/** A set number of shots at set distances. */
export interface Round {
  readonly name?: string | undefined;
  /** Arrows are taken to be thicker indoors. */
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
  /** The total, which has up to one decimal under decimal scoring. */
  readonly score: number;
  /** How many shots were Xs; any number if left out. */
  readonly xCount?: number | undefined;
  /** How many shots were tens, with the Xs among them, as in a sheet's `10+X`. */
  readonly tens?: number | undefined;
  /** How many shots scored 9. */
  readonly nines?: number | undefined;
  /** How many shots scored at all. The others missed. */
  readonly hits?: number | undefined;
  /** How many shots lie in the highest ring or its X: tens, five-zone nines or Worcester fives. */
  readonly golds?: number | undefined;
  /** The score of each pass or equal part, or null where it is not known. Cards then tally each. */
  readonly subtotals?: readonly (number | null)[] | undefined;
  /** How many shots were fired. A `round` supplies it. */
  readonly shots?: number | undefined;
  /** A face, or the name of one: `"ten-ring"` by default. */
  readonly target?: string | Face | undefined;
  /** How the face is scored: `"outer-ten"` by default. */
  readonly scoring?: Scoring | undefined;
  /** A round, or the name of one, which supplies `shots`, `target` and `scoring`. */
  readonly round?: string | Round | undefined;
  /**
   * How many shots missed: `{}` for any number, `{ max: 0 }` for none. If it is left out,
   * `likelyScorecards` and `checkResult` allow any, and a list has none unless `hits` is given.
   */
  readonly misses?: Limits | undefined;
  /** What else is known of the rings. */
  readonly bounds?: readonly Bound[] | undefined;
}

/**
 * How many shots lie in each column: `[X, …rings, miss]`. The X is not counted in the first ring.
 * With subtotals, or on faces with different rings, there is one such tally for each pass in turn.
 */
export type Scorecard = number[];

/** A kind of bow. It is `"unknown"` where a sheet names one that might or might not be a compound. */
export type Bow = "recurve" | "compound" | "barebow" | "longbow" | "traditional" | "unknown";

/** Archery GB's two categories. Men shoot in the open one. */
export type Gender = "open" | "female";

/** Archery GB's age groups. */
export type AgeGroup = "adult" | "50+" | "u21" | "u18" | "u16" | "u15" | "u14" | "u12";
