// Actions and matches in words.
import {
  checkArray,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  plural,
} from "@games/internal";
import { PLAYERS } from "../board";
import { checkDice, checkPosition } from "../check-position";
import type { Action, Game, Match, PerPlayer, Player } from "../types";
import { checkNames, type Names, nameOf, rollText, stakeOffered } from "../wording";
import { scoreAfter } from "./parse-match";

const ACTION_TYPES = ["move", "double", "take", "drop", "beaver"];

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

function describeDeed(action: Action): string {
  const { position } = action;
  switch (action.type) {
    case "move": {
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
 * An action in words, for a caption or a list of moves.
 *
 * @example describeAction(action, { names: game.players }); // "Ann rolls 3-1: 8/5 6/5"
 */
export function describeAction(action: Action, options: { readonly names?: Names } = {}): string {
  const { names = {} } = checkOptions(options, "options", ["names"]);
  checkOneOf(checkObject(action, "action").type, "action.type", ACTION_TYPES);
  checkOneOf(action.player, "action.player", PLAYERS);
  const { dice } = checkPosition(action.position);
  if (action.type === "move") checkDice(dice!);
  checkString(action.play ?? "", "action.play");
  return `${nameOf(action.player, checkNames(names))} ${describeDeed(action)}`;
}

function checkGame(game: Game, field: string): void {
  checkNames(checkObject(checkObject(game, field).players, `${field}.players`));
  if (game.winner) checkOneOf(game.winner, `${field}.winner`, PLAYERS);
  checkObject(game.score, `${field}.score`);
  checkInteger(game.points, `${field}.points`, { min: 0 });
}

/** The title, the final score and each game's result, in figures and in words. */
export function summarizeMatch(match: Match): MatchSummary {
  const { length, games, players } = checkObject(match, "match");
  const last = checkObject(checkArray(games, "match.games").at(-1), "match.games[0]");
  checkInteger(length, "match.length", { min: 0 });
  checkNames(checkObject(players, "match.players"));
  for (const [index, game] of games.entries()) checkGame(game, `match.games[${index}]`);
  const { top, bottom } = scoreAfter(last);
  const score = { top: Math.min(top, length || top), bottom: Math.min(bottom, length || bottom) };
  const leader = score.top > score.bottom ? "top" : "bottom";
  const winner = length > 0 && score[leader] === length ? leader : null;
  const figures = `${Math.max(score.top, score.bottom)}-${Math.min(score.top, score.bottom)}`;
  const standing =
    score.top === score.bottom
      ? `Level at ${figures}`
      : `${nameOf(leader, last.players)} ${winner || length === 0 ? "wins" : "leads"} ${figures}`;
  const kind = length > 0 ? `${length}-point match` : "money session";
  return {
    title: `${PLAYERS.map((player) => nameOf(player, players)).join(" v ")}, ${kind}`,
    result: length > 0 && !winner ? `${standing}; the match is unfinished` : standing,
    score,
    winner,
    games: games.map((game) =>
      game.winner
        ? `${nameOf(game.winner, game.players)} wins ${plural(game.points, "point")}`
        : "Unfinished",
    ),
  };
}
