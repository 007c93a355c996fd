// A review may come back from JSON, so what is drawn of it is checked.
import {
  checkArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  InputError,
} from "@games/internal";
import type { GameReview, ReviewedMove, ReviewedPlayer } from "./types";

const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
const POINTS = { min: -1e6, max: 1e6 };
const CHANCE = { min: 0, max: 1 };
const MOST_PLAYERS = 6;

export function checkReviewedMove(move: ReviewedMove, field: string, players = MOST_PLAYERS): void {
  checkObject(move, field);
  checkInteger(move.number, `${field}.number`, { min: 1, max: 1000 });
  checkInteger(move.player, `${field}.player`, { min: 0, max: players - 1 });
  checkOneOf(move.grade, `${field}.grade`, GRADES);
  for (const key of ["loss", "lead"] as const) checkNumber(move[key], `${field}.${key}`, POINTS);
  for (const key of ["winRate", "bestWinRate"] as const)
    checkNumber(move[key], `${field}.${key}`, CHANCE);
  for (const key of ["reason", "bestReason"] as const) checkString(move[key], `${field}.${key}`);
  for (const key of ["move", "best"] as const) checkObject(move[key], `${field}.${key}`);
}

function checkPlayer(player: ReviewedPlayer, field: string): void {
  checkString(checkObject(player, field).name, `${field}.name`);
  for (const key of ["score", "meanLoss", "mistakes", "luck"] as const) {
    checkNumber(player[key], `${field}.${key}`, POINTS);
  }
}

export function checkReview(review: GameReview): GameReview {
  const { moves, players, costliest } = checkObject(review, "review");
  const count = checkArray(players, "review.players").length;
  checkInteger(count, "review.players.length", { min: 2, max: MOST_PLAYERS });
  for (const [at, player] of players.entries()) checkPlayer(player, `review.players[${at}]`);
  for (const [at, move] of checkArray(moves, "review.moves").entries()) {
    checkReviewedMove(move, `review.moves[${at}]`, count);
  }
  for (const [at, number] of checkArray(costliest, "review.costliest").entries()) {
    const field = `review.costliest[${at}]`;
    checkInteger(number, field);
    if (moves.some((move) => move.number === number)) continue;
    throw new InputError(
      "out-of-range",
      `${field} is ${number}; expected the number of one of review.moves`,
      { field },
    );
  }
  return review;
}
