// A whole game, throw by throw: its ends, its hammer and its log.
import { checkArray, checkObject, checkOneOf, checkOptions, InputError } from "@games/internal";
import { checkLineScore } from "../line-score/line-score";
import { scoreGame } from "../line-score/score-game";
import { checkShot } from "../physics/check-throw";
import type { SimulateOptions } from "../physics/simulate";
import { countStones } from "../rules/measure";
import { TEAMS } from "../teams";
import type { Format, LineScore, Shot, Team } from "../types";
import { type EndState, startEnd, type ThrowResult, throwStone } from "./end-state";
import type { LoggedEnd, LoggedShot } from "./logged-game";

/** What is agreed before a game. */
export interface GameSetup {
  readonly format: Format;
  readonly scheduledEnds: number;
  readonly firstHammer: Team;
}

/**
 * A step of a game. A throw is by the team whose turn it is, as it was called and as it left the
 * hand. `let-lie` leaves the stones as they lie after a no-tick violation.
 */
export type GameMove =
  | { readonly called: Omit<Shot, "team">; readonly thrown: Omit<Shot, "team"> }
  | "let-lie"
  | "next-end";

/** A game so far. */
export interface GameSoFar {
  /** The end that is being played, or has just been. */
  readonly state: EndState;
  /** That end's latest throw, if it has had one. */
  readonly last?: {
    readonly before: EndState;
    readonly called: Shot;
    readonly result: ThrowResult;
  };
  /** The log's ends, with that one. */
  readonly ends: readonly LoggedEnd[];
  /** The ends that have been played out. */
  readonly lineScore: LineScore;
}

function refuseMove(reason: string): never {
  throw new InputError("illegal-move", reason);
}

function withNewEnd(
  { ends, lineScore }: Pick<GameSoFar, "ends" | "lineScore">,
  hammer: Team,
): GameSoFar {
  const state = startEnd({ format: lineScore.format, hammer });
  const end = { number: ends.length + 1, hammer, placed: state.stones, shots: [] };
  return { state, ends: [...ends, end], lineScore };
}

/** Logs the position after the last throw. A second one for the same throw replaces the first. */
function withPosition(game: GameSoFar, state: EndState): GameSoFar {
  const { called } = game.last!;
  const end = game.ends.at(-1)!;
  const shot: LoggedShot = {
    number: state.thrown,
    team: called.team,
    stones: state.stones,
    called,
  };
  const shots = [...end.shots.slice(0, state.thrown - 1), shot];
  const points = state.next ? undefined : countStones(state.stones);
  const ends = game.ends.with(-1, { ...end, shots, ...(points && { points }) });
  const lineScore = points
    ? { ...game.lineScore, ends: [...game.lineScore.ends, points] }
    : game.lineScore;
  return { ...game, state, ends, lineScore };
}

export function startGame({ format, scheduledEnds, firstHammer }: GameSetup): GameSoFar {
  const lineScore = checkLineScore({ format, scheduledEnds, firstHammer, ends: [] });
  return withNewEnd({ ends: [], lineScore }, checkOneOf(firstHammer, "firstHammer", TEAMS));
}

export function playMove(game: GameSoFar, move: GameMove, options?: SimulateOptions): GameSoFar {
  const { state, last } = game;
  if (move === "next-end") {
    if (state.next) refuseMove("the next end cannot begin while this one has stones to throw");
    const { nextHammer } = scoreGame(game.lineScore);
    return withNewEnd(game, nextHammer ?? refuseMove("the game is over, and has no next end"));
  }
  if (move === "let-lie") {
    if (!last?.result.alternative)
      refuseMove("stones may be left as they lie only after a no-tick violation");
    return withPosition(game, last.result.alternative);
  }
  const team = state.next ?? refuseMove("every stone of this end has been thrown");
  const called = checkShot({ ...checkObject(move, "move").called, team });
  const result = throwStone(state, { ...move.thrown, team }, options);
  return withPosition({ ...game, last: { before: state, called, result } }, result.state);
}

/**
 * Plays a game's moves by the rules, and says where it then is. The last throw has its paths.
 * Doubles is played without power plays.
 *
 * @param setup The format, the scheduled ends and the first hammer.
 * @param moves Every throw and decision from the game's start, in order.
 */
export function replayGame(setup: GameSetup, moves: readonly GameMove[]): GameSoFar {
  let game = startGame(checkOptions(setup, "setup", ["format", "scheduledEnds", "firstHammer"]));
  for (const [at, move] of checkArray(moves, "moves").entries()) {
    try {
      game = playMove(game, move, { paths: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, error.reason, { move: at + 1 });
    }
  }
  return game;
}
