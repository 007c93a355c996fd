// A sheet's line as a query on its round. A sheet may print columns that the round has no use for.
import { InputError } from "@games/internal";
import { bestScore, cutInto, labelInPass, sumOf } from "../query/tallies";
import { type ResolvedRound, resolveRound } from "../targets/resolve-round";
import type { Bound, Query, ResultLine, Round } from "../types";

/** A blank is a pass of unknown score, unless the round has too few passes for it to be one. */
function subtotalsOf({ subtotals, score }: ResultLine, { passes, name }: ResolvedRound) {
  if (!subtotals) return undefined;
  const parts = cutInto(subtotals.length, passes, name);
  const fits = parts?.every(
    (part, index) => (subtotals[index] ?? 0) * part.target.scale <= bestScore(part),
  );
  const printed = subtotals.filter((subtotal) => subtotal !== null);
  const isComplete = Math.abs(sumOf(printed, (subtotal) => subtotal) - score) < 0.01;
  return !fits && isComplete && printed.length > 0 ? printed : subtotals;
}

function hitBounds(
  { hitsByPass = [] }: ResultLine,
  { passes, name }: ResolvedRound,
  parts: number,
): Bound[] {
  const cut = hitsByPass.length === parts && parts > 1 ? cutInto(parts, passes, name) : undefined;
  return (cut ?? []).flatMap(({ shots }, index) => {
    const hits = hitsByPass[index] ?? null;
    if (hits === null) return [];
    if (hits > shots) {
      throw new InputError(
        "too-many-hits",
        `pass ${index + 1} has more hits (${hits}) than shots (${shots})`,
      );
    }
    return [{ rings: [labelInPass(index + 1, "M")], min: shots - hits, max: shots - hits }];
  });
}

export function queryOf(line: ResultLine, round: string | Round): Query {
  const resolved = resolveRound(round);
  const { score, tens, xCount, nines, hits, golds } = line;
  const { values, scale, scoring } = resolved.passes[0]!.target;
  const subtotals = subtotalsOf(line, resolved);
  // Golds that are tens are one count, so that a slip in it is one slip.
  const areTensIdle = values[1]! < 10 ? tens === 0 : tens === golds;
  // A decimal card has no column for inner tens, and a compound's inner tens are its tens.
  const areXsIdle = scale > 1 || (scoring === "inner-ten" && xCount === (tens ?? golds));
  return {
    round,
    score,
    subtotals,
    hits,
    golds,
    nines,
    tens: areTensIdle ? undefined : tens,
    xCount: areXsIdle ? undefined : xCount,
    bounds: hitBounds(line, resolved, subtotals?.length ?? 0),
  };
}
