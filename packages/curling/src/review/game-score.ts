// The score of a logged game, by its own ends or by an official line score.
import { InputError } from "@games/internal";
import type { GameState } from "../advice/outlook";
import { checkLineScore, netPoints, playedEnds, totalsOf } from "../line-score/line-score";
import type { LoggedEnd, LoggedGame } from "../play/logged-game";
import { byTeam } from "../teams";
import type { ByTeam, EndScore, LineScore, Team } from "../types";

/** A program often plays itself. */
function toldApart(names: ByTeam<string>): ByTeam<string> {
  return names.red && names.red === names.yellow
    ? byTeam((team) => `${names[team]} (${team})`)
    : names;
}

/** An end that the log lacks counts as a blank. */
export function lineScoreOf(game: LoggedGame): LineScore {
  const { format, result } = game;
  const names = game.names && toldApart(game.names);
  const last = game.ends.at(-1);
  const length = last ? last.number - Number(!last.points) : 0;
  const played = Array.from(
    { length },
    (_, at) => game.ends.find(({ number }) => number === at + 1)?.points ?? ([0, 0] as const),
  );
  // Points read from diagrams may not add up to the tie that an extra end shows there was.
  const isTiedBefore = (at: number) =>
    played.slice(0, at).reduce((lead, end) => lead + netPoints(end, "red"), 0) === 0;
  const scheduledEnds = Math.max(
    game.scheduledEnds,
    played.findLastIndex((_, at) => !isTiedBefore(at)) + 1,
  );
  const unplayed = Array.from(
    { length: result ? scheduledEnds - length : 0 },
    (): EndScore => ["X", "X"],
  );
  const firstHammer = game.ends[0]?.number === 1 ? game.ends[0].hammer : null;
  return checkLineScore({
    format,
    scheduledEnds,
    firstHammer,
    ends: [...played, ...unplayed],
    ...(names && { names }),
    ...(result && { result }),
  });
}

/** The game with the official points in its ends, and the official line score with the log's facts. */
export function withOfficialScore(game: LoggedGame, official: LineScore): [LoggedGame, LineScore] {
  const played = playedEnds(checkLineScore(official));
  const agreement = game.ends.reduce((sum, { number, points }) => {
    const other = played[number - 1];
    return points && other
      ? sum + Math.sign(netPoints(points, "red") * netPoints(other, "red"))
      : sum;
  }, 0);
  if (agreement < 0) {
    const reason =
      "the line score gives most ends to the other team than the log does; check that it is this game's, with red first";
    throw new InputError("wrong-game", reason, { field: "lineScore" });
  }
  const ends = game.ends.map(
    (end): LoggedEnd => ({ ...end, points: played[end.number - 1] ?? end.points }),
  );
  const logged = { ...game, scheduledEnds: official.scheduledEnds, ends };
  const own = lineScoreOf(logged);
  const lineScore = own.ends.length > official.ends.length ? own : official;
  const { names = game.names, firstHammer } = official;
  return [
    logged,
    {
      ...lineScore,
      format: game.format,
      firstHammer: firstHammer ?? own.firstHammer,
      ...(names && { names }),
    },
  ];
}

/** How the game stands for a team as an end starts. An extra end starts level. */
export function stateBefore(
  end: number,
  team: Team,
  score: LineScore,
  scheduledEnds: number,
): GameState {
  if (end > scheduledEnds) return { lead: 0, endsLeft: 1 };
  const { red, yellow } = totalsOf(playedEnds(score).slice(0, end - 1));
  return { lead: netPoints([red, yellow], team), endsLeft: scheduledEnds - end + 1 };
}
