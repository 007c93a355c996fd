import { checkNumber, checkOneOf, checkOptions } from "@games/internal";
import { broomLine } from "../../physics/aim";
import { simulate } from "../../physics/simulate";
import { HALF_WIDTH, RELEASE_Y, STONE_RADIUS } from "../../sheet";
import type { Point, Shot, Stones } from "../../types";
import { HANDS, type Hand, type Handle, turnOf } from "./hand";
import { type CalledWeight, weigh } from "./weight";

/** Options of `callShot`. */
export interface CallOptions {
  /** The thrower's hand; right by default. */
  readonly hand?: Hand | undefined;
  /**
   * How far a draw to the button curls from the broom on your ice, in metres from 0.3 to 3;
   * the model's 1.47 by default. The broom moves so that the stone arrives at the same place.
   */
  readonly curl?: number | undefined;
}

/** A shot as a skip calls it. */
export interface ShotCall {
  /** Where the skip holds the broom: level with the stone to be struck, or else on the tee line. */
  readonly broom: Point;
  /** The index of the stone that is struck first, if any. */
  readonly target: number | null;
  readonly weight: CalledWeight;
  /** Seconds from hog line to hog line; null for a stone that would not get there. */
  readonly hogToHog: number | null;
  readonly handle: Handle;
  /** With `curl`: the index of a stone that is in the way on that ice, though not on the model's. */
  readonly blockedBy: number | null;
  /** The whole call, as `Out-turn, tee-line weight (13.6 s), broom 1.47 m right of centre.` */
  readonly text: string;
}

const MODEL_CURL = 1.47;
const CURLS = { min: 0.3, max: 3 };
// In metres: nobody holds a broom more finely.
const ON_THE_MARK = 0.015;

const sideOf = (offset: number) => (offset < 0 ? "left" : "right");
const lengthOf = (metres: number) =>
  metres < 0.995 ? `${Math.round(metres * 100)} cm` : `${metres.toFixed(2)} m`;

function fromCenter(x: number): string {
  if (Math.abs(x) < ON_THE_MARK) return "on the centre line";
  const beyond = Math.abs(x) > HALF_WIDTH ? ", past the side line" : "";
  return `${lengthOf(Math.abs(x))} ${sideOf(x)} of centre${beyond}`;
}

function fromEdge(x: number, stone: Point, index: number): string {
  const gap = Math.abs(x - stone.x) - STONE_RADIUS;
  const edge = `the ${sideOf(x - stone.x)} edge of stone ${index + 1}`;
  if (Math.abs(gap) < ON_THE_MARK) return `on ${edge}`;
  return `${lengthOf(Math.abs(gap))} ${gap > 0 ? "off" : "inside"} ${edge}`;
}

function describe(call: Omit<ShotCall, "text">, stones: Stones): string {
  const { broom, target, weight, hogToHog, handle, blockedBy } = call;
  const time = hogToHog === null ? "" : ` (${hogToHog.toFixed(1)} s)`;
  const ice =
    target === null
      ? fromCenter(broom.x)
      : `${fromEdge(broom.x, stones[target]!, target)} (${fromCenter(broom.x)})`;
  const warning = blockedBy === null ? "" : ` On this ice stone ${blockedBy + 1} is in the way.`;
  return `${handle === "in" ? "In" : "Out"}-turn, ${weight} weight${time}, broom ${ice}.${warning}`;
}

/**
 * Moves a point of the model's path, or of its line of delivery, to ice that curls `share` times as
 * much. A path's bow from its chord grows in line with the curl, and its ends stay where they are.
 */
function bend({ x, y }: Point, arrival: Point, share: number): Point {
  const chord = (arrival.x * (y - RELEASE_Y)) / (arrival.y - RELEASE_Y || 1);
  return { x: chord + share * (x - chord), y };
}

function findBlocker(stones: Stones, path: readonly Point[], target: number | null): number | null {
  for (const { x, y } of path) {
    const index = stones.findIndex(
      (stone, at) =>
        stone && at !== target && Math.hypot(stone.x - x, stone.y - y) < 2 * STONE_RADIUS,
    );
    if (index >= 0) return index;
  }
  return null;
}

export function checkCallOptions(options: CallOptions): { hand: Hand; curl: number } {
  const { hand = "right", curl = MODEL_CURL } = checkOptions(options, "options", ["hand", "curl"]);
  return { hand: checkOneOf(hand, "hand", HANDS), curl: checkNumber(curl, "curl", CURLS) };
}

/**
 * Puts a shot at these stones into a skip's words: the turn, the weight and the broom.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param shot The team, speed in m/s, angle in radians from the centre line, and turn.
 * @param options The thrower's hand and the ice's curl; by default the right, and the model's.
 * @example
 * callShot([], aim({ x: 0, y: 0 }, { turn: "cw" })).handle; // => "in"
 */
export function callShot(stones: Stones, shot: Shot, options: CallOptions = {}): ShotCall {
  const { hand, curl } = checkCallOptions(options);
  const share = curl / MODEL_CURL;
  const { paths, contacts } = simulate(stones, shot, { paths: true, contacts: true });
  const contact = contacts?.[0];
  const target = contact ? Math.min(...contact.between) : null;
  const path = (paths?.[0]?.points ?? []).filter(({ time }) => !contact || time <= contact.time);
  const arrival = path.at(-1) ?? { x: 0, y: RELEASE_Y };
  const y = target === null ? 0 : stones[target]!.y;
  const bent = path.map((point) => bend(point, arrival, share));
  const call = {
    broom: bend({ x: broomLine(y, shot), y }, arrival, share),
    target,
    ...weigh(shot.speed),
    handle: turnOf("in", hand) === shot.turn ? ("in" as const) : ("out" as const),
    blockedBy: share === 1 ? null : findBlocker(stones, bent, target),
  };
  return { ...call, text: describe(call, stones) };
}
