import { checkBoolean, checkInteger, checkOneOf, checkOptions } from "@games/internal";
import type { Format, LineScore } from "../types";
import { FORMATS, keepsHammer, MOST_ENDS } from "./format-rules";
import { checkLineScore, hammerOrder, playedEnds, totalsOf, winnerOf } from "./line-score";
import { type Outcome, type OutcomeTable, outcomesOf, outcomeTables } from "./outcome-table";

/** An option of whatever forecasts a game. */
export interface TableOption {
  /** The outcomes of an end; by default, the format's own of `outcomeTables`. */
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

type Forecast = (lead: number, endsLeft: number, hasHammer: boolean) => number;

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

/** Backward induction, remembering the hammer team's chance in each state that it reaches. */
export function makeForecast(format: Format, table = outcomeTables[format]): Forecast {
  const outcomes = outcomesOf(table, format);
  const inExtraEnd = extraEndChance(outcomes, format);
  const known: Map<number, number>[] = [];

  function withHammer(lead: number, endsLeft: number): number {
    if (endsLeft === 0) return lead === 0 ? inExtraEnd : Number(lead > 0);
    known[endsLeft] ??= new Map();
    let sum = known[endsLeft].get(lead);
    if (sum !== undefined) return sum;
    let lost = 0;
    sum = 0;
    for (const { points, chance } of outcomes) {
      const after = forecast(lead + points, endsLeft - 1, keepsHammer(format, points));
      sum += chance * after;
      lost += chance * (1 - after);
    }
    // The chances sum to 1 only within rounding, and a certainty has to come out exact.
    sum /= sum + lost;
    known[endsLeft].set(lead, sum);
    return sum;
  }

  const forecast: Forecast = (lead, endsLeft, hasHammer) =>
    hasHammer ? withHammer(lead, endsLeft) : 1 - withHammer(-lead, endsLeft);
  return forecast;
}

export function checkEndsLeft(endsLeft: number, field: string): number {
  return checkInteger(endsLeft, field, { min: 0, max: MOST_ENDS });
}

/**
 * The chance, from 0 to 1, that the team whose `lead` it is wins, between evenly matched teams.
 *
 * @example winProbability({ format: "team", lead: 0, endsLeft: 1, hasHammer: true }); // 0.76
 */
export function winProbability(situation: GameSituation): number {
  checkOptions(situation, "situation", ["format", "lead", "endsLeft", "hasHammer", "table"]);
  const { format, lead, endsLeft, hasHammer, table } = situation;
  return makeForecast(checkOneOf(format, "format", FORMATS), table)(
    checkInteger(lead, "lead"),
    checkEndsLeft(endsLeft, "endsLeft"),
    checkBoolean(hasHammer, "hasHammer"),
  );
}

/**
 * Red's chance of winning before each played end and after the last, where a finished game has its
 * result, 1 or 0. It is null while the hammer is unknown.
 */
export function winCurve(game: LineScore, options: TableOption = {}): (number | null)[] {
  const { table } = checkOptions(options, "options", ["table"]);
  const played = playedEnds(checkLineScore(game));
  const forecast = makeForecast(game.format, table);
  const winner = winnerOf(game);
  return hammerOrder(game).map((hammer, count) => {
    if (winner && count === played.length) return Number(winner === "red");
    const { red, yellow } = totalsOf(played.slice(0, count));
    const endsLeft = Math.max(0, game.scheduledEnds - count);
    return hammer && forecast(red - yellow, endsLeft, hammer === "red");
  });
}
