// The rules as users call them: IDs and notation in, positions and notation out.
import { checkString, InputError, show } from "@games/internal";
import { explainRefusal, findFaultyLeg } from "../rules/explain-refusal";
import { generatePlays } from "../rules/generate-plays";
import { chooseReading, forceLegs, legalReadings } from "../rules/resolve-play";
import { positionAfter, type Step } from "../rules/turn";
import type { Dice, LegalPlay, Position, PositionInput } from "../types";
import { readPlay, writePlay } from "./notation";
import { toPosition } from "./parse-position";

export function diceOf({ dice }: Position): Dice {
  if (dice) return dice;
  const reason = "the position has no dice, so it has no plays; give it a roll";
  throw new InputError("no-dice", reason, { field: "dice" });
}

/**
 * One play for each distinct result of the roll, and none when the player cannot move. Throws for a
 * position without dice.
 *
 * @param position An ID or an object, with dice.
 */
export function legalPlays(position: PositionInput): LegalPlay[] {
  const start = toPosition(position);
  return generatePlays(start, diceOf(start)).map((steps) => ({
    play: writePlay(steps),
    position: positionAfter(start, steps),
  }));
}

function everyRoll(): Dice[] {
  const faces = [1, 2, 3, 4, 5, 6];
  return faces.flatMap((high) => faces.slice(0, high).map((low): Dice => [high, low]));
}

/**
 * The position after a play, with the opponent on roll and no dice. Without dice, the play has to
 * be legal for some roll. An illegal play throws an `InputError` that says why.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param play Its steps in the mover's numbers, such as `bar/22 13/9*`. Empty for no move.
 * @example applyPlay("4HPwATDgc/ABMA:cIkFAAAAAAAE", "8/5 6/5").checkers.bottom[5]; // => 2
 */
export function applyPlay(position: PositionInput, play: string): Position {
  const start = toPosition(position);
  const legs = readPlay(checkString(play, "play"));
  if (start.offer) {
    const reason = `no checker moves while a ${start.offer} waits for an answer`;
    throw new InputError("offer-pending", reason, { field: "offer" });
  }
  const rolls = start.dice ? [start.dice] : everyRoll();
  const readings = rolls.flatMap((roll) => legalReadings(start, legs, roll));
  const steps = chooseReading(readings);
  if (steps) return positionAfter(start, steps);
  const { code, reason } = explainRefusal(start, legs, readings);
  const what = legs.length > 0 ? `play ${show(play.trim())}` : "pass";
  throw new InputError(code, `cannot ${what}: ${reason}`, { field: "play" });
}

/** The steps of a play to draw: a die each if it is legal, and otherwise as they are written. */
export function stepsToDraw(position: Position, play: string): readonly Step[] {
  const legs = readPlay(checkString(play, "play"));
  const legal = position.dice && chooseReading(legalReadings(position, legs, position.dice));
  if (legal) return legal;
  const steps = forceLegs(position, legs);
  const fault = steps.length < legs.length && findFaultyLeg(position, legs, false);
  if (!fault) return steps;
  throw new InputError(fault.code, `cannot draw ${show(play)}: ${fault.reason}`, { field: "play" });
}
