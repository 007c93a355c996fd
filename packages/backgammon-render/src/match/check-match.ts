// Checks of actions and matches that a caller hands back, perhaps through JSON or built by hand.
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkOneOf,
  checkString,
} from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { checkNames } from "../position/wording";
import { PLAYERS } from "../rules/board";
import { checkDice, checkPosition } from "../rules/check-position";
import type { Action, Game, Match, PerPlayer } from "../types";

const ACTION_TYPES = ["move", "double", "take", "drop", "beaver"];
const STATUSES = ["legal", "illegal", "unplayed"];

/** A copy with its position's defaults and its analysis filled in. */
export function checkAction(action: Action, field: string): Action {
  checkOneOf(checkObject(action, field).type, `${field}.type`, ACTION_TYPES);
  checkOneOf(action.player, `${field}.player`, PLAYERS);
  const position = checkPosition(checkObject(action.position, `${field}.position`));
  checkString(action.play ?? "", `${field}.play`);
  checkString(action.comment ?? "", `${field}.comment`);
  checkInteger(action.line ?? 0, `${field}.line`);
  if (action.type === "move") {
    checkDice(position.dice!);
    checkOneOf(action.status ?? "legal", `${field}.status`, STATUSES);
  }
  if (action.analysis === undefined) return { ...action, position };
  return { ...action, position, analysis: checkAnalysis(action.analysis, `${field}.analysis`) };
}

function checkScore(score: PerPlayer<number>, field: string): void {
  for (const player of PLAYERS) {
    checkInteger(checkObject(score, field)[player], `${field}.${player}`, { min: 0 });
  }
}

function checkResult(game: Game, field: string): void {
  checkNames(checkObject(checkObject(game, field).players, `${field}.players`));
  if (game.winner) checkOneOf(game.winner, `${field}.winner`, PLAYERS);
  checkScore(game.score, `${field}.score`);
  checkInteger(game.points, `${field}.points`, { min: 0 });
}

/** Checks all of a match but what lies inside its games' actions. */
export function checkOutline(match: Match): void {
  const { length, games, players, event = "", date = "", tags = {} } = checkObject(match, "match");
  checkObject(checkArray(games, "match.games").at(-1), "match.games[0]");
  checkInteger(length, "match.length", { min: 0 });
  checkNames(checkObject(players, "match.players"));
  checkString(event, "match.event");
  checkString(date, "match.date");
  for (const value of Object.values(checkObject(tags, "match.tags")))
    checkString(value, "match.tags");
  for (const [index, game] of games.entries()) checkResult(game, `match.games[${index}]`);
}

/** A checked copy of a whole match. */
export function checkMatch(match: Match): Match {
  checkOutline(match);
  const games = match.games.map((game, index): Game => {
    const field = `match.games[${index}]`;
    const actions = checkArray(game.actions, `${field}.actions`);
    return {
      ...game,
      players: checkNames(game.players),
      crawford: checkBoolean(game.crawford, `${field}.crawford`),
      actions: Array.from(actions, (action, at) => checkAction(action, `${field}.actions[${at}]`)),
      finalPosition: checkPosition(game.finalPosition),
    };
  });
  return { ...match, players: checkNames(match.players), games };
}
