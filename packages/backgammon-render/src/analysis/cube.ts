// What the three equities of a cube decision imply.
import type { Action, CubeEquities, Position } from "../types";

/** A beaver doubles the stake that was offered, and a raccoon doubles it again. */
const BEAVER = 2;
const RACCOON = 4;

export function rightAnswer(position: Position, cube: CubeEquities): "take" | "pass" | "beaver" {
  if (cube.doubleTake > cube.doublePass) return "pass";
  const mayBeaver = position.beavers && 2 * BEAVER * position.cube.value <= position.cubeLimit;
  return mayBeaver && cube.doubleTake < 0 ? "beaver" : "take";
}

/** What a double is worth against the right answer. */
export function doubleEquity(position: Position, cube: CubeEquities): number {
  const { doubleTake, doublePass } = cube;
  const worth = { take: doubleTake, pass: doublePass, beaver: BEAVER * doubleTake };
  return worth[rightAnswer(position, cube)];
}

/**
 * The equity that a choice loses. A `beaver` where no double waits is a raccoon, and is judged by
 * the equities of the double that led to it.
 */
export function cubeLoss(
  position: Position,
  cube: CubeEquities,
  choice: "no-double" | "double" | "take" | "drop" | "beaver",
): number {
  const { noDouble, doubleTake, doublePass } = cube;
  const doubled = doubleEquity(position, cube);
  const losses = {
    "no-double": doubled - noDouble,
    double: noDouble - doubled,
    take: doubleTake - doubled,
    drop: doublePass - doubled,
    beaver:
      position.offer === "double" ? BEAVER * doubleTake - doubled : (BEAVER - RACCOON) * doubleTake,
  };
  return Math.max(0, losses[choice]);
}

/** Which of the three equities results when both players choose rightly. A beaver is a take. */
export function rightOutcome(position: Position, cube: CubeEquities): keyof CubeEquities {
  if (cube.noDouble >= doubleEquity(position, cube)) return "noDouble";
  return rightAnswer(position, cube) === "pass" ? "doublePass" : "doubleTake";
}

/** Whether playing on for a gammon is worth more than the point that a pass gives. */
export function isTooGood(position: Position, cube: CubeEquities): boolean {
  return rightOutcome(position, cube) === "noDouble" && cube.noDouble > cube.doublePass;
}

/** GNU Backgammon knows no limit on the cube, and judges doubles that nobody could have made. */
export function isBelowCubeLimit({ cube, cubeLimit }: Position): boolean {
  return cube.value < cubeLimit;
}

/** Whether the player on roll may double, and could gain by it. */
export function hasLiveCube(position: Position): boolean {
  const { turn, cube, crawford, score, matchLength } = position;
  const isDead = matchLength > 0 && score[turn] + cube.value >= matchLength;
  return (cube.owner ?? turn) === turn && !crawford && !isDead && isBelowCubeLimit(position);
}

/** The rules have no pass of a beaver and no redouble of a raccoon, so neither is judged. */
export function isBeyondTheRules({ type, player, position: { offer, cube } }: Action): boolean {
  return !offer && (type === "drop" || (type === "beaver" && player === cube.owner));
}

/** Such as `double, take`, `no double, beaver` or `too good to redouble, pass`. */
export function cubeVerdict(position: Position, cube: CubeEquities): string {
  const holds = rightOutcome(position, cube) === "noDouble";
  const reluctance = isTooGood(position, cube) ? "too good to " : holds ? "no " : "";
  const double = position.cube.owner ? "redouble" : "double";
  return `${reluctance}${double}, ${rightAnswer(position, cube)}`;
}
