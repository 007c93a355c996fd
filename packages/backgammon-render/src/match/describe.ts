// Actions and matches in words.
import { checkOptions, plural } from "@games/internal";
import { checkNames, type Names, nameOf, rollText, stakeOffered } from "../position/wording";
import { PLAYERS } from "../rules/board";
import { scoreAfter } from "../rules/score";
import type { Action, Decision, Game, Match, PerPlayer, Player } from "../types";

/** Backgammon Galaxy heads a single game as a match of this length. */
const GALAXY_SINGLE_GAME = 16;

/** Options of `describeAction` and `describeAnalysis`. */
export interface DescribeOptions {
  /** Who the players are; Top and Bottom by default. */
  readonly names?: Names | undefined;
}

/** A match at a glance. */
export interface MatchSummary {
  /** Such as `Ann v Bob, 7-point match`. */
  readonly title: string;
  /** Such as `Ann wins 7-3`. */
  readonly result: string;
  /** The score at the end of the file. A match's stops at its length. */
  readonly score: PerPlayer<number>;
  /** Null for money, and for an unfinished match. */
  readonly winner: Player | null;
  /** For each game, a line such as `Ann wins 2 points`. */
  readonly games: readonly string[];
}

function describeWithoutName(action: Action | Decision): string {
  const { position } = action;
  switch (action.type) {
    case "move": {
      if ("decision" in action && action.decision === "cube") return "does not double";
      const roll = `rolls ${rollText(position.dice!)}`;
      if (action.status === "unplayed") return `${roll}, not played`;
      if (action.status === "illegal") return `${roll}: ${action.play || "no move"} (illegal)`;
      return action.play ? `${roll}: ${action.play}` : `${roll} and cannot move`;
    }
    case "double":
      return `doubles to ${2 * position.cube.value}`;
    case "beaver":
      return `${position.offer ? "beavers" : "raccoons"} to ${2 * stakeOffered(position)}`;
    default:
      return `${action.type}s`;
  }
}

/**
 * An action in words, for a caption or a list of moves. A missed double from `findErrors` is told
 * as one, and not as the roll that followed it.
 *
 * @param action One of a game's `actions`, or an error from `findErrors`.
 * @param options The players' names, such as the game's `players`.
 * @example
 * const [game] = parseMatch("3 point match\nGame 1\nAnn : 0   Bob : 0\n1) 31: 24/20").games;
 * describeAction(game.actions[0], { names: game.players }); // => "Ann rolls 3-1: 24/20"
 */
export function describeAction(action: Action | Decision, options: DescribeOptions = {}): string {
  const { names = {} } = checkOptions(options, "options", ["names"]);
  return `${nameOf(action.player, checkNames(names))} ${describeWithoutName(action)}`;
}

/** Some programs write the match's length, or a code, for the points of the game that ends it. */
function hasPossiblePoints({ winner, points, finalPosition }: Game): boolean {
  return !winner || [1, 2, 3].includes(points / finalPosition.cube.value);
}

function describeResult(game: Game, length: number): string {
  const { winner } = game;
  if (!winner) return "Unfinished";
  const name = nameOf(winner, game.players);
  if (hasPossiblePoints(game)) return `${name} wins ${plural(game.points, "point")}`;
  return `${name} wins the ${length > 0 && scoreAfter(game)[winner] >= length ? "match" : "game"}`;
}

function isSingleGame({ length, games, tags }: Match): boolean {
  return length === GALAXY_SINGLE_GAME && games.length === 1 && /galaxy/i.test(tags?.Site ?? "");
}

function describeScore(match: Match, score: PerPlayer<number>, winner: Player | null): string {
  const { length, games } = match;
  const leader = score.top > score.bottom ? "top" : "bottom";
  const figures = `${Math.max(score.top, score.bottom)}-${Math.min(score.top, score.bottom)}`;
  const name = nameOf(leader, games.at(-1)!.players);
  const isLevel = score.top === score.bottom;
  if (length > 0 && !winner) {
    return `${isLevel ? "Level at" : `${name} leads`} ${figures}; the match is unfinished`;
  }
  if (isLevel) return `Level at ${figures}`;
  return `${name} wins ${length > 0 || games.every(hasPossiblePoints) ? figures : "the session"}`;
}

/**
 * The title, the final score and each game's result, in figures and in words.
 *
 * @param match A result of `parseMatch`.
 */
export function summarizeMatch(match: Match): MatchSummary {
  const { length, games, players } = match;
  const last = games.at(-1)!;
  const { top, bottom } = scoreAfter(last);
  const score = { top: Math.min(top, length || top), bottom: Math.min(bottom, length || bottom) };
  const isSingle = isSingleGame(match);
  const results = games.map((game) => describeResult(game, isSingle ? 0 : length));
  const rivals = PLAYERS.map((player) => nameOf(player, players)).join(" v ");
  if (isSingle) {
    const { winner } = last;
    return { title: `${rivals}, single game`, result: results[0]!, score, winner, games: results };
  }
  const leader = score.top > score.bottom ? "top" : "bottom";
  const winner = length > 0 && score[leader] === length ? leader : null;
  const title = `${rivals}, ${length > 0 ? `${length}-point match` : "money session"}`;
  return { title, result: describeScore(match, score, winner), score, winner, games: results };
}
