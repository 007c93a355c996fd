// Answers a Digital Curling server: by its rules, with its players' errors, and within its clock.

import { checkNumber, checkOneOf, checkOptions, unlessRefused } from "@games/internal";
import type {
  ServerGame,
  ServerPlayer,
  ServerUpdate,
} from "../../formats/digital-curling/protocol";
import { leadAndEndsLeft } from "../../line-score/line-score";
import { aim, WEIGHTS } from "../../physics/aim";
import { MACHINE_FASTEST } from "../../play/skill";
import { throwsPerEnd } from "../../rules/format-rules";
import { TEAMS } from "../../teams";
import type { Shot, Team } from "../../types";
import { bestShotsWithin } from "../best-shots";
import { timeBudget } from "../search/budget";

/** Options of `answerUpdate`. */
export interface AnswerOptions {
  /** The longest to think about one stone, whatever the clock allows; 5,000 by default. */
  readonly timeMs?: number | undefined;
  /** What a move costs on the server's clock beyond the thinking; 50 by default. */
  readonly lagMs?: number | undefined;
  /** Picks the samples of the search; 0 by default. */
  readonly seed?: number | undefined;
}

/** What `answerUpdate` returns. */
export interface Answer {
  readonly shot: Shot;
  readonly description: string;
  /** The thrower's chance of winning; null for a shot that there was no time to search. */
  readonly winProbability: number | null;
  /** How long the search was given. */
  readonly timeMs: number;
}

const CLOCK = {
  /** Never touched, unless that is over half of what is left. */
  reserveMs: 1000,
  /** The time is divided as if so many more stones were to come, which absorbs a slow search. */
  spareStones: 2,
  shortestSearchMs: 5,
};
// The largest errors that the search takes.
const WORST = { speed: 0.1, angle: 0.02 };
const STONES_PER_PLAYER = 4;

/** One stone's share of the seconds left, which have to last for so many stones. */
export function shareOfClock(seconds: number, stones: number, lagMs: number): number {
  const left = 1000 * seconds;
  const free = left - Math.min(CLOCK.reserveMs, left / 2) - stones * lagMs;
  return Math.max(0, free / (stones + CLOCK.spareStones));
}

/** A player that the server does not describe is its standard one. */
function throwingOf(player: ServerPlayer | undefined) {
  if (player === undefined)
    return { skill: "machine", maxSpeed: Number.POSITIVE_INFINITY } as const;
  return {
    releaseError: {
      speed: Math.min(WORST.speed, player.speedError),
      angle: Math.min(WORST.angle, player.angleError),
    },
    maxSpeed: player.maxSpeed ?? Number.POSITIVE_INFINITY,
  };
}

function quickDraw(team: Team): Answer {
  return {
    shot: aim({ x: 0, y: 0 }, { team }),
    description: "draw to the button",
    winProbability: null,
    timeMs: 0,
  };
}

/**
 * The shot for the team whose turn it is in a server's update. The time on its clock is divided
 * among the stones that it has yet to throw; with none to spare, it draws to the button at once.
 *
 * @param update A message of `parseServerMessage` or `parseMatchState` in which it is our turn.
 * @param game The match's settings, from the `is_ready` message or from the state.
 * @param options The most time for the stone, the connection's lag, and a seed.
 */
export function answerUpdate(
  update: ServerUpdate,
  game: ServerGame,
  options: AnswerOptions = {},
): Answer {
  const {
    timeMs: most = 5000,
    lagMs = 50,
    seed = 0,
  } = checkOptions(options, "options", ["timeMs", "lagMs", "seed"]);
  // No team is next once the game is over.
  const team = checkOneOf(update.next, "update.next", TEAMS);
  const { stones, thrown, end, lineScore, thinkingTime } = update.position;
  const { scheduledEnds, rules, players, noTick = false, hasOneExtraClock } = game;
  const format = lineScore?.format ?? "team";
  const stonesLeft = throwsPerEnd(format) - thrown;
  const endsLeft = Math.max(1, scheduledEnds + 1 - end);
  // Extra ends have a clock of their own. If it is not set anew, any of them may be blanked.
  const laterEnds = hasOneExtraClock && end > scheduledEnds ? 1 : endsLeft - 1;
  const toThrow = Math.ceil(stonesLeft / 2) + (throwsPerEnd(format) / 2) * laterEnds;
  const seconds = thinkingTime?.[team] ?? Number.MAX_SAFE_INTEGER;
  const share = shareOfClock(seconds, toThrow, checkNumber(lagMs, "lagMs", { min: 0 }));
  const timeMs = Math.min(share, checkNumber(most, "timeMs", { min: 0 }));
  if (timeMs < CLOCK.shortestSearchMs) return quickDraw(team);

  const { maxSpeed, ...thrower } = throwingOf(
    players[team][Math.floor(thrown / STONES_PER_PLAYER)],
  );
  const lead = lineScore ? leadAndEndsLeft(lineScore, team).lead : 0;
  // However far it misses, a program throws as hard as a machine, if its server allows.
  const fastest = Math.min(maxSpeed, MACHINE_FASTEST);
  if (fastest < WEIGHTS["back-line"]) return quickDraw(team);
  const question = {
    team,
    stonesLeft,
    format,
    noTick,
    rules,
    game: { lead, endsLeft },
    ...thrower,
    seed,
    top: 1,
  };
  // A position that the search refuses still needs an answer, or the game is lost.
  const shots = unlessRefused(() => bestShotsWithin(stones, question, timeBudget(timeMs), fastest));
  const best = shots?.[0];
  if (!best) return { ...quickDraw(team), timeMs };
  return {
    shot: best.shot,
    description: best.description,
    winProbability: best.winProbability,
    timeMs,
  };
}
