// What a sheet says of each line, for one query after another.
import { InputError } from "@games/internal";
import { handicapForScore } from "../handicap";
import { likeliestCard } from "../likely/rough";
import type { TypicalCard } from "../likely/types";
import { Memo } from "../memo";
import type { Question } from "../query/question";
import { labelsOf } from "../query/tallies";
import type { Query } from "../types";
import { examine, plainFault, type ResultCheck } from "./check-result";

/** The card that stands for a line, as `Likely.typical` does, with its labels. */
export interface LineCard extends TypicalCard {
  readonly columns: readonly string[];
}

export interface QueryFindings extends ResultCheck {
  readonly handicap: number | null;
  readonly likely: LineCard | null;
}

function handicapOf({ score, round }: Query): number | null {
  try {
    return round && Number.isInteger(score) ? handicapForScore(score, round) : null;
  } catch (error) {
    if (error instanceof InputError && error.code === "no-handicap") return null;
    throw error;
  }
}

function lineCardOf(question: Question): LineCard | undefined {
  const typical = likeliestCard(question);
  return typical && { columns: labelsOf(question.tallies), ...typical };
}

type Findings = Omit<QueryFindings, "handicap">;

export function checkInFull(query: Query, memo: Memo): Findings {
  const { verdict, reasons, found } = examine(query, lineCardOf, memo);
  return { verdict, reasons, likely: found ?? null };
}

export function checkPlainly(query: Query, memo: Memo): Findings {
  const reason = plainFault(query, memo);
  return reason
    ? { verdict: "impossible", reasons: [reason], likely: null }
    : { verdict: "ordinary", reasons: [], likely: null };
}

/** Checks the queries of one sheet, and works out only once what they share. */
export function queryChecker(check: typeof checkInFull): (query: Query) => QueryFindings {
  const memo = new Memo();
  const found = new Map<string, QueryFindings>();
  const findingsOn = (query: Query): QueryFindings => {
    const findings = check(query, memo);
    if (findings.verdict === "impossible") return Object.assign(findings, { handicap: null });
    return Object.assign(findings, { handicap: handicapOf(query) });
  };
  return (query) => {
    const key = JSON.stringify(query);
    const findings = found.get(key) ?? findingsOn(query);
    found.set(key, findings);
    return findings;
  };
}
