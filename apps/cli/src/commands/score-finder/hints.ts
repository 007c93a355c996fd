import { plural, unlessRefused } from "@games/internal";
import {
  checkResult,
  describeQuery,
  findScorecards,
  listCounts,
  type Query,
} from "@games/score-finder";
import { warn } from "../../io/messages";

/** Says why a query has no answer, and what would give it one: allowing misses, or mending a slip. */
export function noAnswer(query: Query): string {
  // Left to itself, `checkResult` would allow the misses that a list leaves out.
  const { misses = query.hits === undefined ? { max: 0 } : {} } = query;
  // A hint is not worth failing for, and a wider question than the user's may be too large.
  const [reason, slips] = unlessRefused(() => checkResult({ ...query, misses }))?.reasons ?? [];
  const wider = unlessRefused(() => findScorecards({ ...query, misses: {} }).count);
  const hint = wider ? `Allowing any number of misses (t) gives ${plural(wider, "card")}.` : slips;
  return [`No scorecard gives ${describeQuery(query)}.`, reason, hint].filter(Boolean).join(" ");
}

/** A sheet's tens include its Xs, so `10=29` is often not the question that was meant. */
export function warnOfPlainTens({
  bounds = [],
  xCount,
  tens,
  target,
  scoring,
  round,
}: Query): void {
  const plain = bounds.find(({ rings, min, max }) => rings.join() === "10" && min === max);
  if (!plain || xCount === 0 || tens !== undefined) return;
  if (!listCounts({ round, target, scoring }).includes("xCount")) return;
  warn(
    `10=${plain.min} leaves the Xs out; for tens as a sheet prints them, use --tens ${plain.min}`,
  );
}
