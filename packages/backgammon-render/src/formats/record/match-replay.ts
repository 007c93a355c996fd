// From what a file says of its games to games with scores, results and the Crawford game.
import { opponentOf, PLAYERS, tally } from "../../rules/board";
import { checkPosition } from "../../rules/check-position";
import { scoreAfter } from "../../rules/score";
import type { Game, PerPlayer, Player, Position } from "../../types";
import { GameReplay } from "./game-replay";
import { atLine, type GameRecord, type MatchRecord, type Win } from "./record";

const OPPONENTS_HOME = 19;

type Result = Pick<Game, "winner" | "points">;

/** What the board itself gives the winner: a game, gammon or backgammon, times the cube. */
function pointsOnTheBoard({ checkers, cube, jacoby }: Position, winner: Player): number {
  const loser = tally(checkers[opponentOf(winner)]);
  const isGammon = tally(checkers[winner]).pips === 0 && loser.off === 0;
  if (!isGammon || (jacoby && cube.owner === null)) return cube.value;
  return cube.value * (loser.points[0]! >= OPPONENTS_HOME ? 3 : 2);
}

/** The result as written, or else as the next game's score has it, or else as the board does. */
function findResult(record: MatchRecord, index: number, replay: GameReplay): Result {
  const wins = record.games[index]!.entries.filter((entry): entry is Win => entry.type === "win");
  const { score, cube, matchLength } = replay.position;
  const written = wins.findLast(({ points }) => points !== undefined);
  if (written) {
    const { line, player, points = 0 } = written;
    // Some programs write the match's length, or the points still needed, for the game that ends it.
    const endsMatch = score[player] + points >= matchLength && points <= matchLength;
    if (points > 3 * cube.value && !endsMatch) {
      const message = `the win has more points than the cube, on ${cube.value}, can give`;
      record.warnings.push({ code: "too-many-points", line, message });
    }
    const winner = replay.winner ?? player;
    if (winner !== player) {
      const message = "the win stands in the loser's column, so it goes to the other player";
      record.warnings.push({ code: "wrong-winner", line, message });
    }
    return { winner, points };
  }
  const next = record.games[index + 1]?.score;
  const gainers = PLAYERS.filter((player) => next && next[player] > score[player]);
  const [gainer] = gainers;
  if (next && gainer && gainers.length === 1) {
    return { winner: gainer, points: next[gainer] - score[gainer] };
  }
  const winner = wins.at(-1)?.player ?? replay.winner ?? null;
  if (winner && wins.at(-1)?.isMatch && matchLength > score[winner]) {
    return { winner, points: matchLength - score[winner] };
  }
  return { winner, points: winner ? pointsOnTheBoard(replay.position, winner) : 0 };
}

function startingScore(record: MatchRecord, game: GameRecord, previous: Game | undefined) {
  const warn = (code: string, message: string) =>
    record.warnings.push({ code, line: game.line, message });
  const expected = previous ? scoreAfter(previous) : { top: 0, bottom: 0 };
  // Some programs head every game of a money session with 0-0.
  const isRestarted = record.length === 0 && game.score?.top === 0 && game.score.bottom === 0;
  const score = isRestarted ? expected : (game.score ?? expected);
  const both = ({ top, bottom }: PerPlayer<number>) => `${top}-${bottom}`;
  if (!game.score) warn("no-score", `the game gives no score, so it is taken as ${both(score)}`);
  else if (previous && both(score) !== both(expected)) {
    warn("wrong-score", `the game starts at ${both(score)}, but the last left ${both(expected)}`);
  }
  if (record.length > 0 && Math.max(score.top, score.bottom) >= record.length) {
    warn("match-over", `the game starts at ${both(score)}, when the match is over`);
  }
  return score;
}

function replayGame(record: MatchRecord, index: number, start: Position): GameReplay {
  const { entries } = record.games[index]!;
  const replay = new GameReplay(start, record.warnings);
  entries.forEach((entry, place) => {
    if (entry.type === "roll") replay.roll(entry, (entries[place + 1]?.type ?? "win") === "win");
    else if (entry.type === "set-up") replay.setUp(entry);
    else if (entry.type === "board") replay.followBoard(entry);
    else if (entry.type !== "win") replay.cubeAction(entry);
  });
  return replay;
}

/** The last position, which for a game with a result says how it ended. */
function finalPositionOf({ position, actions, winner }: GameReplay, result: Result): Position {
  if (!result.winner) return position;
  const state = actions.at(-1)?.type === "drop" ? "dropped" : winner ? "over" : "resigned";
  return { ...position, state };
}

/** Not every file states the rule. A beaver shows it, whether it was made or advised. */
function showsBeavers({ entries }: GameRecord): boolean {
  const written = entries.filter((entry) => "player" in entry);
  return written.some(
    ({ type, analysis }, index) =>
      type === "beaver" ||
      (type === "double" && written[index - 1]?.type === "double") ||
      analysis?.verdict?.beavers,
  );
}

export function replayMatch(record: MatchRecord): Game[] {
  const { length, rules } = record;
  const games: Game[] = [];
  const beavers = rules.beavers || record.games.some(showsBeavers);
  let isCrawfordAhead = rules.crawford && length > 1;
  for (const [index, game] of record.games.entries()) {
    const previous = games.at(-1);
    const score = startingScore(record, game, previous);
    const pointShort = PLAYERS.filter((player) => score[player] === length - 1).length;
    const crawford = length > 0 && (game.crawford ?? (isCrawfordAhead && pointShort === 1));
    if (pointShort > 0) isCrawfordAhead = false;
    const capped = (points: number) => Math.min(points, length || points);
    const start = atLine(game.line, () =>
      checkPosition({
        checkers: { top: rules.opening, bottom: rules.opening },
        score: { top: capped(score.top), bottom: capped(score.bottom) },
        matchLength: length,
        crawford,
        jacoby: rules.jacoby,
        beavers,
        cubeLimit: rules.cubeLimit,
      }),
    );
    const replay = replayGame(record, index, start);
    const result = findResult(record, index, replay);
    games.push({
      number: Math.max(game.number ?? 0, (previous?.number ?? 0) + 1),
      players: game.players ?? previous?.players ?? { top: "", bottom: "" },
      score,
      crawford,
      ...result,
      actions: replay.actions,
      finalPosition: finalPositionOf(replay, result),
      ...(game.resignation && { resignation: game.resignation }),
      ...(game.comment && { comment: game.comment }),
    });
  }
  return games;
}
