import {
  checkBoolean,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  InputError,
} from "@games/internal";
import { checkPosition, checkShot } from "../physics/check-throw";
import { type SimulateOptions, simulate } from "../physics/simulate";
import {
  FORMATS,
  hammerIfThrowing,
  teamThrowing,
  throwsBy,
  throwsPerEnd,
} from "../rules/format-rules";
import { findViolation, type Violation } from "../rules/guard-rules";
import { checkRules } from "../rules/local-rules";
import { GUARD_POSITIONS, placeStones } from "../rules/placement";
import { TEAMS } from "../teams";
import type { Format, Rules, Shot, Simulation, Stones, Team } from "../types";

/** An end in progress, as plain data. */
export interface EndState {
  readonly format: Format;
  readonly hammer: Team;
  /** Any placed stones, and then one entry for each throw. */
  readonly stones: Stones;
  /** How many stones have been thrown. */
  readonly thrown: number;
  /** How many are still to be thrown, as `bestShots` takes it. */
  readonly stonesLeft: number;
  /** Who throws next; null when the end is over. */
  readonly next: Team | null;
  /** Whether the team game's no-tick rule applies. */
  readonly noTick: boolean;
  /** The rules that `startEnd` was given, if any. */
  readonly rules?: Rules | undefined;
}

/** Options of `startEnd`. */
export interface StartEndOptions {
  /** Who has the last stone. */
  readonly hammer: Team;
  /** `team` by default. */
  readonly format?: Format | undefined;
  /** False for the team game without the no-tick rule. */
  readonly noTick?: boolean | undefined;
  /** Other departures from World Curling's rules. */
  readonly rules?: Rules | undefined;
  /** In doubles, the placed guard's position: from 1, nearest the house, to 6; 3 by default. */
  readonly guardPosition?: number | undefined;
  /** In doubles, the thrower's side to which a power play moves the placed stones. */
  readonly powerPlay?: "left" | "right" | undefined;
  /** To take up an end part-way: the stones as they lie, with any placed ones. */
  readonly stones?: Stones | undefined;
  /** To take up an end part-way: how many stones have been thrown. */
  readonly thrown?: number | undefined;
}

/** What `throwStone` returns. Its `stones` are where the throw left them, before any remedy. */
export interface ThrowResult extends Simulation {
  /** The end after the throw. After a violation, the stones are put back and the thrown one is out. */
  readonly state: EndState;
  readonly violation: Violation | null;
  /** After a no-tick violation, the other team may choose this state, with all left as it lies. */
  readonly alternative: EndState | null;
}

type Facts = Omit<EndState, "next" | "stonesLeft">;

function withNext({ format, hammer, stones, thrown, noTick, rules }: Facts): EndState {
  const stonesLeft = throwsPerEnd(format) - thrown;
  return {
    format,
    hammer,
    stones,
    thrown,
    stonesLeft,
    next: stonesLeft > 0 ? teamThrowing(thrown + 1, hammer) : null,
    noTick,
    ...(rules && { rules }),
  };
}

/** Names a team that has more stones in play than it has thrown, if there is one. */
function findExcess({ format, hammer, stones, thrown }: Facts): string | undefined {
  for (const team of TEAMS) {
    const lying = stones.filter((stone) => stone?.team === team).length;
    const played = throwsBy(team, thrown, hammer) + Number(format === "doubles");
    if (lying > played)
      return `${team} has ${lying} in play, but only ${played} after ${thrown} throws with ${hammer} holding the hammer`;
  }
  return undefined;
}

/**
 * An end before its first throw, with the placed stones in doubles, or one taken up part-way.
 *
 * @param options Who has the hammer, the format and rules, and any stones that already lie.
 * @example
 * startEnd({ hammer: "yellow" }).next; // => "red"
 */
export function startEnd(options: StartEndOptions): EndState {
  checkOptions(options, "options", [
    "hammer",
    "format",
    "noTick",
    "rules",
    "guardPosition",
    "powerPlay",
    "stones",
    "thrown",
  ]);
  const {
    hammer,
    format = "team",
    noTick = true,
    guardPosition = 3,
    powerPlay,
    rules,
    thrown = 0,
  } = options;
  const isPlaced =
    checkOneOf(format, "format", FORMATS) === "doubles" && options.stones === undefined;
  for (const field of ["guardPosition", "powerPlay"] as const) {
    if (isPlaced || options[field] === undefined) continue;
    const reason = `${field} places the stones of doubles; give it with that format, and without stones`;
    throw new InputError("conflicting-options", reason, { field });
  }
  checkInteger(guardPosition, "guardPosition", { min: 1, max: GUARD_POSITIONS });
  if (powerPlay !== undefined) checkOneOf(powerPlay, "powerPlay", ["left", "right"]);
  const { stones = isPlaced ? placeStones(hammer, guardPosition, powerPlay) : [] } = options;
  checkOneOf(hammer, "hammer", TEAMS);
  checkBoolean(noTick, "noTick");
  checkRules(rules);
  checkInteger(thrown, "thrown", { min: 0, max: throwsPerEnd(format) });
  checkPosition(stones);
  const state = withNext({ format, hammer, stones, thrown, noTick, rules });
  const excess = findExcess(state);
  if (excess) throw new InputError("too-many-stones", excess, { field: "thrown" });
  return state;
}

/** Options of `possibleEnds`. */
export interface PossibleEndsOptions {
  /** Who is to throw. */
  readonly team: Team;
  /** `team` by default. */
  readonly format?: Format | undefined;
}

/**
 * Each point of an end at which these stones can lie with a team to throw, fewest stones left first.
 * With none left, it is the other team that threw last.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options The team that is to throw, and the format.
 */
export function possibleEnds(stones: Stones, options: PossibleEndsOptions): EndState[] {
  const { team, format = "team" } = checkOptions(options, "options", ["team", "format"]);
  checkOneOf(team, "team", TEAMS);
  checkPosition(stones);
  const throws = throwsPerEnd(checkOneOf(format, "format", FORMATS));
  return Array.from({ length: throws + 1 }, (_, left) => {
    const thrown = throws - left;
    return withNext({
      format,
      hammer: hammerIfThrowing(team, thrown),
      stones,
      thrown,
      noTick: true,
    });
  }).filter((state) => !findExcess(state));
}

/**
 * Simulates the next throw of an end and applies the rules to it. The old state is unchanged.
 *
 * @param state The end so far, from `startEnd` or from the throw before.
 * @param shot The shot as it leaves the hand. Its team must be `state.next`.
 * @param options Whether to record paths and contacts.
 */
export function throwStone(
  state: EndState,
  shot: Shot,
  options: SimulateOptions = {},
): ThrowResult {
  const { team } = checkShot(shot);
  if (state.next === null) {
    throw new InputError("end-over", "every stone of this end has been thrown; start a new end");
  }
  if (team !== state.next) {
    throw new InputError("out-of-turn", `${team} cannot throw; it is ${state.next}'s turn`, {
      field: "team",
    });
  }
  const simulation = simulate(state.stones, shot, {
    rules: state.rules,
    ...checkObject(options, "options"),
  });
  const violation = findViolation({ ...state, team }, state.stones, simulation.stones);
  const leaving = (stones: Stones) => withNext({ ...state, stones, thrown: state.thrown + 1 });
  return {
    ...simulation,
    state: leaving(violation ? [...state.stones, null] : simulation.stones),
    violation,
    alternative: violation === "no-tick" ? leaving(simulation.stones) : null,
  };
}
