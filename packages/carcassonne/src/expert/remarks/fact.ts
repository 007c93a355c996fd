// The words of a reason speak to the player who moves: "your city", "their road".
import type { Holder } from "../appraisal";
import type { Change } from "../changes";

/** What so many of the undrawn tiles would do in a hole. */
export interface Count {
  readonly cell: number;
  readonly tiles: number;
  readonly that: "fit" | "join" | "complete";
}

/** Something true that can be said of a move. */
export interface Fact {
  /** It is given the name of its site, which may be `it`. */
  readonly say: (name: string) => string;
  readonly isGood: boolean;
  /** In points, what it counts for however the model judges its site. */
  readonly least?: number;
  readonly count?: Count | undefined;
  /** The root of a second site that it is about. */
  readonly other?: number;
}

/** The least weight of what a reason never leaves out: points, a figure, or a change of hands. */
export const HEADLINE = 100;

export const WHOSE: Readonly<Record<Holder, string>> = {
  nobody: "an unclaimed",
  you: "your",
  they: "their",
  both: "the shared",
};

export const heldIn = ({ before }: Change) => before.filter(({ holder }) => holder !== "nobody");

/** Whose a site is called: theirs whom it paid, or who held the best part of it, or who have claimed it. */
export function holderIn(change: Change): Holder {
  const { paid, paidToRival, after } = change;
  if (paid > 0) return paidToRival > 0 ? "both" : "you";
  return paidToRival > 0 ? "they" : ((heldIn(change)[0] ?? after)?.holder ?? "nobody");
}

/** A fact that helps or harms a held site. Where that is shared, the model says whom it suits. */
export function effect(change: Change, helps: boolean, say: Fact["say"], count?: Count): Fact {
  const { holder } = change.after!;
  const isGood = holder === "both" ? change.gain > 0 : helps === (holder === "you");
  return { say, isGood, count };
}

export const takeOver = (name: string) => (name === "it" ? "take it over" : `take over ${name}`);

/** Such as `1 tile fits` or `2 tiles fit`. */
export function tilesThat(count: number, verb: string): string {
  return count === 1 ? `1 tile ${verb}s` : `${count} tiles ${verb}`;
}
