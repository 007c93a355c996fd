import type { Checkers, Dice, Player, Position } from "../types";
import { BAR, OFF, opponentOf, opposite, pairFor } from "./board";

/** A checker's way between two written stops, in the mover's numbers. It may take several dice. */
export interface Leg {
  readonly from: number;
  readonly to: number;
}

/** A checker's move as it was made. */
export interface Step extends Leg {
  readonly hit: boolean;
}

export const HOME_POINTS = 6;

/** The dice that a roll gives to play, larger first. */
export function diceToPlay([first, second]: Dice): number[] {
  if (first === second) return [first, first, first, first];
  return [Math.max(first, second), Math.min(first, second)];
}

function toCounts(checkers: Checkers): number[] {
  const counts = new Array<number>(BAR + 1);
  for (let point = OFF; point <= BAR; point++) counts[point] = checkers[point] ?? 0;
  return counts;
}

function toCheckers(counts: readonly number[]): Checkers {
  const checkers: Record<number, number> = {};
  for (let point = BAR; point > OFF; point--) if (counts[point]) checkers[point] = counts[point]!;
  return checkers;
}

/** The checkers during a turn. A search makes steps on it and takes them back. */
export class TurnBoard {
  readonly steps: Step[] = [];
  /** Counts by point, each in its owner's numbers. */
  readonly own: number[];
  readonly other: number[];

  constructor(start: Position) {
    this.own = toCounts(start.checkers[start.turn]);
    this.other = toCounts(start.checkers[opponentOf(start.turn)]);
  }

  /** The mover's rearmost checker, or OFF when none is left. */
  rearmost(): number {
    let point = BAR;
    while (point > OFF && this.own[point] === 0) point--;
    return point;
  }

  isBlocked(point: number): boolean {
    return point !== OFF && this.other[opposite(point)]! > 1;
  }

  /** Whether the rules let a checker on the point play the die. */
  canPlay(from: number, die: number): boolean {
    if (this.own[from] === 0 || (from !== BAR && this.own[BAR]! > 0)) return false;
    if (from > die) return !this.isBlocked(from - die);
    const rearmost = this.rearmost();
    return rearmost <= HOME_POINTS && (from === die || from === rearmost);
  }

  /** Moves a checker, legally or not, to an open point; anything below 1 is off. */
  move(from: number, target: number): Step {
    const to = Math.max(target, OFF);
    const step = { from, to, hit: to !== OFF && this.other[opposite(to)] === 1 };
    this.shift(step, 1);
    this.steps.push(step);
    return step;
  }

  undo(): void {
    this.shift(this.steps.pop()!, -1);
  }

  private shift({ from, to, hit }: Step, checkers: number): void {
    this.own[from]! -= checkers;
    this.own[to]! += checkers;
    if (!hit) return;
    this.other[opposite(to)]! -= checkers;
    this.other[BAR]! += checkers;
  }
}

/**
 * The position with another player on roll. It lists the fields, since a spread slows the replay of
 * a long match, and it drops those that only an ID holds, such as `state`.
 */
export function withTurn(
  position: Position,
  turn: Player,
  dice: Dice | null,
  checkers = position.checkers,
): Position {
  const { cube, offer, score, matchLength, crawford, jacoby, beavers, cubeLimit } = position;
  return {
    checkers,
    turn,
    dice,
    cube,
    offer,
    score,
    matchLength,
    crawford,
    jacoby,
    beavers,
    cubeLimit,
  };
}

/** The position that the steps leave to the opponent. */
export function positionAfter(position: Position, steps: readonly Step[]): Position {
  const { turn } = position;
  const opponent = opponentOf(turn);
  const board = new TurnBoard(position);
  for (const { from, to } of steps) board.move(from, to);
  const other = steps.some(({ hit }) => hit)
    ? toCheckers(board.other)
    : position.checkers[opponent];
  return withTurn(position, opponent, null, pairFor(turn, toCheckers(board.own), other));
}
