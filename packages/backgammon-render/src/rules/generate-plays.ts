import type { Dice, Position } from "../types";
import { BAR, OFF } from "./board";
import { diceToPlay, type Step, TurnBoard } from "./turn";

/** How many of the dice can be played, in the order given. */
function longestRun(board: TurnBoard, dice: readonly number[], highest = BAR): number {
  const played = board.steps.length;
  const die = dice[played];
  let longest = played;
  for (let from = highest; die && from > OFF && longest < dice.length; from--) {
    if (!board.canPlay(from, die)) continue;
    board.move(from, from - die);
    longest = Math.max(longest, longestRun(board, dice, dice.length > 2 ? from : BAR));
    board.undo();
  }
  return longest;
}

/** The dice that have to be played: as many as possible, and of one alone the larger. */
export function requiredDice(position: Position, roll: Dice): number[] {
  const board = new TurnBoard(position);
  const dice = diceToPlay(roll);
  const largerFirst = longestRun(board, dice);
  if (dice.length > 2 || largerFirst === 2) return dice.slice(0, largerFirst);
  const reversed = dice.toReversed();
  const smallerFirst = longestRun(board, reversed);
  if (smallerFirst === 2) return dice;
  return largerFirst === 1 ? dice.slice(0, 1) : reversed.slice(0, smallerFirst);
}

/** The steps of one legal play for each distinct result. */
export function generatePlays(position: Position, roll: Dice): Step[][] {
  const required = requiredDice(position, roll);
  const isDouble = roll[0] === roll[1];
  const board = new TurnBoard(position);
  const plays = new Map<string, Step[]>();

  function extend(dice: readonly number[], highest: number): void {
    const die = dice[board.steps.length];
    if (die === undefined) {
      const result = String.fromCharCode(...board.own, ...board.other);
      if (!plays.has(result)) plays.set(result, [...board.steps]);
      return;
    }
    for (let from = highest; from > OFF; from--) {
      if (!board.canPlay(from, die)) continue;
      board.move(from, from - die);
      // Equal dice can always be played from the rear forwards, so other orders add nothing.
      extend(dice, isDouble ? from : BAR);
      board.undo();
    }
  }

  if (required.length > 0) extend(required, BAR);
  if (required.length === 2 && !isDouble) extend(required.toReversed(), BAR);
  return [...plays.values()];
}
