import {
  checkArray,
  checkFunction,
  checkOptions,
  InputError,
  type OnProgress,
} from "@games/internal";
import { sentence } from "../count/why-no-card";
import { handicapForScore } from "../handicap";
import { topCards } from "../likely/likely";
import { Posterior, ROUGH } from "../likely/posterior";
import { cardColumnsOf, type Tally } from "../query/tallies";
import { resolveRound } from "../targets/resolve-round";
import type { LikelyCard, ResultLine, Round, Scorecard } from "../types";
import { examine, type Verdict } from "./check-result";
import { queryOf } from "./line-query";

/** How `checkSheet` takes the lines. */
export interface CheckSheetOptions {
  /** The round of every line, in place of any that the sheet gives. */
  readonly round?: string | Round | undefined;
  /** Called after each line. */
  readonly onProgress?: OnProgress | undefined;
}

/** The most probable card of a line, with its labels. */
export interface LineCard extends LikelyCard {
  readonly columns: readonly string[];
  /** The card added up over the round's passes, as `X×9 10×15 9×30`. */
  readonly text: string;
}

/** A line of a sheet, with what was found. Its `round` is the one that it was checked on. */
export interface CheckedLine extends ResultLine {
  /** Null where the line could not be checked, and `reasons` then says why. */
  readonly verdict: Verdict | null;
  readonly reasons: readonly string[];
  /** The Archery GB handicap; null for an impossible line, or a score or round that has none. */
  readonly handicap: number | null;
  readonly likely: LineCard | null;
  /** The round that the sheet gave it, where the option `round` replaced that with another. */
  readonly replacedRound?: string | undefined;
}

type Findings = Omit<CheckedLine, keyof ResultLine>;

function unchecked(reason: string): Findings {
  return { verdict: null, reasons: [sentence(reason)], handicap: null, likely: null };
}

function handicapOf(score: number, round: string | Round): number | null {
  try {
    return Number.isInteger(score) ? handicapForScore(score, round) : null;
  } catch (error) {
    if (error instanceof InputError && error.code === "no-handicap") return null;
    throw error;
  }
}

function cardText(tallies: readonly Tally[], card: Scorecard): string {
  const byRing = new Map<string, number>();
  for (const [column, { name }] of cardColumnsOf(tallies).entries()) {
    byRing.set(name, (byRing.get(name) ?? 0) + card[column]!);
  }
  return [...byRing]
    .filter(([, hits]) => hits > 0)
    .map(([ring, hits]) => `${ring}×${hits}`)
    .join(" ");
}

function findingsOn(line: ResultLine, round: string | Round): Findings {
  const { verdict, reasons, possible } = examine(queryOf(line, round));
  if (!possible) return { verdict, reasons, handicap: null, likely: null };
  const { question, listing } = possible;
  const [top] = topCards(new Posterior(question, { cutoffs: ROUGH }), listing, 1);
  const { columns } = listing;
  const likely = { columns, ...top!, text: cardText(question.tallies, top!.card) };
  return { verdict, reasons, handicap: handicapOf(line.score, round), likely };
}

function checkLine(line: ResultLine, round: string | Round | undefined): Findings {
  if (round === undefined) return unchecked("the sheet does not say which round this is");
  try {
    return findingsOn(line, round);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      ...unchecked(error.reason),
      verdict: error.code === "too-many-hits" ? "impossible" : null,
    };
  }
}

/**
 * The verdict, handicap and most probable card of each line that `parseResults` gave, in order. A
 * line that cannot be checked says why, and never stops the others.
 */
export function checkSheet(
  lines: readonly ResultLine[],
  options: CheckSheetOptions = {},
): CheckedLine[] {
  const { round, onProgress = () => {} } = checkOptions(options, "options", [
    "round",
    "onProgress",
  ]);
  checkFunction(onProgress, "onProgress");
  const name = round === undefined ? undefined : resolveRound(round).name;
  return checkArray(lines, "lines").map((line, index) => {
    const findings = checkLine(line, round ?? line.round);
    onProgress(index + 1, lines.length);
    if (name === undefined || name === line.round) return { ...line, ...findings };
    return { ...line, round: name, ...(line.round && { replacedRound: line.round }), ...findings };
  });
}
