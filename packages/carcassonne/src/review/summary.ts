// A review's game and findings in words, alike in the pictures, the command and the web app.
import { cleanText, listWords, percent, plural } from "@games/internal";
import type { Game } from "../game/game";
import { type ScoreSheetRow, scoreSheet } from "../game/score-sheet";
import type { GameReview, ReviewedMove } from "./types";

/** How a reviewed game ended, or stands. */
export interface ReviewedResult {
  /** There are none if the game is unfinished. */
  readonly winners: readonly number[];
  /** The players who resigned. */
  readonly resigned: readonly number[];
  readonly sheet: readonly ScoreSheetRow[];
}

const SOURCES = ["roads", "cities", "monasteries", "gardens", "fields", "goods"] as const;

export function resultOf(game: Game): ReviewedResult {
  const resigned = game.resignations.map(({ player }) => player);
  return { winners: game.winners, resigned, sheet: scoreSheet(game) };
}

function describeMargin(winner: ScoreSheetRow, second: ScoreSheetRow, isDuel: boolean): string {
  const over = isDuel ? "" : ` over ${second.name}`;
  if (winner.total === second.total) return `won a tie at ${winner.total}${over}`;
  const marginIn = (source: (typeof SOURCES)[number]) =>
    (winner[source] ?? 0) - (second[source] ?? 0);
  const best = SOURCES.toSorted((a, b) => marginIn(b) - marginIn(a))[0]!;
  return `won ${winner.total} to ${second.total}${over}, gaining most on ${best} (${winner[best]} to ${second[best]})`;
}

function describeCourse({ players }: GameReview, winner: number): string {
  const { chances } = players[winner]!;
  const from = 1 + chances.findLastIndex((chance) => chance <= 0.5);
  // Among more players a chance is known only at its player's moves.
  if (players.length > 2 || from === chances.length) return "";
  if (from === chances.length - 1) return ", and became the favourite only with the last move";
  return `, and was the favourite from move ${from} on`;
}

function describeEnd(review: GameReview): string {
  const { winners, resigned, sheet } = review.result;
  const namesOf = (players: readonly number[]) =>
    listWords(players.map((player) => sheet[player]!.name));
  const winner = sheet[winners[0]!]!;
  const gone = resigned.length > 0 ? ` ${namesOf(resigned)} resigned.` : "";
  if (winners.length > 1) return `${namesOf(winners)} tied at ${winner.total}.${gone}`;
  const [second] = sheet
    .filter((row, player) => row !== winner && !resigned.includes(player))
    .sort((a, b) => b.total - a.total);
  if (!second) return `${winner.name} won.${gone}`;
  const margin = describeMargin(winner, second, sheet.length === 2);
  return `${winner.name} ${margin}${describeCourse(review, winners[0]!)}.${gone}`;
}

function describeUnfinished({ moves, players }: GameReview): string {
  const state = `The game is unfinished after ${plural(moves.length, "move")}.`;
  if (moves.length === 0 || players.length > 2) return state;
  const { name, chances } = players.toSorted((a, b) => b.chances.at(-1)! - a.chances.at(-1)!)[0]!;
  const chance = percent(chances.at(-1)!, { isEstimate: !moves.at(-1)!.exact });
  return `${state} The chance of winning is ${chance} for ${name}.`;
}

/**
 * Who won a reviewed game and how, such as `Ann won 92 to 85, gaining most on fields (24 to 9), …`.
 *
 * @param review As `reviewGame` made it, or read back from its JSON.
 */
export function describeReview(review: GameReview): string {
  return cleanText(
    review.result.winners.length > 0 ? describeEnd(review) : describeUnfinished(review),
  );
}

/**
 * Such as `The same chance was missed at moves 9 and 11.`, or nothing if it was missed only once.
 *
 * @param move One of a review's `moves`. Its own turn is left out of the sentence.
 */
export function describeRepeats(move: ReviewedMove): string {
  const { number, missedAt } = move;
  const others = missedAt.filter((each) => each !== number);
  if (others.length === 0) return "";
  return `The same chance was missed at ${others.length === 1 ? "move" : "moves"} ${listWords(others)}.`;
}
