// What is found of one line of a sheet, by a checker that may be thorough or quick.
import { InputError, unlessRefused } from "@games/internal";
import { sentence } from "../count/why-no-card";
import type { ResultLine } from "../formats/sheet/types";
import { resolveRound } from "../targets/resolve-round";
import type { Query, Round } from "../types";
import type { Verdict } from "./check-result";
import type { ScoredLine } from "./line-passes";
import { queryOf } from "./line-query";
import { doubtAbout, plainRound, roundOfLine } from "./line-round";
import { withoutZeros } from "./line-zeros";
import type { LineCard, QueryFindings } from "./query-checker";
import { faultOnAnyRound } from "./roundless-line";

/** A line of a sheet, with what was found. Its `round` is the one that it was checked on. */
export interface CheckedLine extends ResultLine {
  /** Its score as a sheet prints it, which is `635.0` on a decimal round; empty if it has none. */
  readonly scoreText: string;
  /** Null where the line could not be checked, and `reasons` then says why. */
  readonly verdict: Verdict | null;
  readonly reasons: readonly string[];
  /** Sentences on what was set aside, or taken as not shot. */
  readonly notes: readonly string[];
  /** The Archery GB handicap; null for an impossible line, or a score or round that has none. */
  readonly handicap: number | null;
  /** The shots that its handicap and card are of, only for a part round or a line that `isDouble`. */
  readonly partShots?: number | undefined;
  readonly likely: LineCard | null;
  /** The round that the sheet gave it, known or not, where the option `round` replaced that with another. */
  readonly replacedRound?: string | undefined;
}

type Findings = Omit<CheckedLine, keyof ResultLine | "scoreText">;
type Check = (query: Query) => QueryFindings;

function withoutCard(verdict: "impossible" | null, reason: string): Findings {
  return { verdict, reasons: [sentence(reason)], notes: [], handicap: null, likely: null };
}

function textOf(score: number | null, round: string | Round | undefined): string {
  const resolved = round === undefined ? undefined : unlessRefused(() => resolveRound(round));
  const isDecimal = resolved?.passes[0]?.target.scoring === "decimal";
  return isDecimal && Number.isInteger(score) ? `${score}.0` : String(score ?? "");
}

function findingsOn(line: ScoredLine, round: string | Round, check: Check): Findings {
  try {
    const { query, withElevens, notes, partShots } = queryOf(line, round);
    const first = check(query);
    const found = withElevens && first.verdict === "impossible" ? check(withElevens) : first;
    return Object.assign({}, found, partShots && { partShots }, { notes: notes.map(sentence) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withoutCard(error.code === "cannot-be" ? "impossible" : null, error.reason);
  }
}

function findingsWithZeros(line: ScoredLine, round: string | Round, check: Check): Findings {
  if (line.mismatch) return withoutCard("impossible", line.mismatch);
  const findings = findingsOn(line, round, check);
  if (findings.verdict === "ordinary" || findings.verdict === null) return findings;
  // Zeros that the score belies were never entered.
  const { indoor } = plainRound(round);
  const bare = withoutZeros(line, indoor === true);
  const again = bare && findingsOn(bare.line, round, check);
  if (!again || again.verdict === findings.verdict) return findings;
  return { ...again, notes: [...again.notes, sentence(bare.note)] };
}

/** Checks one line after another. `round` is for those that have none of their own. */
export function lineChecker(
  round: string | Round | undefined,
  check: Check,
): (line: ResultLine) => CheckedLine {
  const given = round === undefined ? undefined : { round, resolved: resolveRound(round) };
  return (line) => {
    const own = roundOfLine(line, given);
    const { score } = line;
    const doubt = line.problem ?? own.doubt ?? doubtAbout(line, own.round);
    const isRoundless = own.round === undefined && !line.problem && score !== null;
    const fault = isRoundless && faultOnAnyRound(line as ScoredLine);
    const findings =
      doubt || score === null
        ? withoutCard(null, doubt ?? "the line has no score")
        : findingsWithZeros(line as ScoredLine, own.round!, check);
    const ofSums = fault ? { verdict: "impossible" as const, reasons: [fault] } : undefined;
    const scoreText = textOf(score, own.round);
    // V8 is several times slower to spread objects of so many shapes.
    return Object.assign({}, line, own.fields, findings, ofSums, { scoreText });
  };
}
