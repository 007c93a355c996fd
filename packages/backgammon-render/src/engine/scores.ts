// A cube decision, judged at every score of a match.
import { checkInteger, checkOptions, InputError } from "@games/internal";
import { cubeLoss, hasLiveCube, isBelowCubeLimit, isTooGood, rightAnswer } from "../analysis/cube";
import { FARTHEST } from "../analysis/match-equity";
import { rounded } from "../analysis/rounded";
import { toPosition } from "../position/parse-position";
import { RENDER_OPTIONS, type RenderOptions } from "../render/scene";
import type { Scores, ScoreVerdict } from "../render/scores";
import { drawScores } from "../render/scores-picture";
import { range } from "../render/shapes";
import { VISIBLE_LOSS } from "../render/table";
import { opponentOf, pairFor } from "../rules/board";
import type { CubeEquities, Position, PositionInput } from "../types";
import { analyzePosition } from "./analyze-position";
import type { EngineOptions } from "./options";

const USUAL_LENGTH = 7;
const LENGTHS = { min: 2, max: FARTHEST };
const OPTIONS = ["matchLength", "plies"] as const;
const OF_A_PLAY = ["play", "after", "analysis", "maxPlays"] as const;

type Look = keyof RenderOptions & keyof RenderScoresOptions;

/** Options of `analyzeScores`. */
export interface ScoresOptions extends EngineOptions {
  /** The most points that a player needs, from 2 to 25. The default is 7, or enough for the position's own score. */
  readonly matchLength?: number | undefined;
}

/** Options of `renderScores`: those of the analysis, and how the board looks. */
export interface RenderScoresOptions
  extends ScoresOptions,
    Omit<RenderOptions, "play" | "after" | "analysis" | "maxPlays"> {}

function checkDecision(position: Position): void {
  const { cube, turn, offer } = position;
  const refuse = (why: string) => {
    throw new InputError("no-cube-decision", `there is no double to judge at any score: ${why}`);
  };
  if (offer && offer !== "double") refuse(`a ${offer} is for money alone`);
  if (cube.owner === opponentOf(turn)) refuse("the other player owns the cube");
  if (!isBelowCubeLimit(position)) refuse("the cube is at its limit");
}

/** Where it makes no difference, as it often does not after the Crawford game, players double. */
function verdictOf(position: Position, cube: CubeEquities): ScoreVerdict {
  const holds = cubeLoss(position, cube, "double") >= VISIBLE_LOSS;
  const answer = rightAnswer(position, cube);
  return {
    action: holds ? (isTooGood(position, cube) ? "too good" : "no double") : "double",
    actionMargin: rounded(cubeLoss(position, cube, holds ? "double" : "no-double")),
    answer,
    answerMargin: rounded(cubeLoss(position, cube, answer === "take" ? "drop" : "take")),
    cube,
  };
}

/**
 * The cube decision of the player on roll, before any roll, at every score of a match and for
 * money.
 *
 * @param input An ID or an object in which the player on roll may double. Any dice are ignored.
 * @param options How far the scores go, and the depth.
 * @example
 * // Needing 4 points against 1, after the Crawford game.
 * analyzeScores("4HPwATDgc/ABMA", { matchLength: 4 }).grid[3][0].action; // => "double"
 */
export function analyzeScores(input: PositionInput, options: ScoresOptions = {}): Scores {
  const position = { ...toPosition(input), dice: null };
  const { turn, score } = position;
  const mostNeeded = position.matchLength - Math.min(score.top, score.bottom);
  const { matchLength = Math.min(Math.max(USUAL_LENGTH, mostNeeded), LENGTHS.max), plies } =
    checkOptions(options, "options", OPTIONS);
  checkInteger(matchLength, "matchLength", LENGTHS);
  checkDecision(position);

  const open = { ...position, offer: null, resignation: undefined, crawford: false };
  const bare = {
    ...open,
    matchLength: 0,
    score: { top: 0, bottom: 0 },
    jacoby: false,
    beavers: false,
  };
  const forMoney = position.matchLength === 0 ? open : bare;
  const { chances, level, cube: money } = analyzePosition(forMoney, { plies });
  const verdictAt = (needs: number, opponentNeeds: number) => {
    const at = {
      ...bare,
      matchLength,
      score: pairFor(turn, matchLength - needs, matchLength - opponentNeeds),
    };
    return hasLiveCube(at) ? verdictOf(at, analyzePosition(at, { plies }).cube!) : null;
  };
  const grid = range(matchLength).map((m) =>
    range(matchLength).map((n) => verdictAt(m + 1, n + 1)),
  );
  return { position, grid, money: verdictOf(forMoney, money!), chances, level };
}

function isScores(given: PositionInput | Scores): given is Scores {
  return typeof given === "object" && given !== null && "grid" in given;
}

/**
 * Draws a board over a grid of its cube decision at every score of a match, with the verdict for
 * money. Given what `analyzeScores` returned in place of a position, it draws that and analyses
 * nothing.
 *
 * @param position An ID or an object, or what `analyzeScores` gives.
 * @param options Those of `analyzeScores`, and the picture's look.
 */
export function renderScores(
  position: PositionInput | Scores,
  options: RenderScoresOptions = {},
): string {
  const looks = RENDER_OPTIONS.filter((key): key is Look => !OF_A_PLAY.some((one) => one === key));
  const { matchLength, plies, ...look } = checkOptions(options, "options", [...OPTIONS, ...looks]);
  return drawScores(
    isScores(position) ? position : analyzeScores(position, { matchLength, plies }),
    look,
  );
}
