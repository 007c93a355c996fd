import { checkFunction, checkOptions, type OnProgress, Random } from "@games/internal";
import { Code } from "../engine/move-code";
import { Budget, checkBudget, SEARCH_OPTIONS } from "../expert/budget";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import { replayKnown } from "../game/replay-known";
import type { GameRecord } from "../types";
import { explain } from "./explain";
import { findingsIn } from "./findings";
import { gradeOf, isFlagged } from "./grades";
import { type JudgedTurn, judgeMoves, type Turn } from "./judge-moves";
import { sumUp } from "./sum-up";
import { resultOf } from "./summary";
import { isNearEnd } from "./trial";
import type { GameReview, ReviewedMove } from "./types";

/**
 * The positions to judge for each move of a base game for two, unless a limit is given. No clock limits them,
 * so that a review repeats.
 */
const USUAL = { playoutsAMove: 3500, moves: 71 };
/** What each player after the second adds to the time of a position, as a share of it. */
const TIME_A_PLAYER = 0.15;
/** What is kept of `timeMs` for each move, to put it into words once it is judged. */
const MS_FOR_WORDS = 1;
/** A win is at least so many points from a defeat. */
const WIN_TO_DEFEAT = 2;

/** How long a review runs. With both limits it stops at the first. */
export interface ReviewOptions {
  /** For the whole game, in milliseconds. A review that it cuts short may not repeat. */
  readonly timeMs?: number | undefined;
  /** The most positions to judge in the whole game. Without `timeMs`, 3,500 a move in a base game for two. */
  readonly playouts?: number | undefined;
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
  /** Called once for each move, in step with the whole work. */
  readonly onProgress?: OnProgress | undefined;
}

/** A position takes longer to judge on the larger board of a longer game, and with each further player. */
function usualPlayouts(moves: number, players: number): number {
  const { playoutsAMove, moves: usual } = USUAL;
  const timeOfEach = 1 + TIME_A_PLAYER * (players - 2);
  return (playoutsAMove * Math.min(moves, (usual * usual) / moves)) / timeOfEach;
}

function turnsOf(end: Position): Turn[] {
  return end.turns.flatMap(({ code }, index) => {
    if (code === Code.discard) return [];
    const position = end.clone();
    position.rewind(index);
    return { position, code };
  });
}

/** Passes on a share of the work as a count of moves, and skips none. */
function countingTo(moves: number, onProgress: OnProgress): OnProgress {
  let counted = 0;
  return (done, total) => {
    while (counted + 1 <= (moves * done) / total) onProgress(++counted, moves);
    if (moves === 0) onProgress(done, total);
  };
}

const numberOf = ({ position }: Turn) => position.turns.length + 1;

function reviewedMove(turn: JudgedTurn, missedAt: number[]): ReviewedMove {
  const { position, code, best, lead, winRate, shortfall, cost, luck, isExact } = turn;
  return {
    number: numberOf(turn),
    player: position.engine.player,
    move: position.moveOf(code),
    best: position.moveOf(best),
    loss: Math.max(0, shortfall.points, WIN_TO_DEFEAT * shortfall.chance),
    lead,
    winRate,
    bestWinRate: winRate + shortfall.chance,
    luck,
    grade: gradeOf(cost),
    missedAt,
    ...explain(position, code, best),
    nearEnd: isNearEnd(position.engine),
    exact: isExact,
  };
}

/**
 * Judges every move of a whole or unfinished game, knowing only what its player knew. Without `timeMs`,
 * the same record always gets the same review.
 *
 * @param record From `game.toRecord()` or `parseRecord`, or written by hand.
 * @param options The budget for the whole game, which by default takes several seconds, and a
 *   callback for progress.
 */
export function reviewGame(record: GameRecord, options: ReviewOptions = {}): GameReview {
  checkOptions(options, "options", [...SEARCH_OPTIONS, "onProgress"]);
  const { playouts, timeMs, onProgress = () => {} } = options;
  const { seed, ...given } = checkBudget(options);
  checkFunction(onProgress, "onProgress");
  const game = replayKnown(record);
  const turns = turnsOf(positionOf(game));
  const hasLimit = playouts !== undefined || timeMs !== undefined;
  const limits = {
    playouts: hasLimit ? given.playouts : usualPlayouts(turns.length, game.players),
    timeMs: Math.max(1, given.timeMs - MS_FOR_WORDS * turns.length),
  };
  const report = countingTo(turns.length, onProgress);
  const judged = judgeMoves(turns, new Budget(limits, report), new Random(seed));
  const findings = findingsIn(judged.filter(({ cost }) => isFlagged(gradeOf(cost))));
  const moves = judged.map((turn) => {
    const finding = findings.find((each) => each.includes(turn)) ?? [];
    return reviewedMove(
      turn,
      finding.map(numberOf).sort((a, b) => a - b),
    );
  });
  report(1, 1);
  return {
    moves,
    players: game.names.map((_, player) => sumUp(game, moves, player)),
    result: resultOf(game),
    costliest: findings.map(([costliest]) => numberOf(costliest!)),
  };
}
