import { checkBoolean, checkInteger, checkOneOf, checkOptions } from "@games/internal";
import {
  checkLineScore,
  hammerOrder,
  isTied,
  leadAndEndsLeft,
  playedEnds,
  winnerOf,
} from "../line-score/line-score";
import { FORMATS, keepsHammer, MOST_ENDS, mostPoints } from "../rules/format-rules";
import type { Format, LineScore } from "../types";
import { type Outcome, type OutcomeTable, outcomesOf } from "./outcome-table";
import { ADJUSTMENTS, type Adjustment, adjustedOutcomes, usualOutcomes } from "./state-tables";

/** An option of whatever forecasts a game. */
export interface TableOption {
  /** One table for the outcomes of every end. By default, each state of the game has its own. */
  readonly table?: OutcomeTable | undefined;
}

/** A game between ends, from one team's side. */
export interface GameSituation extends TableOption {
  readonly format: Format;
  /** The team's total less the opponent's. */
  readonly lead: number;
  /** The ends to play, with the one about to start. 0 with no lead is an extra end. */
  readonly endsLeft: number;
  readonly hasHammer: boolean;
}

/** The chance of winning of the team whose lead it is. */
export type GameOdds = (lead: number, endsLeft: number, hasHammer: boolean) => number;

/** Extra ends repeat after a blank, so the hammer team's chance is the fixed point of one end. */
function extraEndChance(outcomes: readonly Outcome[], format: Format): number {
  const chanceOf = (sign: number) =>
    outcomes.reduce(
      (sum, { points, chance }) => sum + (Math.sign(points) === sign ? chance : 0),
      0,
    );
  const [scores, blanks, steals] = [chanceOf(1), chanceOf(0), chanceOf(-1)];
  return keepsHammer(format, 0) ? scores / (scores + steals) : (scores + blanks) / (1 + blanks);
}

/** The outcomes of an end in a state, given the hammer team's chance of winning after each. */
type TableOfState = (
  lead: number,
  endsLeft: number,
  after: readonly number[],
) => readonly Outcome[];

// The table of an extra end depends on the chance in the next one, and settles at once.
const EXTRA_END_ROUNDS = 12;

/** Backward induction, remembering the hammer team's chance in each state that it reaches. */
function induct(format: Format, usual: readonly Outcome[], tableOf: TableOfState): GameOdds {
  const known: Map<number, number>[] = [];
  let inExtraEnd = extraEndChance(usual, format);

  const chancesAfter = (lead: number, endsLeft: number) =>
    usual.map(({ points }) => odds(lead + points, endsLeft - 1, keepsHammer(format, points)));

  function withHammer(lead: number, endsLeft: number): number {
    if (Math.abs(lead) > endsLeft * mostPoints(format)) return Number(lead > 0);
    if (endsLeft === 0) return inExtraEnd;
    known[endsLeft] ??= new Map();
    let won = known[endsLeft].get(lead);
    if (won !== undefined) return won;
    const after = chancesAfter(lead, endsLeft);
    let lost = 0;
    won = 0;
    const table = tableOf(lead, endsLeft, after);
    for (let at = 0; at < table.length; at++) {
      const { chance } = table[at]!;
      won += chance * after[at]!;
      lost += chance * (1 - after[at]!);
    }
    // The chances sum to 1 only within rounding, and a certainty has to come out exact.
    won /= won + lost;
    known[endsLeft].set(lead, won);
    return won;
  }

  const odds: GameOdds = (lead, endsLeft, hasHammer) =>
    hasHammer ? withHammer(lead, endsLeft) : 1 - withHammer(-lead, endsLeft);
  for (let round = 0; round < EXTRA_END_ROUNDS; round++) {
    inExtraEnd = extraEndChance(tableOf(0, 1, chancesAfter(0, 1)), format);
  }
  return odds;
}

export function adjustedOdds(format: Format, adjustment: Adjustment): GameOdds {
  const usual = usualOutcomes(format);
  return induct(format, usual, (...state) => adjustedOutcomes(usual, adjustment, ...state));
}

const defaultOdds: Partial<Record<Format, GameOdds>> = {};

/** The odds by one table for every end or, without it, by the table of each state of the game. */
export function gameOdds(format: Format, table: OutcomeTable | undefined): GameOdds {
  if (table === undefined) {
    defaultOdds[format] ??= adjustedOdds(format, ADJUSTMENTS[format]);
    return defaultOdds[format];
  }
  const outcomes = outcomesOf(table, format);
  return induct(format, outcomes, () => outcomes);
}

export function checkEndsLeft(endsLeft: number, field: string): number {
  return checkInteger(endsLeft, field, { min: 0, max: MOST_ENDS });
}

/**
 * The chance, from 0 to 1, that the team whose `lead` it is wins, as games between elite teams go.
 *
 * @param situation The format, the team's lead, the ends left with the next, and whether it has the
 *   hammer.
 * @example
 * const situation = { format: "team", lead: 0, endsLeft: 1, hasHammer: true };
 * winProbability(situation).toFixed(2); // => "0.77"
 */
export function winProbability(situation: GameSituation): number {
  checkOptions(situation, "situation", ["format", "lead", "endsLeft", "hasHammer", "table"]);
  const { format, lead, endsLeft, hasHammer, table } = situation;
  return gameOdds(checkOneOf(format, "format", FORMATS), table)(
    checkInteger(lead, "lead"),
    checkEndsLeft(endsLeft, "endsLeft"),
    checkBoolean(hasHammer, "hasHammer"),
  );
}

/**
 * Red's chance of winning before each played end and after the last, where a finished game has its
 * result: 1, 0 or, for a tie, 0.5. It is null while the hammer is unknown.
 *
 * @param game The format, the scheduled ends, and red's and yellow's points in each end.
 * @param options A `table` of end outcomes to use in place of that of real games.
 */
export function winCurve(game: LineScore, options: TableOption = {}): (number | null)[] {
  const { table } = checkOptions(options, "options", ["table"]);
  const played = playedEnds(checkLineScore(game));
  const odds = gameOdds(game.format, table);
  const winner = winnerOf(game);
  return hammerOrder(game).map((hammer, count) => {
    if (isTied(game) && count === played.length) return 0.5;
    if (winner && count === played.length) return Number(winner === "red");
    const { lead, endsLeft } = leadAndEndsLeft({ ...game, ends: played.slice(0, count) }, "red");
    return hammer && odds(lead, endsLeft, hammer === "red");
  });
}
