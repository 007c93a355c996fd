import { checkBoolean, checkOptions } from "@games/internal";
import { checkRules, USUAL_RULES } from "../rules/local-rules";
import type { Rules, Shot, Simulation, Stones } from "../types";
import { checkPosition, checkShot } from "./check-throw";
import { Recorder } from "./recorder";
import { sharedRink } from "./rink";

/** Options of `simulate` and `throwStone`. Paths and contacts cost time. */
export interface SimulateOptions {
  /** Return the path of each stone that moves, to draw or replay. */
  readonly paths?: boolean | undefined;
  /** Return the contacts between stones. */
  readonly contacts?: boolean | undefined;
  /** The sheet's width and the rule of the hog line, where they are not the usual ones. */
  readonly rules?: Rules | undefined;
}

function record(stones: Stones, shot: Shot, options: SimulateOptions): Simulation {
  const {
    paths = false,
    contacts = false,
    rules,
  } = checkOptions(options, "options", ["paths", "contacts", "rules"]);
  const recorder = new Recorder(checkBoolean(paths, "paths"));
  return {
    stones: sharedRink().play(stones, shot, checkRules(rules), recorder),
    ...(paths && { paths: recorder.paths(stones, shot.team) }),
    ...(checkBoolean(contacts, "contacts") && { contacts: recorder.contacts }),
  };
}

/**
 * Throws a stone by the FCV1 model of Digital Curling, and applies the side, back and hog lines.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param shot The team, speed in m/s, angle in radians from the centre line, and turn.
 * @param options Whether to record paths and contacts, and any local rules.
 * @example
 * const shot = { team: "red", speed: 2.4033, angle: 0.05484, turn: "ccw" };
 * countStones(simulate([], shot).stones); // => [1, 0]
 */
export function simulate(stones: Stones, shot: Shot, options?: SimulateOptions): Simulation {
  checkPosition(stones);
  checkShot(shot);
  if (options !== undefined) return record(stones, shot, options);
  return { stones: sharedRink().play(stones, shot, USUAL_RULES) };
}
