import {
  checkFunction,
  checkInteger,
  checkNumber,
  checkOneOf,
  checkOptions,
  type OnProgress,
  Random,
} from "@games/internal";
import { type EndState, startEnd, type ThrowResult, throwStone } from "../../play/end-state";
import type { LoggedEnd, LoggedGame, LoggedShot } from "../../play/logged-game";
import { offBy, randomError } from "../../play/release-error";
import { SKILLS, type Skill, throwerOf } from "../../play/skill";
import {
  FORMATS,
  keepsHammer,
  MOST_ENDS,
  mostPoints,
  throwsPerEnd,
} from "../../rules/format-rules";
import { measureEnd } from "../../rules/measure";
import { byTeam, opponentOf, TEAMS } from "../../teams";
import type { ByTeam, Format, Shot, Team } from "../../types";
import { bestShots, TIME_RANGE } from "../best-shots";
import { forecastEnd } from "../forecast-end";
import { simpleShot } from "./simple-player";

/** A team in `playGame`. */
export interface Player {
  /** `search`, the default, calls what `bestShots` advises. `simple` hits, guards or draws by rule. */
  readonly strategy?: "search" | "simple" | undefined;
  /** How well it throws; `machine` by default. */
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
  /** 0 by default. */
  readonly seed?: number | undefined;
  /** Called after each stone of the scheduled ends. */
  readonly onProgress?: OnProgress | undefined;
}

/** Half of what a log may hold, which leaves room for any run of blank extra ends. */
const MOST_SCHEDULED_ENDS = 50;

function checkPlayer(player: Player, field: string) {
  const { strategy = "search", skill = "machine" } = checkOptions(player, field, [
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
    seed = 0,
    onProgress = () => {},
  } = options;
  const throws = throwsPerEnd(checkOneOf(format, "format", FORMATS));
  checkInteger(scheduledEnds, "scheduledEnds", { min: 1, max: MOST_SCHEDULED_ENDS });
  if (timeMs !== undefined) checkNumber(timeMs, "timeMs", TIME_RANGE);
  checkFunction(onProgress, "onProgress");
  const random = new Random(seed);
  const ends: LoggedEnd[] = [];
  let redLead = 0;

  const endsLeft = () => Math.max(0, scheduledEnds - ends.length);
  const gameFor = (team: Team) => ({
    lead: team === "red" ? redLead : -redLead,
    endsLeft: endsLeft(),
  });

  function call(state: EndState, team: Team): Shot {
    const { strategy, skill } = teams[team];
    // Drawn for either strategy, so that a seed gives any two players the same errors.
    const seed = random.uint32();
    if (strategy === "simple") return simpleShot(state, team);
    const { stones, stonesLeft } = state;
    const game = gameFor(team);
    return bestShots(stones, { team, stonesLeft, format, skill, game, timeMs, seed, top: 1 })[0]!
      .shot;
  }

  /** After a tick of its guard, a team may leave the stones as they lie. */
  function choose({ state, alternative }: ThrowResult, team: Team): EndState {
    const { strategy, skill } = teams[team];
    if (!alternative || strategy === "simple") return state;
    const hammerWins = ({ stones, hammer, stonesLeft }: EndState) =>
      forecastEnd(stones, { hammer, stonesLeft, skill, game: gameFor(hammer) }).winProbability!;
    const helpsHammer = hammerWins(alternative) > hammerWins(state);
    return helpsHammer === (team === state.hammer) ? alternative : state;
  }

  function playEnd(hammer: Team): LoggedEnd & { points: readonly [number, number] } {
    let state = startEnd({ hammer, format });
    const placed = state.stones;
    const shots: LoggedShot[] = [];
    for (let team = state.next; team; team = state.next) {
      const called = call(state, team);
      const thrown = offBy(called, randomError(throwerOf(teams[team].skill), random));
      state = choose(throwStone(state, thrown), opponentOf(team));
      shots.push({ number: state.thrown, team, stones: state.stones, called });
      if (endsLeft() > 0) onProgress(ends.length * throws + state.thrown, scheduledEnds * throws);
    }
    const { red, yellow } = measureEnd(state.stones);
    return { number: ends.length + 1, hammer, placed, shots, points: [red, yellow] };
  }

  let hammer = checkOneOf(firstHammer, "firstHammer", TEAMS);
  while (Math.abs(redLead) <= endsLeft() * mostPoints(format) && ends.length < MOST_ENDS) {
    const end = playEnd(hammer);
    ends.push(end);
    const redPoints = end.points[0] - end.points[1];
    redLead += redPoints;
    if (!keepsHammer(format, hammer === "red" ? redPoints : -redPoints))
      hammer = opponentOf(hammer);
  }
  const { red, yellow } = teams;
  return { format, scheduledEnds, ends, ...(red.skill === yellow.skill && { skill: red.skill }) };
}
