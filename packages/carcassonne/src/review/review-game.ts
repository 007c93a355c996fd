import { checkFunction, checkOptions, type OnProgress, Random } from "@games/internal";
import { mean } from "@games/internal/match";
import { Code } from "../engine/move-code";
import { Budget, checkBudget, SEARCH_OPTIONS } from "../expert/budget";
import { expertFor } from "../expert/expert";
import type { Game } from "../game/game";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import { replay } from "../game/replay";
import type { GameRecord } from "../types";
import { explain } from "./explain";
import { findingsIn } from "./findings";
import { gradeOf, isMistake } from "./grades";
import { luckOfDraw } from "./luck";
import type { GameReview, ReviewedMove, ReviewedPlayer } from "./types";

/** The positions to judge, unless a limit is given. No clock limits them, so that a review repeats. */
const USUAL_PLAYOUTS = { aMove: 2000, most: 150_000 };
/** The luck of a draw may take one of so many parts of its move's budget. */
const PARTS = 2;

/** How long a review runs. With both limits it stops at the first. */
export interface ReviewOptions {
  /** For the whole game, in milliseconds. A review that it cuts short may not repeat. */
  readonly timeMs?: number | undefined;
  /** The positions to judge in the whole game. Without `timeMs`, 2,000 a move and at most 150,000. */
  readonly playouts?: number | undefined;
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
  /** Called after each move. */
  readonly onProgress?: OnProgress | undefined;
}

function reviewMove(
  position: Position,
  code: number,
  whole: Budget,
  movesLeft: number,
  random: Random,
): ReviewedMove {
  const { engine } = position;
  const expert = expertFor(position.setup);
  const budget = new Budget(whole.shareOfRest(movesLeft));
  const forLuck = new Budget(budget.shareOfRest(PARTS));
  const luck = luckOfDraw(position, expert.lookahead, forLuck, random);
  budget.work = forLuck.work;
  const rest = new Budget(budget.shareOfRest(1));
  // The move that was made comes first, so that it is the best of those that are worth the same.
  const codes = [...new Set([code, ...expert.lookahead.moves(engine)])];
  const estimates = expert.estimate(engine, codes, [code], rest, random.uint32());
  whole.work += forLuck.work + rest.work;

  const best = estimates[0]!;
  const made = estimates.find((estimate) => estimate.code === code)!;
  const loss = Math.max(0, best.lead - made.lead);
  return {
    number: position.turns.length + 1,
    player: engine.player,
    move: position.moveOf(code),
    best: position.moveOf(best.code),
    loss,
    lead: made.lead,
    winRate: made.winRate,
    bestWinRate: best.winRate,
    luck,
    grade: gradeOf(loss, made.isExact ? best.winRate - made.winRate : 0),
    missedAt: [],
    ...explain(position, code, best.code),
    exact: made.isExact,
  };
}

/** With two players a move tells the chances of both. With more it tells only its own player's. */
function chancesOf(game: Game, reviewed: readonly ReviewedMove[], player: number) {
  const { players, moves, resignations } = game;
  const chances = [1 / players];
  for (let number = 1; number <= moves.length; number++) {
    const move = reviewed.find((each) => each.number === number);
    const gone = resignations.filter(({ afterMove }) => afterMove < number);
    if (gone.some((each) => each.player === player)) chances.push(0);
    else if (move?.player === player) chances.push(move.winRate);
    else chances.push(move && players - gone.length === 2 ? 1 - move.winRate : chances.at(-1)!);
  }
  return chances;
}

function sumUp(game: Game, reviewed: readonly ReviewedMove[], player: number): ReviewedPlayer {
  const own = reviewed.filter((move) => move.player === player);
  return {
    name: game.names[player]!,
    score: game.scores[player]!,
    meanLoss: own.length === 0 ? 0 : mean(own.map(({ loss }) => loss)),
    mistakes: own.filter(({ grade }) => isMistake(grade)).length,
    luck: own.reduce((sum, { luck }) => sum + luck, 0),
    chances: chancesOf(game, reviewed, player),
  };
}

/**
 * Judges every move of a whole or unfinished game, knowing only what its player knew. Without `timeMs`,
 * the same record always gets the same review.
 */
export function reviewGame(record: GameRecord, options: ReviewOptions = {}): GameReview {
  checkOptions(options, "options", [...SEARCH_OPTIONS, "onProgress"]);
  const { playouts, timeMs, onProgress = () => {} } = options;
  const { seed, ...given } = checkBudget(options);
  checkFunction(onProgress, "onProgress");
  const game = replay(record);
  const position = positionOf(game).clone();
  const turns = [...position.turns.entries()].filter(([, { code }]) => code !== Code.discard);
  const usual = Math.min(USUAL_PLAYOUTS.most, USUAL_PLAYOUTS.aMove * turns.length);
  const hasLimit = playouts !== undefined || timeMs !== undefined;
  const budget = new Budget(hasLimit ? given : { ...given, playouts: usual });
  const random = new Random(seed);
  const moves: ReviewedMove[] = [];
  // The end comes first, since it is solved whatever that takes, and the rest shares what is left.
  for (const [index, { code }] of turns.toReversed()) {
    position.rewind(index);
    moves.unshift(reviewMove(position, code, budget, turns.length - moves.length, random));
    if (moves.length < turns.length) onProgress(moves.length, turns.length);
  }
  onProgress(1, 1);
  const findings = findingsIn(moves);
  const numbersOf = (finding: ReviewedMove[] = []) =>
    finding.map(({ number }) => number).sort((a, b) => a - b);
  return {
    moves: moves.map((move) => ({
      ...move,
      missedAt: numbersOf(findings.find((finding) => finding.includes(move))),
    })),
    players: game.names.map((_, player) => sumUp(game, moves, player)),
    costliest: findings.map(([costliest]) => costliest!.number),
  };
}
