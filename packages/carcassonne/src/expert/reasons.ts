// A move in a few words: its weightiest remarks, the gains before the drawbacks.
import type { Effects } from "./changes";
import { type Count, holderIn, WHOSE } from "./remarks/fact";
import { nameOf, type Remark, remarksOn } from "./remarks/remarks";

/** In points, what a remark must weigh to be told first, second or third. */
export const LEAST_WEIGHTS = [0.05, 0.7, 1.2] as const;

export interface Reason {
  readonly words: string;
  /** A node of each site that the words are about. */
  readonly nodes: readonly number[];
  /** The holes that they are about. */
  readonly counts: readonly Count[];
}

export const wordsOf = ({ say, change }: Remark) => say(change ? nameOf(change) : "");
export const byWeight = (a: Remark, b: Remark) => b.weight - a.weight;

/** A drawback is never told alone if the move has a gain, or if `otherwise` stands in for one. */
export function choose(remarks: readonly Remark[], otherwise?: Remark): Remark[] {
  const sorted = remarks.filter(({ weight }) => weight >= LEAST_WEIGHTS[0]).sort(byWeight);
  const gain = sorted.find(({ isGood }) => isGood) ?? otherwise;
  const chosen = gain ? [gain] : [];
  for (const remark of sorted) {
    const isTold =
      remark === sorted[0] || remark.weight >= (LEAST_WEIGHTS[chosen.length] ?? Infinity);
    if (isTold && chosen.every((other) => wordsOf(other) !== wordsOf(remark))) chosen.push(remark);
  }
  return chosen;
}

/** A site is `it` straight after a remark about it, and is told from an earlier one of the same name. */
function nameIn(told: readonly Remark[], at: number): string {
  const { change } = told[at]!;
  if (!change) return "";
  if (told[at - 1]?.change === change) return "it";
  const name = nameOf(change);
  const namesake = told.find((other) => other.change && nameOf(other.change) === name)!;
  if (namesake.change === change) return name;
  const holder = holderIn(change);
  const isOwned = holder === "you" || holder === "they";
  const which = holder === "both" ? "another shared" : "another unclaimed";
  return `${isOwned ? `${WHOSE[holder]} other` : which} ${change.type}`;
}

export function tell(chosen: readonly Remark[]): Reason {
  const siteOf = ({ change }: Remark) => chosen.findIndex((other) => other.change === change);
  const told = chosen.toSorted(
    (a, b) => Number(b.isGood) - Number(a.isGood) || siteOf(a) - siteOf(b),
  );
  const clauses = told.map(({ say, isGood }, at) => {
    const words = say(nameIn(told, at));
    if (at === 0) return words;
    if (isGood !== told[at - 1]!.isGood) return `, but ${words}`;
    return told[at + 1]?.isGood === isGood ? `, ${words}` : `, and ${words}`;
  });
  return {
    words: clauses.join("") || "changes little",
    nodes: told.flatMap(({ change, other }) => [change?.root ?? [], other ?? []].flat()),
    counts: told.flatMap(({ count }) => count ?? []),
  };
}

export const reasonFor = (effects: Effects): Reason => tell(choose(remarksOn(effects)));
