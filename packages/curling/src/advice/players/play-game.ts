import {
  checkFunction,
  checkInteger,
  checkNumber,
  checkOneOf,
  checkOptions,
  freshSeed,
  type OnProgress,
  Random,
} from "@games/internal";
import { leadAndEndsLeft, winnerOf } from "../../line-score/line-score";
import type { EndState, ThrowResult } from "../../play/end-state";
import { playMove, startGame } from "../../play/game-in-play";
import type { LoggedGame } from "../../play/logged-game";
import { thrownBy } from "../../play/release-error";
import { DEFAULT_SKILL, SKILLS, type Skill, throwerOf } from "../../play/skill";
import { MOST_ENDS, throwsPerEnd } from "../../rules/format-rules";
import { byTeam, opponentOf, TEAMS } from "../../teams";
import type { ByTeam, Format, Shot, Team } from "../../types";
import { bestShots, TIME_RANGE } from "../best-shots";
import { forecastEnd } from "../forecast-end";
import { simpleShot } from "./simple-player";

/** A team in `playGame`. */
export interface Player {
  /** `search`, the default, calls what `bestShots` advises. `simple` hits, guards or draws by rule. */
  readonly strategy?: "search" | "simple" | undefined;
  /** How well it throws; `elite` by default. */
  readonly skill?: Skill | undefined;
}

/** Options of `playGame`. */
export interface PlayGameOptions {
  /** `team` by default. */
  readonly format?: Format | undefined;
  /** 8 by default. A tie goes on to extra ends. */
  readonly scheduledEnds?: number | undefined;
  /** Red by default. */
  readonly firstHammer?: Team | undefined;
  /** The time for each search. Without it, the same seed gives the same game. */
  readonly timeMs?: number | undefined;
  /** Repeats a game; a fresh one by default. */
  readonly seed?: number | undefined;
  /** Called after each stone of the scheduled ends. */
  readonly onProgress?: OnProgress | undefined;
}

/** Half of what a log may hold, which leaves room for any run of blank extra ends. */
const MOST_SCHEDULED_ENDS = 50;

function checkPlayer(player: Player, field: string) {
  const { strategy = "search", skill = DEFAULT_SKILL } = checkOptions(player, field, [
    "strategy",
    "skill",
  ]);
  return {
    strategy: checkOneOf(strategy, `${field}.strategy`, ["search", "simple"]),
    skill: checkOneOf(skill, `${field}.skill`, SKILLS),
  };
}

/**
 * Plays a whole game, each throw with the error of its team's skill, and returns its log. A team that
 * cannot catch up stops playing. Doubles is played without power plays.
 *
 * @param players Each team's strategy and skill; by default it searches, at elite skill.
 * @param options The format and length of the game, and a seed to repeat it.
 */
export function playGame(players: ByTeam<Player>, options: PlayGameOptions = {}): LoggedGame {
  checkOptions(players, "players", TEAMS);
  const teams = byTeam((team) => checkPlayer(players[team], `players.${team}`));
  checkOptions(options, "options", [
    "format",
    "scheduledEnds",
    "firstHammer",
    "timeMs",
    "seed",
    "onProgress",
  ]);
  const {
    format = "team",
    scheduledEnds = 8,
    firstHammer = "red",
    timeMs,
    seed = freshSeed(),
    onProgress = () => {},
  } = options;
  checkInteger(scheduledEnds, "scheduledEnds", { min: 1, max: MOST_SCHEDULED_ENDS });
  if (timeMs !== undefined) checkNumber(timeMs, "timeMs", TIME_RANGE);
  checkFunction(onProgress, "onProgress");
  const random = new Random(seed);
  let game = startGame({ format, scheduledEnds, firstHammer });
  const throws = throwsPerEnd(format);
  const gameFor = (team: Team) => leadAndEndsLeft(game.lineScore, team);

  function call(state: EndState, team: Team): Shot {
    const { strategy, skill } = teams[team];
    // Drawn for either strategy, so that a seed gives any two players the same errors.
    const seed = random.uint32();
    if (strategy === "simple") return simpleShot(state, team);
    const { stones, stonesLeft } = state;
    const question = { team, stonesLeft, format, skill, game: gameFor(team), timeMs, seed, top: 1 };
    return bestShots(stones, question)[0]!.shot;
  }

  /** After a tick of its guard, a team may leave the stones as they lie. */
  function letsLie({ state, alternative }: ThrowResult, team: Team): boolean {
    const { strategy, skill } = teams[team];
    if (!alternative || strategy === "simple") return false;
    const hammerWins = ({ stones, hammer, stonesLeft }: EndState) =>
      forecastEnd(stones, { hammer, stonesLeft, skill, game: gameFor(hammer) }).winProbability!;
    const helpsHammer = hammerWins(alternative) > hammerWins(state);
    return helpsHammer === (team === state.hammer);
  }

  const needsAnotherEnd = () => !winnerOf(game.lineScore) && game.ends.length < MOST_ENDS;
  while (game.state.next || needsAnotherEnd()) {
    if (!game.state.next) game = playMove(game, "next-end");
    const team = game.state.next!;
    const called = call(game.state, team);
    const thrown = thrownBy(throwerOf(teams[team].skill, format), called, random);
    game = playMove(game, { called, thrown });
    if (letsLie(game.last!.result, opponentOf(team))) game = playMove(game, "let-lie");
    const done = (game.ends.length - 1) * throws + game.state.thrown;
    if (game.ends.length <= scheduledEnds) onProgress(done, scheduledEnds * throws);
  }
  const { ends } = game;
  const { red, yellow } = teams;
  return { format, scheduledEnds, ends, ...(red.skill === yellow.skill && { skill: red.skill }) };
}
