// A checked line as a question of its own, to be asked again or changed.
import { checkObject, checkOptions, unlessRefused } from "@games/internal";
import { resolveRound } from "../targets/resolve-round";
import type { Query, Round } from "../types";
import { checkResult } from "./check-result";
import type { CheckedLine, CheckSheetOptions } from "./check-sheet";
import type { ScoredLine } from "./line-passes";
import { queryOf } from "./line-query";
import { plainRound, roundOfLine } from "./line-round";
import { withoutZeros } from "./line-zeros";

function readingsOf(line: ScoredLine, round: string | Round): Query[] {
  const read = unlessRefused(() => queryOf(line, round));
  return read ? [read.query, ...(read.withElevens ? [read.withElevens] : [])] : [];
}

/** For a line whose hits or Xs are not the sum of its passes', which `queryOf` refuses. */
function withTotalsApart(line: ScoredLine, round: string | Round): Query[] {
  const { hits, xCount, hitsByPass, xCountByPass } = line;
  const rest = { ...line, hits: undefined, xCount: xCountByPass ? undefined : xCount };
  if (!hitsByPass && !xCountByPass) return [];
  return readingsOf(rest, round).map((query) => ({
    ...query,
    hits,
    ...(xCountByPass && { xCount }),
  }));
}

/**
 * All that a checked line says, as a query that has the line's verdict. The hits and Xs of each pass
 * are its `bounds`, and a part round is a round of its own. It is undefined for an unchecked line, and
 * for one whose fault no query can hold, such as a wrong running total.
 *
 * @param line One that `checkSheet` gave.
 * @param options The `round` that `checkSheet` had, unless that was a built-in one.
 * @example
 * queryOfLine(checkSheet(parseResults("Name,Round,Score\nAsh,York,845").lines)[0]).round; // => "york"
 */
export function queryOfLine(
  line: CheckedLine,
  options: Pick<CheckSheetOptions, "round"> = {},
): Query | undefined {
  const { verdict, mismatch } = checkObject(line, "line");
  const { round: given } = checkOptions(options, "options", ["round"]);
  const { round } = roundOfLine(
    line,
    given === undefined ? undefined : { round: given, resolved: resolveRound(given) },
  );
  if (verdict === null || mismatch || round === undefined) return undefined;
  const printed = line as ScoredLine;
  const own = readingsOf(printed, round);
  const bare = withoutZeros(printed, plainRound(round).indoor === true);
  const others = bare ? readingsOf(bare.line, round) : [];
  if (own.length === 1 && others.length === 0) return own[0];
  return [...(own.length > 0 ? own : withTotalsApart(printed, round)), ...others].find(
    (query) => unlessRefused(() => checkResult(query))?.verdict === verdict,
  );
}
