// From the legs that someone wrote to the steps that the dice make of them.

import type { Checkers, Dice, Position } from "../types";
import { BAR, OFF } from "./board";
import { requiredDice } from "./generate-plays";
import { diceToPlay, type Leg, type Step, TurnBoard } from "./turn";

/** One way to make the legs with legal steps, though perhaps with too few dice. */
export interface Reading {
  readonly steps: readonly Step[];
  /** The points where a checker is hit without a stop having been written. */
  readonly hitsOnTheWay: readonly number[];
}

/** Every way to make the legs with some or all of the dice. It stops at one that uses them all and hits nothing on the way. */
export function readingsOf(position: Position, legs: readonly Leg[], dice: number[]): Reading[] {
  if (legs.length > dice.length) return [];
  const board = new TurnBoard(position);
  const reached = legs.map(({ from }) => from);
  const readings: Reading[] = [];

  function isBest(): boolean {
    const hitsOnTheWay = board.steps
      .filter((step) => step.hit && !legs.some(({ to }) => to === step.to))
      .map(({ to }) => to);
    readings.push({ steps: [...board.steps], hitsOnTheWay });
    return board.steps.length === dice.length && hitsOnTheWay.length === 0;
  }

  function extend(order: readonly number[], unfinished: number): boolean {
    if (unfinished === 0) return isBest();
    const die = order[board.steps.length];
    for (let index = 0; die && index < legs.length; index++) {
      const from = reached[index]!;
      const { to } = legs[index]!;
      if (from <= to || (from - die < to && to !== OFF) || !board.canPlay(from, die)) continue;
      reached[index] = board.move(from, from - die).to;
      if (extend(order, unfinished - Number(reached[index] === to))) return true;
      board.undo();
      reached[index] = from;
    }
    return false;
  }

  if (!extend(dice, legs.length) && dice[0] !== dice.at(-1)) extend(dice.toReversed(), legs.length);
  return readings;
}

/** The readings that are legal plays of the roll. */
export function legalReadings(position: Position, legs: readonly Leg[], roll: Dice): Reading[] {
  const dice = diceToPlay(roll);
  const readings = readingsOf(position, legs, dice);
  const whole = readings.filter(({ steps }) => steps.length === dice.length);
  if (whole.length > 0 || readings.length === 0) return whole;
  const required = requiredDice(position, roll);
  return readingsOf(position, legs, required).filter((r) => r.steps.length === required.length);
}

/** The reading that hits nothing on the way, or else the only one. Undefined if they differ. */
export function chooseReading(readings: readonly Reading[]): readonly Step[] | undefined {
  const quiet = readings.find(({ hitsOnTheWay }) => hitsOnTheWay.length === 0);
  if (quiet) return quiet.steps;
  const outcomes = new Set(readings.map(({ hitsOnTheWay }) => hitsOnTheWay.toSorted().join()));
  return outcomes.size === 1 ? readings[0]!.steps : undefined;
}

/** Makes each leg that has a checker and an open point, highest first, whatever the dice say. */
export function forceLegs(position: Position, legs: readonly Leg[]): readonly Step[] {
  const board = new TurnBoard(position);
  for (const { from, to } of legs.toSorted((a, b) => b.from - a.from)) {
    if (from !== to && board.own[from]! > 0 && !board.isBlocked(to)) board.move(from, to);
  }
  return board.steps;
}

/** Legs that lead from one layout of a player's checkers to another. */
export function legsBetween(before: Checkers, after: Checkers): Leg[] {
  const left: number[] = [];
  const reached: number[] = [];
  for (let point = BAR; point > OFF; point--) {
    const gain = (after[point] ?? 0) - (before[point] ?? 0);
    (gain < 0 ? left : reached).push(...Array(Math.abs(gain)).fill(point));
  }
  // No play puts the mover's own checker on the bar.
  return left
    .map((from, index) => ({ from, to: reached[index] ?? OFF }))
    .filter(({ to }) => to !== BAR);
}
