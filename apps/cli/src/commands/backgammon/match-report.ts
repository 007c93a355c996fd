// A match, or one game of it, in words and tables for a terminal.
import {
  type Decision,
  describeAction,
  type Match,
  ratePlayers,
  summarizeMatch,
} from "@games/backgammon-render";
import { plural } from "@games/internal";
import { print } from "../../io/output";
import { formatTable } from "../../io/table";

const WORST_LISTED = 10;
const SEATS = { top: "Top", bottom: "Bottom" };

export function printMatch(match: Match): void {
  const summary = summarizeMatch(match);
  const rows = match.games.map(({ score, crawford, actions }, index) => [
    index + 1,
    `${score.top}-${score.bottom}${crawford ? " Crawford" : ""}`,
    actions.length,
    summary.games[index]!,
  ]);
  const occasion = [match.event, match.date ?? match.tags?.Date].filter(Boolean).join(", ");
  const table = formatTable([["Game", "Score", "Moves", "Result"], ...rows]);
  print(summary.title, ...(occasion ? [occasion] : []), "", table, "", summary.result);
}

export function printRatings(match: Match): void {
  const ratings = ratePlayers(match);
  const rows = (["top", "bottom"] as const).map((player) => {
    const { performanceRating, decisions, errors, blunders } = ratings[player];
    return [
      match.players[player] || SEATS[player],
      performanceRating?.toFixed(2) ?? "",
      decisions,
      errors,
      blunders,
    ];
  });
  print("", formatTable([["Player", "PR", "Decisions", "Errors", "Blunders"], ...rows]));
}

/** `errors` are worst first. */
export function printErrors(match: Match, errors: readonly Decision[], listsAll: boolean): void {
  const listed = listsAll ? errors : errors.slice(0, WORST_LISTED);
  const rows = listed.map((error) => {
    const { game, move, loss, best } = error;
    const names = match.games[game - 1]!.players;
    return [game, move, loss.toFixed(3), describeAction(error, { names }), best];
  });
  if (rows.length === 0) print("", "No errors");
  else print("", formatTable([["Game", "Move", "Loss", "Error", "Best"], ...rows]));
  const more = errors.length - listed.length;
  if (more > 0) print(`and ${plural(more, "smaller error")}; --min-error 0.02 lists them all`);
}

/** The moves that are listed, each with its errors beside it. */
export function printGame(
  match: Match,
  game: number,
  moves: readonly number[],
  errors: readonly Decision[],
): void {
  const { title, games } = summarizeMatch(match);
  const { actions, players: names, score, crawford } = match.games[game - 1]!;
  const rows = moves.map((move) => {
    const own = errors.filter((error) => error.move === move);
    const losses = own.map((error) => `${error.loss.toFixed(3)} (best: ${error.best})`);
    return [move, describeAction(actions[move - 1]!, { names }), losses.join(", ")];
  });
  const heading = `${title}: game ${game} at ${score.top}-${score.bottom}${crawford ? ", Crawford" : ""}`;
  const head = ["Move", "Action", ...(errors.length > 0 ? ["Loss"] : [])];
  print(heading, "", formatTable([head, ...rows]), "", games[game - 1]!);
}
