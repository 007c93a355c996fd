import { plural } from "@games/internal";
import type { Query } from "../types";
import { checkLimits, columnsNamed, type Range } from "./constraints";
import { type Question, questionOf } from "./question";

function describeRange({ min, max }: Range): string {
  if (min === max) return `exactly ${min}`;
  if (max === Infinity) return min === 0 ? "any number of" : `at least ${min}`;
  return min === 0 ? `at most ${max}` : `${min} to ${max}`;
}

export function describeMisses({ misses }: Question): string {
  if (misses.min === 0 && misses.max === 0) return "no misses";
  const lastNumber = misses.max === Infinity ? misses.min : misses.max;
  return `${describeRange(misses)} ${lastNumber === 1 ? "miss" : "misses"}`;
}

/** `1418 with 48 Xs in 150 shots`. */
export function describeTotals({ score, xCount, shots, target }: Question): string {
  const isSaid = xCount !== undefined && (target.hasX || xCount > 0);
  return `${score}${isSaid ? ` with ${plural(xCount, "X")}` : ""} in ${plural(shots, "shot")}`;
}

function describeFace({ target, round, xCount = 0 }: Question): string {
  const faces = new Set(round?.passes.map((pass) => pass.target.name) ?? [target.name]);
  const details = [
    round && `${round.name} round`,
    target.scoring !== "outer-ten" && target.scoring,
    !target.hasX && xCount > 0 && "which has no X",
  ];
  const aside = details.filter(Boolean).join(", ");
  return [...faces].join(" and ") + (aside && ` (${aside})`);
}

/** The miss rule, and then each bound. */
export function describeRules(question: Question, { bounds = [] }: Query): string[] {
  const { columns } = question;
  const limits = bounds.map((bound) => {
    const sum = columnsNamed(bound, columns, "rings").map((column) => columns[column]);
    const range = describeRange(checkLimits(bound, "bound")).replace(/ of$/, "");
    return `${range} in ${sum.join("+")}`;
  });
  return [describeMisses(question), ...limits];
}

/**
 * A query in words.
 *
 * @example describeQuery({ score: 28, xCount: 1, shots: 3 });
 * // "28 with 1 X in 3 shots on ten-ring, no misses"
 */
export function describeQuery(query: Query): string {
  const question = questionOf(query);
  const rules = describeRules(question, query).join(", ");
  return `${describeTotals(question)} on ${describeFace(question)}, ${rules}`;
}
