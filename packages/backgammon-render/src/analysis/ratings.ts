import { checkNumber, checkOneOf, checkOptions, total } from "@games/internal";
import { findPlayer } from "../match/find-player";
import type { Decision, Match, PerPlayer, Player } from "../types";
import { BLUNDER, decisionsOf, ERROR } from "./decisions";
import { rounded } from "./rounded";

const RATING_SCALE = 500;

/** How well some decisions were made. */
export interface PartRating {
  /** 500 times the equity lost for each decision, so lower is better. Null without decisions. */
  readonly performanceRating: number | null;
  /** Plays that left a choice, doubles, answers, and rolls where a double was near. */
  readonly decisions: number;
  /** The equity lost in all. */
  readonly loss: number;
}

/** How well one player played a match. */
export interface Rating extends PartRating {
  /** The decisions that lost 0.02 or more, blunders included. */
  readonly errors: number;
  /** The decisions that lost 0.08 or more. */
  readonly blunders: number;
  /** The checker plays alone. */
  readonly play: PartRating;
  /** The cube decisions alone. */
  readonly cube: PartRating;
  /** The sum of the luck of the player's rolls. Null where no roll has any. */
  readonly luck: number | null;
}

/** Options of `findErrors`. */
export interface ErrorOptions {
  /** A name, as `findPlayer` takes it. Both players by default. */
  readonly player?: string | undefined;
  /** The least loss to list. The default is 0.02. A decision that lost nothing is never listed. */
  readonly minError?: number | undefined;
  /** `worst` first, the default, or as they were `played`. */
  readonly order?: "worst" | "played" | undefined;
}

export function rateLoss(loss: number, decisions: number): PartRating {
  const performanceRating = decisions > 0 ? rounded((RATING_SCALE * loss) / decisions) : null;
  return { performanceRating, decisions, loss: rounded(loss) };
}

function ratePart(decisions: readonly Decision[]): PartRating {
  return rateLoss(total(decisions.map(({ loss }) => loss)), decisions.length);
}

export function rate(decisions: readonly Decision[], player: Player): Omit<Rating, "luck"> {
  const own = decisions.filter((decision) => decision.player === player);
  return {
    ...ratePart(own),
    errors: own.filter(({ loss }) => loss >= ERROR).length,
    blunders: own.filter(({ loss }) => loss >= BLUNDER).length,
    play: ratePart(own.filter(({ decision }) => decision === "play")),
    cube: ratePart(own.filter(({ decision }) => decision === "cube")),
  };
}

function luckOf({ games }: Match, player: Player): number | null {
  const lucks = games
    .flatMap(({ actions }) => actions)
    .flatMap((action) =>
      action.type === "move" && action.player === player ? (action.luck ?? []) : [],
    );
  return lucks.length > 0 ? rounded(total(lucks)) : null;
}

function ratePlayer(match: Match, decisions: readonly Decision[], player: Player): Rating {
  const rating = rate(decisions, player);
  if (!match.unjudged?.[player]) return { ...rating, luck: luckOf(match, player) };
  const [play, cube] = [withoutRating(rating.play), withoutRating(rating.cube)];
  return { ...withoutRating(rating), play, cube, luck: null };
}

function withoutRating<Part extends PartRating>(part: Part): Part {
  return { ...part, performanceRating: null };
}

/**
 * Each player's Performance Rating, counted as eXtreme Gammon counts it, from a match's analysis. A
 * player with `unjudged` decisions has no rating and no luck.
 *
 * @param match A result of `analyzeMatch`, or of `parseMatch` for a file with an analysis.
 */
export function ratePlayers(match: Match): PerPlayer<Rating> {
  const decisions = decisionsOf(match);
  return {
    top: ratePlayer(match, decisions, "top"),
    bottom: ratePlayer(match, decisions, "bottom"),
  };
}

/**
 * The actions of an analysed match that lost equity. A roll is listed twice if both the double
 * before it and its play were wrong.
 *
 * @param match A result of `analyzeMatch`, or of `parseMatch` for a file with an analysis.
 * @param options Whose errors, from what loss, and in what order. By default both players', from
 *   0.02, worst first.
 */
export function findErrors(match: Match, options: ErrorOptions = {}): Decision[] {
  const {
    player,
    minError = ERROR,
    order = "worst",
  } = checkOptions(options, "options", ["player", "minError", "order"]);
  checkNumber(minError, "minError", { min: 0 });
  checkOneOf(order, "order", ["worst", "played"]);
  const seat = player === undefined ? undefined : findPlayer(match, player);
  const errors = decisionsOf(match).filter(
    ({ loss, player: actor }) => loss > 0 && loss >= minError && actor === (seat ?? actor),
  );
  return order === "worst" ? errors.sort((a, b) => b.loss - a.loss) : errors;
}
