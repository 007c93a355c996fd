// A match, or one game of it, in words and tables for a terminal.
import {
  type Decision,
  describeAction,
  type Game,
  gradeLoss,
  type Match,
  type Player,
  ratePlayers,
  summarizeMatch,
} from "@games/backgammon-render";
import { cleanText, plural, signed } from "@games/internal";
import { print } from "../../io/output";
import { formatTable } from "../../io/table";

const WORST_LISTED = 10;
const PLAYERS = ["top", "bottom"] as const;
const SEATS = { top: "Top", bottom: "Bottom" };
const RESIGNATION_NOTE =
  "Resignations are no part of the PR. A record that stops early looks like one.";
const STAKES = ["a game", "a gammon", "a backgammon"];

export function printMatch(match: Match): void {
  const summary = summarizeMatch(match);
  const rows = match.games.map(({ number, score, crawford, actions }, index) => [
    number,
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
  const nameOf = (player: Player) => cleanText(match.players[player]) || SEATS[player];
  const rows = PLAYERS.map((player) => {
    const rating = ratings[player];
    const { play, cube, decisions, errors, blunders, luck } = rating;
    return [
      nameOf(player),
      ...[rating, play, cube].map(({ performanceRating }) => performanceRating?.toFixed(2) ?? ""),
      decisions,
      errors,
      blunders,
      luck === null ? "" : signed(luck, { decimals: 3 }),
    ];
  });
  const head = ["Player", "PR", "Play", "Cube", "Decisions", "Errors", "Blunders", "Luck"];
  const gaps = PLAYERS.flatMap((player) => {
    const count = match.unjudged?.[player];
    if (!count) return [];
    return `${nameOf(player)} has no PR, since the analysis leaves out ${plural(count, "decision")}`;
  });
  print("", formatTable([head, ...rows]), ...gaps);
}

/** Either player may give equity away: by resigning too soon or too much, or by accepting too little. */
export function printResignations(games: readonly Game[]): void {
  const lines = games.flatMap(({ number, players, resignation }) => {
    if (!resignation) return [];
    const { player, level, playOn, resign } = resignation;
    const loss = Math.abs(playOn - resign);
    // Players often save each other the last few rolls of a game.
    if (gradeLoss(loss) !== "blunder") return [];
    const loser = playOn > resign ? player : player === "top" ? "bottom" : "top";
    const deed = `${loser === player ? "resigns" : "accepts"} ${STAKES[level - 1]}`;
    const name = cleanText(players[loser]) || SEATS[loser];
    return `Game ${number}: ${name} ${deed}, and gives away ${loss.toFixed(3)}`;
  });
  if (lines.length > 0) print("", ...lines, RESIGNATION_NOTE);
}

/** `errors` are worst first. */
export function printErrors(match: Match, errors: readonly Decision[], listsAll: boolean): void {
  const listed = listsAll ? errors : errors.slice(0, WORST_LISTED);
  const rows = listed.map((error) => {
    const { game, move, loss, best } = error;
    const { number, players: names } = match.games[game - 1]!;
    return [number, move, loss.toFixed(3), describeAction(error, { names }), best];
  });
  if (rows.length === 0)
    print("", `No errors${match.unjudged ? " in the part that is analysed" : ""}`);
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
  const { number, actions, players: names, score, crawford } = match.games[game - 1]!;
  const rows = moves.map((move) => {
    const own = errors.filter((error) => error.move === move);
    const losses = own.map((error) => `${error.loss.toFixed(3)} (best: ${error.best})`);
    return [move, describeAction(actions[move - 1]!, { names }), losses.join(", ")];
  });
  const heading = `${title}: game ${number} at ${score.top}-${score.bottom}${crawford ? ", Crawford" : ""}`;
  const head = ["Move", "Action", ...(errors.length > 0 ? ["Loss"] : [])];
  print(heading, "", formatTable([head, ...rows]), "", games[game - 1]!);
  printResignations([match.games[game - 1]!]);
}
