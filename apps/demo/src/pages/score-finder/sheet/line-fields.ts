// A line of a sheet as the fields of a result.
import { listCounts, type Query } from "@games/score-finder";
import { COUNTS } from "../fields";
import { ROUNDS } from "../rounds/targets";

/** Where the golds are just the tens, a result has one field for both. */
function withoutGolds(query: Query): Query {
  const { round, golds, tens = golds, bounds = [] } = query;
  if (golds === undefined || listCounts({ round }).includes("golds")) return query;
  const rival = tens === golds ? [] : [{ rings: ["X", "10"], min: golds, max: golds }];
  return { ...query, golds: undefined, tens, bounds: [...bounds, ...rival] };
}

function roundFields(round: Query["round"] = "") {
  if (typeof round === "string") return { round };
  const name = `${ROUNDS[round.name ?? ""] ?? round.name} as shot`;
  return { ownRound: JSON.stringify({ ...round, name }) };
}

/** `line` is from `queryOfLine`, whose bounds are all exact counts. */
export function fieldsOf(line: Query) {
  const query = withoutGolds(line);
  const { round, score, hits, subtotals = [], bounds = [] } = query;
  return {
    ...Object.fromEntries(COUNTS.map((name) => [name, String(query[name] ?? "")])),
    ...roundFields(round),
    score: String(score),
    subtotals: subtotals.map((subtotal) => subtotal ?? "?").join(" "),
    bounds: bounds.map(({ rings, min }) => `${rings.join("+")}=${min}`).join(", "),
    misses: hits === undefined ? "any" : "",
  };
}
