import {
  checkArray,
  checkFunction,
  checkObject,
  checkOptions,
  InputError,
  type OnProgress,
} from "@games/internal";
import { cubeLoss, isBeyondTheRules } from "../analysis/cube";
import { pointsNeeded } from "../analysis/match-equity";
import { rounded } from "../analysis/rounded";
import { countUnjudged, hasAnalysis } from "../analysis/unjudged";
import { opponentOf } from "../rules/board";
import { checkPosition } from "../rules/check-position";
import type { Action, Analysis, Game, Match, MatchWarning, Position } from "../types";
import type { Evaluator } from "./evaluator";
import { cubeAnalysis, judgeResignation } from "./judge-cube";
import { judgeRoll } from "./judge-roll";
import { findObstacle } from "./obstacles";
import { checkPlies, type EngineOptions } from "./options";
import { shippedEvaluator } from "./shipped";

/** Options of `analyzeMatch`. */
export interface AnalyzeMatchOptions extends EngineOptions {
  /** Called after each action. */
  readonly onProgress?: OnProgress | undefined;
}

const BACKGAMMON = 3;
/** The codes of the warnings that speak of an analysis, and go when it is replaced. */
const OF_AN_ANALYSIS = ["not-analyzed", "partial-analysis", "no-match-equity"];

/** Once the cube is turned in what a file takes for the Crawford game, it is plainly not that game. */
function asPlayed({ type, position }: Action): Position {
  const checked = checkPosition(position);
  return type === "move" && checked.cube.value === 1 ? checked : { ...checked, crawford: false };
}

/** How much was given up, if the points say so. A file may count only those that end the match. */
function resignedLevel({ actions, winner, points, finalPosition }: Game): number | undefined {
  const { state, offer, cube, turn } = finalPosition;
  if (state !== "resigned" || offer || actions.length === 0) return undefined;
  const endsMatch = points === pointsNeeded(finalPosition)[Number(winner !== turn)];
  const level = endsMatch ? Math.ceil(points / cube.value) : points / cube.value;
  return Number.isInteger(level) && level >= 1 && level <= BACKGAMMON ? level : undefined;
}

class MatchJudge {
  readonly warnings: MatchWarning[] = [];
  /** Of the latest double, by which its answers are judged. */
  private double: Analysis | undefined;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly plies: number,
    private readonly onAction: () => void,
  ) {}

  judgeGame({ resignation: _, ...game }: Game): Game {
    const { evaluator, plies } = this;
    const actions = game.actions.map((action, index) => {
      const judged = this.judgeAction(action, index === 0);
      this.onAction();
      return judged;
    });
    const level = resignedLevel(game);
    const last = level && checkPosition(game.finalPosition);
    if (!last || findObstacle(last)) return { ...game, actions };
    evaluator.setUp(last);
    const offer = { player: opponentOf(game.winner!), level };
    return { ...game, actions, resignation: judgeResignation(evaluator, last, offer, plies) };
  }

  private judgeAction(given: Action, isFirst: boolean): Action {
    const { evaluator, plies } = this;
    const { analysis: _, luck: __, ...action } = given as Action & { luck?: number };
    const position = asPlayed(action);
    const obstacle = findObstacle(position);
    if (obstacle) return this.leaveOut(action, obstacle.reason);
    if (action.type === "move") {
      return { ...action, ...judgeRoll(evaluator, { ...action, position }, plies, isFirst) };
    }
    if (action.type === "double") {
      evaluator.setUp(position);
      this.double = cubeAnalysis(position, evaluator.beforeRoll(plies));
    }
    const isBeaverInMatch = action.type === "beaver" && position.matchLength > 0;
    if (!this.double?.cube || isBeaverInMatch || isBeyondTheRules(action)) {
      return this.leaveOut(action, `the rules have no such ${action.type}`);
    }
    const error = rounded(cubeLoss(position, this.double.cube, action.type));
    return { ...action, analysis: { ...this.double, error } };
  }

  private leaveOut(action: Action, reason: string): Action {
    const message = `not analysed: ${reason}`;
    if (this.warnings.at(-1)?.message !== message) {
      this.warnings.push({ code: "not-analyzed", line: action.line, message });
    }
    return action;
  }
}

/**
 * The match with every action analysed, each roll's `luck`, and each resignation judged. Any
 * analysis that it had is replaced. What cannot be judged is named in `warnings`, and throws an
 * `InputError` if it is all that there is.
 *
 * @param match A result of `parseMatch`.
 * @param options The depth, which is two plies by default, and a callback for progress.
 * @example
 * const bare = parseMatch("3 point match\nGame 1\nAnn : 0   Bob : 0\n1) 31: 24/20");
 * findErrors(analyzeMatch(bare))[0].best; // => "8/5 6/5"
 */
export function analyzeMatch(match: Match, options: AnalyzeMatchOptions = {}): Match {
  const { onProgress = () => {} } = checkOptions(options, "options", ["plies", "onProgress"]);
  checkFunction(onProgress, "onProgress");
  const plies = checkPlies(options.plies);
  const { unjudged: _, ...rest } = checkObject(match, "match");
  checkArray(match.games, "match.games");
  const total = match.games.reduce((sum, { actions }) => sum + actions.length, 0);
  let done = 0;
  const judge = new MatchJudge(shippedEvaluator(), plies, () => onProgress(++done, total));
  const games = match.games.map((game) => judge.judgeGame(game));
  const [first] = judge.warnings;
  if (first && !hasAnalysis(games)) {
    throw new InputError(first.code, first.message, { line: first.line });
  }
  const unjudged = countUnjudged(games);
  const kept = match.warnings.filter(({ code }) => !OF_AN_ANALYSIS.includes(code));
  const warnings = [...kept, ...judge.warnings].sort((a, b) => a.line - b.line);
  return { ...rest, games, ...(unjudged && { unjudged }), warnings };
}
