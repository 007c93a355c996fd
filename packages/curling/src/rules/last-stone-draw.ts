import { checkArray, checkNumber, checkObject, InputError } from "@games/internal";
import { METRES_PER_INCH } from "../sheet";
import { byTeam } from "../teams";
import type { ByTeam, Point, Team } from "../types";
import { checkPoint } from "./check-stones";
import { SAME_LENGTH, touchesHouse } from "./geometry";

const OUTSIDE_THE_HOUSE = 1.996;
const MOST_WITH_ONE_DROPPED = 11;

/** A draw to the button: its figure in metres, where the stone stopped, or null if out of play. */
export type Draw = number | Point | null;

/** The result of the last-stone draw. */
export interface LastStoneDraw {
  /** Each stone's figure in metres: to its centre, or 1.996 outside the house. */
  readonly distances: ByTeam<readonly number[]>;
  readonly totals: ByTeam<number>;
  /** Who chooses the first hammer; null when a coin must decide. */
  readonly winner: Team | null;
}

function figureOf(draw: Draw, field: string): number {
  if (draw === null) return OUTSIDE_THE_HOUSE;
  if (typeof draw === "object") {
    const distance = Math.hypot(checkPoint(draw, field).x, draw.y);
    return touchesHouse(distance, METRES_PER_INCH) ? distance : OUTSIDE_THE_HOUSE;
  }
  if (checkNumber(draw, field, { min: 0 }) <= OUTSIDE_THE_HOUSE + SAME_LENGTH) return draw;
  const reason = `${field} is ${draw}; expected metres, at most ${OUTSIDE_THE_HOUSE} (divide centimetres by 100)`;
  throw new InputError("out-of-range", reason, { field });
}

function figuresOf(draws: readonly Draw[], field: string): number[] {
  return Array.from(checkArray(draws, field), (draw, index) =>
    figureOf(draw, `${field}[${index}]`),
  );
}

const sum = (figures: readonly number[]) => figures.reduce((total, figure) => total + figure, 0);
const bestFirst = (figures: readonly number[]) => figures.toSorted((a, b) => a - b);

/**
 * Decides who chooses the first hammer: the lower sum, and then the best single stone that differs.
 *
 * @param draws Each team's draws: metres from the pin, places, or null for one out of play.
 * @example
 * lastStoneDraw({ red: [0.813, 0.085], yellow: [0.784, 0.11] }).winner; // => "yellow"
 */
export function lastStoneDraw(draws: ByTeam<readonly Draw[]>): LastStoneDraw {
  const distances = byTeam((team) => figuresOf(checkObject(draws, "draws")[team], team));
  if (distances.red.length === 0 || distances.red.length !== distances.yellow.length) {
    const reason = `red has ${distances.red.length} draws and yellow ${distances.yellow.length}; expected as many each, usually two`;
    throw new InputError("unequal-draws", reason, { field: "draws" });
  }
  const totals = byTeam((team) => sum(distances[team]));
  const { red, yellow } = byTeam((team) => [totals[team], ...bestFirst(distances[team])]);
  const gap = red
    .map((figure, at) => figure - yellow[at]!)
    .find((by) => Math.abs(by) > SAME_LENGTH);
  return { distances, totals, winner: gap === undefined ? null : gap < 0 ? "red" : "yellow" };
}

/**
 * A team's Draw Shot Challenge in metres: the mean of its single last-stone draws without the
 * worst, or without the worst two when there are more than eleven.
 *
 * @param draws A team's draws of an event: metres from the pin, places, or null for one out of
 *   play.
 */
export function drawShotChallenge(draws: readonly Draw[]): number {
  const figures = bestFirst(figuresOf(draws, "draws"));
  if (figures.length < 2) {
    const reason = `draws has ${figures.length}; expected at least two, since the worst is left out`;
    throw new InputError("too-few-draws", reason, { field: "draws" });
  }
  const kept = figures.slice(0, figures.length > MOST_WITH_ONE_DROPPED ? -2 : -1);
  return sum(kept) / kept.length;
}
