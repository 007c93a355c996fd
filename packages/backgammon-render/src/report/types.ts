import type { Rating } from "../analysis/ratings";
import type { Analysis, PerPlayer, Player } from "../types";

/** What sort of game a position belongs to. `other` is one that fits none of the seven. */
export type PositionKind =
  "opening" | "blitz" | "holding-game" | "prime" | "back-game" | "race" | "bear-off" | "other";

/** The error that can be made at a cube decision. It follows from what was right there. */
export type CubeKind =
  "missed-double" | "too-good" | "wrong-double" | "wrong-take" | "wrong-pass" | "beaver";

/** The rating of some decisions. */
export type Tally = Omit<Rating, "play" | "cube" | "luck">;

/** The rating of some games. */
export interface Estimate extends Tally {
  /** Where the player's true PR lies, about 9 times in 10. Null with fewer than ten games. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** One of the worst errors of its kind. */
export interface Example {
  readonly file: string;
  /** The game and the action's number in it, each from 1. */
  readonly game: number;
  readonly move: number;
  /** The position, without dice for a cube decision. */
  readonly xgid: string;
  readonly names: PerPlayer<string>;
  /** A play, or `no double`, `double`, `take`, `pass` or `beaver`. */
  readonly made: string;
  readonly best: string;
  readonly loss: number;
  /** Of this decision alone. Its plays are the best three, or go down to the one made. */
  readonly analysis: Analysis;
}

/** The decisions of one kind. */
export interface KindReport<Kind = PositionKind | CubeKind> extends Tally {
  readonly kind: Kind;
  /** How many games had an error of this kind. */
  readonly gamesWithErrors: number;
  /** The worst error of each of the three worst games. */
  readonly examples: readonly Example[];
}

/** The luck of both players' rolls, in equity. */
export interface Luck {
  /** The player's, less the opponents'. */
  readonly net: number;
  /** With fair dice, `net` is nearer to 0 than this 19 times in 20. */
  readonly reach: number;
  /** How many rolls have a luck. */
  readonly rolls: number;
}

/** What one file adds to a season, as plain data. Only `Season` needs to look inside. */
export interface MatchReview {
  readonly games: readonly { readonly play: Tally; readonly cube: Tally }[];
  readonly opponent: Tally;
  readonly luck: Luck;
  readonly kinds: readonly KindReport[];
}

/** A file that a season needs a review of. */
export interface ChosenFile {
  /** Its place among the files that were listed, from 0, which `add` takes with its review. */
  readonly index: number;
  /** Where the player sits in it. */
  readonly player: Player;
  /** False where it has to be analysed before it is reviewed. */
  readonly isAnalyzed: boolean;
}

/** One match of a season. */
export interface MatchLine extends Tally {
  /** Several where each game has a file of its own. */
  readonly files: readonly string[];
  readonly date: string | null;
  readonly opponent: string;
  /** 0 for money. */
  readonly length: number;
  readonly score: readonly [own: number, opponent: number];
  /** Null for money, and for an unfinished match. */
  readonly won: boolean | null;
  readonly games: number;
  readonly play: Tally;
  readonly cube: Tally;
  readonly opponentRating: number | null;
  /** The player's, less the opponent's. Null where no roll has any. */
  readonly luck: number | null;
}

/** The matches of a month or a year. */
export interface Period extends Estimate {
  /** Such as `2024-10` or `2024`. Null for the matches without a date. */
  readonly period: string | null;
  readonly matches: number;
}

/** A file that a season does not count. */
export interface LeftOut {
  readonly file: string;
  readonly code: "bad-file" | "copy" | "no-moves" | "no-player" | "similar-name" | "both-players";
  /** Why, in words. */
  readonly message: string;
}

/** One player's season, as plain data. */
export interface PlayerReport extends Estimate {
  /** The player's name, in each form that was counted. */
  readonly names: readonly string[];
  /** The kinds that keep going wrong, the costliest first; three at most. */
  readonly weaknesses: readonly (PositionKind | CubeKind)[];
  readonly play: Estimate;
  readonly cube: Estimate;
  readonly opponents: Tally;
  /** Null where no roll has any. */
  readonly luck: Luck | null;
  /** The checker plays, by kind of position. */
  readonly positions: readonly KindReport<PositionKind>[];
  /** The cube decisions, by the error that could be made. */
  readonly cubeErrors: readonly KindReport<CubeKind>[];
  readonly periods: readonly Period[];
  /** By date, and then those without one in the order of their files. */
  readonly matches: readonly MatchLine[];
  readonly leftOut: readonly LeftOut[];
}
