import { checkBoolean, checkOptions, listWords, plural } from "@games/internal";
import type { Query } from "../types";
import { type Question, questionOf } from "./question";
import { showScore } from "./tallies";
import type { Range, Total } from "./totals";

const NOUNS = {
  xCount: ["X", "Xs"],
  tens: ["ten", "tens"],
  nines: ["nine", "nines"],
  golds: ["gold", "golds"],
  hits: ["hit", "hits"],
  misses: ["miss", "misses"],
} as const;

function describeRange({ min, max }: Range): string {
  if (min === max) return `exactly ${min}`;
  if (max === Infinity) return min === 0 ? "any number" : `at least ${min}`;
  return min === 0 ? `at most ${max}` : `${min} to ${max}`;
}

/** What a total counts, after a number: `tens`, or `in X+10`. */
export function nounOf(total: Pick<Total, "kind" | "label" | "nouns">, count = 2): string {
  const nouns = total.kind === "bound" ? total.nouns : NOUNS[total.kind];
  return nouns?.[count === 1 ? 0 : 1] ?? `in ${total.label}`;
}

/** `24 tens`, `no misses` or `at least 3 in X+10`. */
export function describeTotal(total: Total, shots: number): string {
  const { kind, min, max } = total;
  if (kind === "bound")
    return `${describeRange(total)} ${nounOf(total, max === Infinity ? min : max)}`;
  if (kind !== "misses") {
    const count = kind === "hits" ? shots - min : min;
    return `${count} ${nounOf(total, count)}`;
  }
  if (min === 0 && max === 0) return "no misses";
  if (min === 0 && max === Infinity) return "any number of misses";
  return `${describeRange(total)} ${nounOf(total, max === Infinity ? min : max)}`;
}

/** The miss rule, or the misses that the hits leave. */
export function describeMisses({ totals, shots }: Question): string {
  const [rule] = totals as [Total];
  const hits = totals.find(({ kind }) => kind === "hits");
  const isOpen = rule.min === 0 && rule.max === Infinity;
  return describeTotal(hits && isOpen ? { ...hits, kind: "misses" } : rule, shots);
}

/** `1418 with 48 Xs in 150 shots`. */
export function describeTotals({ score, shots, target, tallies, totals }: Question): string {
  const hasX = tallies.some((tally) => tally.target.hasX);
  const counts = totals
    .filter(({ kind }) => kind !== "misses" && kind !== "bound")
    .filter(({ kind, min }) => kind !== "xCount" || hasX || min > 0)
    .map((total) => describeTotal(total, shots));
  const said = counts.length > 0 ? ` with ${listWords(counts)}` : "";
  return `${showScore(score, target)}${said} in ${plural(shots, "shot")}`;
}

function describeFace({ target, round, tallies, totals }: Question, titles: boolean): string {
  const call = titles ? "title" : "name";
  const faces = new Set(round?.passes.map((pass) => pass.target[call]) ?? [target[call]]);
  const scorings = new Set(
    tallies.map(({ target: { scoring } }) =>
      titles && scoring === "x-eleven" ? "X worth 11" : scoring,
    ),
  );
  const hasXs = totals.some(({ kind, min }) => kind === "xCount" && min > 0);
  const details = [
    round && `${round[call]} round`,
    ...[...scorings].filter((scoring) => scoring !== "outer-ten"),
    hasXs && !tallies.some((tally) => tally.target.hasX) && "which has no X",
  ];
  const aside = details.filter(Boolean).join(", ");
  return listWords([...faces]) + (aside && ` (${aside})`);
}

/** The subtotals if there are any, the miss rule, and then each bound. */
export function describeRules(question: Question): string[] {
  const { tallies, totals, shots, target } = question;
  const subtotals = tallies.map(({ score }) =>
    score === undefined ? "?" : showScore(score, target),
  );
  const isByPass = tallies.length > 1 && tallies.some(({ score }) => score !== undefined);
  return [
    ...(isByPass ? [`subtotals ${subtotals.join(" + ")}`] : []),
    describeMisses(question),
    ...totals
      .filter(({ kind, isOfFaces }) => kind === "bound" && !isOfFaces)
      .map((total) => describeTotal(total, shots)),
  ];
}

/** How `describeQuery` words a query. */
export interface DescribeOptions {
  /** Whether rounds and faces go by their titles, as `WA 122 cm target`, and not their names. */
  readonly titles?: boolean | undefined;
}

/**
 * A query in words, with the miss rule that its list has.
 *
 * @param query One that `findScorecards` would take.
 * @param options Whether rounds and faces go by their titles; by their names by default.
 * @example
 * describeQuery({ score: 28, xCount: 1, shots: 3 }); // => "28 with 1 X in 3 shots on ten-ring, no misses"
 */
export function describeQuery(query: Query, options: DescribeOptions = {}): string {
  const { titles = false } = checkOptions(options, "options", ["titles"]);
  checkBoolean(titles, "titles");
  const question = questionOf(query);
  const rules = describeRules(question).join(", ");
  return `${describeTotals(question)} on ${describeFace(question, titles)}, ${rules}`;
}
