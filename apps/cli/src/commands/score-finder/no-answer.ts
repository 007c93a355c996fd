import { InputError, plural } from "@games/internal";
import { checkResult, describeQuery, findScorecards, type Query } from "@games/score-finder";

/** A hint is not worth failing for, and a wider question than the user's may be too large. */
function unlessRefused<Value>(find: () => Value): Value | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Says why a query has no answer, and what would give it one: allowing misses, or mending a slip. */
export function noAnswer(query: Query): string {
  const [reason, slips] = unlessRefused(() => checkResult(query))?.reasons ?? [];
  const wider = unlessRefused(() => findScorecards({ ...query, misses: {} }).count);
  const hint = wider ? `Allowing any number of misses (t) gives ${plural(wider, "card")}.` : slips;
  return [`No scorecard gives ${describeQuery(query)}.`, reason, hint].filter(Boolean).join(" ");
}
