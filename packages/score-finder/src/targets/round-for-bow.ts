// Indoors, a compound bow scores only the inner ten, and so shoots a form of the round of its own.
import { checkOneOf, checkOptions, checkString } from "@games/internal";
import type { Bow, NamedRound } from "../types";
import { namedRound, roundSpelt } from "./rounds";

const BOWS = ["recurve", "compound", "barebow", "longbow", "traditional", "unknown"] as const;

/** How `findRound` takes a name. */
export interface FindRoundOptions {
  /** A compound gets its own form of an indoor round, and another bow the plain one. */
  readonly bow?: Bow | undefined;
}

/** A built-in round's name without its bow. */
export function withoutBow(name: string): string {
  return name.replace("-compound", "");
}

/** The form of a built-in round that a bow shoots. It is the round itself if it has no other. */
export function roundForBow(name: string, bow: Bow | undefined): string {
  if (bow === undefined || bow === "unknown") return name;
  const plain = withoutBow(name);
  const wanted = bow === "compound" ? plain.replace(/(-triple)?$/, "-compound$1") : plain;
  return roundSpelt(wanted) === wanted ? wanted : name;
}

/**
 * The built-in round of a name, a title, or what clubs call it.
 *
 * @param name In any letter case and spacing, such as `bristol-ii` or `Bristol 2`.
 * @param options The bow, which picks a compound's form of the round.
 * @example
 * findRound("FITA 18", { bow: "compound" }).name; // => "wa18-compound"
 */
export function findRound(name: string, options: FindRoundOptions = {}): NamedRound {
  const { bow = "unknown" } = checkOptions(options, "options", ["bow"]);
  checkOneOf(bow, "bow", BOWS);
  return namedRound(roundForBow(namedRound(checkString(name, "round"), bow).name, bow));
}
