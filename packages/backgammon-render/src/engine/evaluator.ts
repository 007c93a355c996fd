// The kernel in the library's terms: positions in, and equities, chances and steps out.
import { rounded } from "../analysis/rounded";
import { BAR, OFF, opponentOf, tally } from "../rules/board";
import type { Step } from "../rules/turn";
import type { Chances, CubeEquities, Dice, Position } from "../types";
import { HALF, type Kernel } from "./kernel";
import { liveLevels, stakesFor } from "./stakes";

/** For the player on roll. */
export interface Evaluation {
  readonly equity: number;
  readonly chances: Chances;
  readonly plies: number;
}

/** Of rolling without doubling. */
export interface RollEvaluation extends Evaluation {
  readonly cube: CubeEquities;
}

/** It holds one position at a time, and at most one list of plays. */
export class Evaluator {
  private readonly board: Uint8Array;
  private readonly answer: Float32Array;
  private readonly rollEquities: Float32Array;

  constructor(private readonly kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.board = new Uint8Array(buffer, kernel.board.value, 2 * HALF);
    this.answer = new Float32Array(buffer, kernel.answer.value);
    this.rollEquities = new Float32Array(buffer, kernel.rollEquities.value);
  }

  /** The dice and any offer are passed over. */
  setUp(position: Position): void {
    const { kernel, board } = this;
    const { checkers, turn, cube, jacoby, beavers, cubeLimit } = position;
    const players = [turn, opponentOf(turn)];
    const levels = kernel.LEVELS.value;
    for (const [side, player] of players.entries()) {
      board[side * HALF + OFF] = tally(checkers[player]).off;
      for (let point = BAR; point > OFF; point--) {
        board[side * HALF + point] = checkers[player][point] ?? 0;
      }
      const stake = stakesFor(position, player);
      for (let level = 0, times = 1; level < levels; level++, times *= 2) {
        kernel.setStakes(side, level, stake(times), stake(2 * times), stake(3 * times));
      }
    }
    const [own, other] = players.map((player) =>
      Math.min(levels - 1, liveLevels(position, player)),
    );
    kernel.setCube(cube.owner ? players.indexOf(cube.owner) : -1, own!, other!);
    kernel.setMoneyRules(jacoby, beavers && 4 * cube.value <= cubeLimit);
    kernel.beginTurn();
  }

  private evaluation(equity: number, plies: number): Evaluation {
    const { answer } = this;
    const chances = {
      win: rounded(answer[0]!),
      winGammon: rounded(answer[1]!),
      winBackgammon: rounded(answer[2]!),
      loseGammon: rounded(answer[3]!),
      loseBackgammon: rounded(answer[4]!),
    };
    return { equity: rounded(equity), chances, plies };
  }

  /** It ends any list of plays. */
  beforeRoll(plies: number): RollEvaluation {
    const evaluation = this.evaluation(this.kernel.judgeBeforeRoll(plies), plies);
    const doubleTake = rounded(this.kernel.equityIfTaken());
    return { ...evaluation, cube: { noDouble: evaluation.equity, doubleTake, doublePass: 1 } };
  }

  /** The equity after a roll's best play, as the latest `beforeRoll` of one ply found it. */
  equityOfRoll(dice: Dice): number {
    return this.rollEquities[6 * Math.max(...dice) + Math.min(...dice)]!;
  }

  /** The steps of each legal play, or one play without any. */
  listPlays(dice: Dice): Step[][] {
    const { kernel } = this;
    const count = kernel.listRoll(Math.max(...dice), Math.min(...dice));
    return Array.from({ length: count }, (_, play) => {
      const steps: Step[] = [];
      for (let shift = 0; shift < kernel.shiftsOf(play); shift++) {
        const from = kernel.shiftedFrom(play, shift);
        // The opponent's checker shifts only when the step before has hit it.
        if (from >= HALF) steps.push({ ...steps.pop()!, hit: true });
        else steps.push({ from, to: kernel.shiftedTo(play, shift), hit: false });
      }
      return steps;
    });
  }

  /** `play` is a place in the latest list. */
  afterPlay(play: number, plies: number): Evaluation {
    return this.evaluation(this.kernel.judgeListed(play, plies), plies);
  }
}
