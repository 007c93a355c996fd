import type { Dice, Position } from "../types";
import { BAR, OFF } from "./board";
import { diceToPlay, type Step, Table } from "./turn";

/** How many of the dice can be played, in the order given. */
function longestRun(table: Table, dice: readonly number[], highest = BAR): number {
  const played = table.steps.length;
  const die = dice[played];
  let longest = played;
  for (let from = highest; die && from > OFF && longest < dice.length; from--) {
    if (!table.canPlay(from, die)) continue;
    table.move(from, from - die);
    longest = Math.max(longest, longestRun(table, dice, dice.length > 2 ? from : BAR));
    table.undo();
  }
  return longest;
}

/** The dice that have to be played: as many as possible, and of one alone the larger. */
export function requiredDice(position: Position, roll: Dice): number[] {
  const table = new Table(position);
  const dice = diceToPlay(roll);
  const largerFirst = longestRun(table, dice);
  if (dice.length > 2 || largerFirst === 2) return dice.slice(0, largerFirst);
  const reversed = dice.toReversed();
  const smallerFirst = longestRun(table, reversed);
  if (smallerFirst === 2) return dice;
  return largerFirst === 1 ? dice.slice(0, 1) : reversed.slice(0, smallerFirst);
}

/** The steps of one legal play for each distinct result. */
export function generatePlays(position: Position, roll: Dice): Step[][] {
  const required = requiredDice(position, roll);
  const isDouble = roll[0] === roll[1];
  const table = new Table(position);
  const plays = new Map<string, Step[]>();

  function extend(dice: readonly number[], highest: number): void {
    const die = dice[table.steps.length];
    if (die === undefined) {
      const result = String.fromCharCode(...table.own, ...table.other);
      if (!plays.has(result)) plays.set(result, [...table.steps]);
      return;
    }
    for (let from = highest; from > OFF; from--) {
      if (!table.canPlay(from, die)) continue;
      table.move(from, from - die);
      // Equal dice can always be played from the rear forwards, so other orders add nothing.
      extend(dice, isDouble ? from : BAR);
      table.undo();
    }
  }

  if (required.length > 0) extend(required, BAR);
  if (required.length === 2 && !isDouble) extend(required.toReversed(), BAR);
  return [...plays.values()];
}
