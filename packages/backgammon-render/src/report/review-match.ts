// What one analysed match adds to a season.
import { groupBy, InputError, show } from "@games/internal";
import { decisionsOf, ERROR } from "../analysis/decisions";
import { rate } from "../analysis/ratings";
import { countUnjudged } from "../analysis/unjudged";
import { findPlayer } from "../match/find-player";
import { toXgid } from "../position/parse-position";
import { opponentOf } from "../rules/board";
import type { Decision, Match, Player } from "../types";
import { areAlike } from "./choose-names";
import { cubeKind } from "./cube-kind";
import { positionKind } from "./position-kind";
import { addKinds, addLuck, PLAYS_SHOWN } from "./tally";
import type { Example, KindReport, Luck, MatchReview, Tally } from "./types";

const CUBE_CHOICES = {
  move: "no double",
  double: "double",
  take: "take",
  drop: "pass",
  beaver: "beaver",
};
/** A normal variable is within this many standard deviations 19 times in 20. */
const DEVIATIONS = 1.96;

function tallyOf(decisions: readonly Decision[], player: Player): Tally {
  const { play, cube, ...tally } = rate(decisions, player);
  return tally;
}

function exampleOf(error: Decision, match: Match): Example {
  const { type, position, decision, game, move, best, loss } = error;
  const { plays, cube, chances, level } = error.analysis!;
  const { number, players } = match.games[game - 1]!;
  const isPlay = decision === "play";
  const rank = plays.findIndex(({ played }) => played);
  const shown = plays.slice(0, Math.max(PLAYS_SHOWN, rank + 1));
  const half = isPlay ? { plays: shown, cube: null } : { plays: [], cube, chances, level };
  return {
    file: "",
    game: number,
    move,
    xgid: toXgid(isPlay ? position : { ...position, dice: null }),
    names: players,
    made: isPlay ? (plays[rank]?.play ?? error.play!) : CUBE_CHOICES[type],
    best,
    loss,
    analysis: { ...half, error: loss, cubeError: null },
  };
}

function kindOf(decision: Decision): KindReport["kind"] {
  const { position, move } = decision;
  return decision.decision === "play" ? positionKind(position, move) : cubeKind(decision);
}

/** A game gives one example of a kind, since its errors tend to be one error made again. */
function kindsIn(game: readonly Decision[], match: Match, player: Player): KindReport[] {
  return Array.from(groupBy(game, kindOf), ([kind, decisions]) => {
    const worst = decisions.reduce((a, b) => (b.loss > a.loss ? b : a));
    const examples = worst.loss >= ERROR ? [exampleOf(worst, match)] : [];
    return { kind, ...tallyOf(decisions, player), gamesWithErrors: examples.length, examples };
  });
}

/** A roll's luck is 0 on average, so its square estimates its variance. */
function luckOf({ games }: Match, player: Player): Luck {
  const rolls = games.flatMap(({ actions }) => actions).filter((action) => action.type === "move");
  return addLuck(
    rolls.flatMap(({ luck, player: roller }) =>
      luck === undefined
        ? []
        : { net: roller === player ? luck : -luck, reach: DEVIATIONS * luck, rolls: 1 },
    ),
  );
}

/** A .mat file names the players in each game, and two files may have been joined. */
function checkSeat({ players, games }: Match, seat: Player): void {
  const other = games.find(
    (game) => game.players[seat] && !areAlike(game.players[seat], players[seat]),
  );
  if (!other) return;
  const reason = `game ${other.number} has ${show(other.players[seat])} in place of ${show(players[seat])}; give each match a file of its own`;
  throw new InputError("several-matches", reason, { field: "match" });
}

/**
 * One player's part in an analysed match, for `Season.add`. It is small, plain data, so a worker
 * can send it back. The player is named as for `findPlayer`.
 *
 * @param match One whose games are each analysed in full or not at all.
 * @param player The seat that `Season.choose` gave, or a name.
 */
export function reviewMatch(match: Match, player: string): MatchReview {
  const seat = findPlayer(match, player);
  checkSeat(match, seat);
  const decisions = decisionsOf(match);
  // To leave a whole game out, such as one after the match was won, biases nothing. Part of one may.
  const isPartial = match.unjudged && match.games.some((game) => countUnjudged([game])?.[seat]);
  if (decisions.length === 0 || isPartial) {
    const reason = "the match has no complete analysis, so it cannot be rated";
    throw new InputError("no-analysis", reason, { field: "match" });
  }
  const own = decisions.filter((decision) => decision.player === seat);
  const games = [...groupBy(own, ({ game }) => game).values()];
  const kinds = groupBy(
    games.flatMap((game) => kindsIn(game, match, seat)),
    ({ kind }) => kind,
  );
  const part = (game: readonly Decision[], wanted: Decision["decision"]) =>
    tallyOf(
      game.filter(({ decision }) => decision === wanted),
      seat,
    );
  return {
    games: games.map((game) => ({ play: part(game, "play"), cube: part(game, "cube") })),
    opponent: tallyOf(decisions, opponentOf(seat)),
    luck: luckOf(match, seat),
    kinds: Array.from(kinds, ([kind, parts]) => addKinds(kind, parts)),
  };
}
