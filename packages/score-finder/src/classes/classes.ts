// The Archery GB class that a score earns.
import { checkInteger, checkOneOf, checkOptions, checkString, InputError } from "@games/internal";
import { maximumOf, refuseAboveMaximum, scoreForHandicap } from "../handicap";
import { resolveRound } from "../targets/resolve-round";
import { namedRound } from "../targets/rounds";
import type { AgeGroup, Gender } from "../types";
import { givesClass, hasClasses, tableRound } from "./class-rounds";
import { AGES, type ArcherGroup, type ArcheryClass, BOW_STEPS, classHandicaps } from "./scheme";

/** Who shot which round. */
export interface ClassQuery extends ArcherGroup {
  /** The name of a built-in round. */
  readonly round: string;
}

/** The least score for each class, from the highest down. */
export type ClassScores = Partial<Record<ArcheryClass, number>>;

/** A score's class. */
export interface Classification {
  /** Null if the score reaches none. */
  readonly class: ArcheryClass | null;
  /** The next class up and its least score, or null if the round can give no higher. */
  readonly next: { readonly class: ArcheryClass; readonly score: number } | null;
}

const FIELDS = ["round", "bow", "gender", "age"] as const;

/** The check for each part of a group. */
export const checkGroup = {
  bow: (bow: unknown) => checkOneOf(bow, "bow", Object.keys(BOW_STEPS) as ArcherGroup["bow"][]),
  gender: (gender: unknown) => checkOneOf<Gender>(gender, "gender", ["open", "female"]),
  age: (age: unknown) => checkOneOf(age, "age", Object.keys(AGES) as AgeGroup[]),
};

/**
 * The least score for each Archery GB class that a round can give, from the highest down. A round
 * that is outside the scheme, such as a Frostbite, throws.
 *
 * @param query The round, and the archer's bow, gender and age group.
 * @example
 * classScores({ round: "york", bow: "recurve", gender: "female", age: "adult" }).B1; // => 868
 */
export function classScores(query: ClassQuery): ClassScores {
  checkOptions(query, "query", FIELDS);
  for (const field of ["bow", "gender", "age"] as const) checkGroup[field](query[field]);
  const { name, title } = namedRound(checkString(query.round, "round"), query.bow);
  if (!hasClasses(name)) {
    const reason = `the ${title} round has no classes; those are for Archery GB's and World Archery's target rounds`;
    throw new InputError("no-classes", reason, { field: "round" });
  }
  const round = namedRound(tableRound(name, query));
  const maximum = maximumOf(resolveRound(round.name));
  const found: [ArcheryClass, number][] = [];
  const lowestFirst = [...classHandicaps(query, round.indoor === true).entries()].reverse();
  for (const [place, [name, handicap]] of lowestFirst) {
    const tabled = scoreForHandicap(handicap, round.name);
    // A score that two handicaps share earns the worse of them.
    const isShared = scoreForHandicap(Math.floor(handicap) + 1, round.name) === tabled;
    const least = Math.max(isShared ? tabled + 1 : tabled, (found[0]?.[1] ?? 0) + 1);
    if (least > maximum || !givesClass(round, query, place)) break;
    found.unshift([name, least]);
  }
  return Object.fromEntries(found);
}

/** Looks a score up among the least scores of a round's classes. */
export function classAmong(scores: ClassScores, score: number): Classification {
  const classes = Object.entries(scores) as [ArcheryClass, number][];
  const next = classes.findLast(([, least]) => least > score);
  return {
    class: classes.find(([, least]) => least <= score)?.[0] ?? null,
    next: next ? { class: next[0], score: next[1] } : null,
  };
}

/**
 * The Archery GB class that a score reaches, and what the next one needs.
 *
 * @param query The score, its round, and the archer's bow, gender and age group.
 * @example
 * classify({ round: "york", bow: "recurve", gender: "female", age: "adult", score: 800 }); // => { class: "B2", next: { class: "B1", score: 868 } }
 */
export function classify(query: ClassQuery & { readonly score: number }): Classification {
  const { score, ...rest } = checkOptions(query, "query", [...FIELDS, "score"]);
  const scores = classScores(rest);
  const { name } = namedRound(rest.round, rest.bow);
  refuseAboveMaximum(checkInteger(score, "score", { min: 0 }), resolveRound(name));
  return classAmong(scores, score);
}
