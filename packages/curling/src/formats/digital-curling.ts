// The JSON of Digital Curling 3, which measures from the release point. Its team0 is our red.
import {
  checkInteger,
  checkOneOf,
  checkOptions,
  InputError,
  type TextInput,
} from "@games/internal";
import { checkShape, parseJson, respellKeys, tidyWord } from "@games/internal/json";
import * as v from "valibot";
import { checkStones } from "../end/check-stones";
import { checkShot, TURNS } from "../physics/check-throw";
import { RELEASE_Y, STONES_PER_TEAM } from "../sheet";
import { byTeam, TEAMS } from "../teams";
import type { Point, Shot, Stones, Team, Turn } from "../types";
import { isRecord } from "./literals";
import type { RecordedEnd } from "./recorded-end";
import { readText } from "./text";

/** A slot of Digital Curling: a stone, with how far it has rotated, or null. */
export type DigitalCurlingStone = { readonly position: Point; readonly angle: number } | null;

/** The part of Digital Curling's game state that says where the stones are. */
export interface DigitalCurlingState {
  readonly stones: Readonly<Record<"team0" | "team1", readonly DigitalCurlingStone[]>>;
  /** From 0. */
  readonly end: number;
  /** How many stones have been thrown. */
  readonly shot: number;
  readonly hammer: "team0" | "team1";
}

/** A move of Digital Curling. */
export interface DigitalCurlingShot {
  readonly type: "shot";
  readonly velocity: Point;
  readonly rotation: Turn;
}

/** Options of `toDigitalCurlingState`. */
export interface DigitalCurlingOptions {
  /** Which end it is, from 1; the first by default. */
  readonly end?: number | undefined;
  /** How many stones have been thrown; by default, the fewest that could leave these stones. */
  readonly thrown?: number | undefined;
  /** Yellow by default, as in the first end there. */
  readonly hammer?: Team | undefined;
}

const SHOT_LIMIT = 100e3;
const THEIR_TEAMS = { red: "team0", yellow: "team1" } as const;

function vectorShape() {
  const number = v.pipe(v.number(), v.finite());
  return v.object({ x: number, y: number });
}

function stateShape() {
  const slots = v.pipe(
    v.array(v.nullable(v.object({ position: vectorShape() }))),
    v.maxLength(STONES_PER_TEAM),
  );
  const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
  return v.object({
    stones: v.object({ team0: slots, team1: slots }),
    end: count,
    shot: count,
    hammer: v.nullish(v.picklist(["team0", "team1"])),
  });
}

export function isDigitalCurlingState(value: unknown): boolean {
  return isRecord(value) && isRecord(value.stones);
}

/** Red's slots and then yellow's, with null for an empty one. */
export function readDigitalCurlingState(value: unknown): RecordedEnd {
  const { stones, end, shot, hammer } = checkShape(stateShape(), value, "state");
  return {
    stones: TEAMS.flatMap((team) =>
      stones[THEIR_TEAMS[team]].map(
        (slot) => slot && { x: slot.position.x, y: slot.position.y + RELEASE_Y, team },
      ),
    ),
    ...(end !== undefined && { end: String(end + 1) }),
    ...(shot !== undefined && { thrown: shot }),
    ...(hammer && { hammer: hammer === THEIR_TEAMS.red ? "red" : "yellow" }),
  };
}

/**
 * A team's eight slots, of which the first `used` belong to stones already thrown. Sixteen slots
 * that were read stay as they are, and a stone thrown since takes the last free slot of those used.
 */
function slotsOf(stones: Stones, team: Team, used: number): DigitalCurlingStone[] {
  const owner = (index: number) => TEAMS[Math.floor(index / STONES_PER_TEAM)];
  const read = stones.slice(0, 2 * STONES_PER_TEAM);
  const isSlotted =
    read.length === 2 * STONES_PER_TEAM &&
    read.every((stone, index) => !stone || stone.team === owner(index));
  const slots: DigitalCurlingStone[] = new Array(STONES_PER_TEAM).fill(null);
  for (const [index, stone] of stones.entries()) {
    if (stone?.team !== team) continue;
    const known =
      index < read.length ? index % STONES_PER_TEAM : slots.slice(0, used).lastIndexOf(null);
    const position = { x: stone.x, y: stone.y - RELEASE_Y };
    slots[isSlotted && known >= 0 ? known : slots.indexOf(null)] = { position, angle: 0 };
  }
  return slots;
}

/** Stones as Digital Curling 3's JSON, ready for `JSON.stringify`. `parseStones` reads it. */
export function toDigitalCurlingState(
  stones: Stones,
  options: DigitalCurlingOptions = {},
): DigitalCurlingState {
  const { end = 1, hammer = "yellow" } = checkOptions(options, "options", [
    "end",
    "thrown",
    "hammer",
  ]);
  checkStones(stones);
  checkOneOf(hammer, "hammer", TEAMS);
  const throwsFor = (team: Team) =>
    2 * stones.filter((stone) => stone?.team === team).length - Number(team !== hammer);
  const { thrown = Math.max(...TEAMS.map(throwsFor)) } = options;
  checkInteger(thrown, "thrown", { min: 0, max: 2 * STONES_PER_TEAM });
  const slots = byTeam((team) =>
    slotsOf(stones, team, Math.floor((thrown + Number(team !== hammer)) / 2)),
  );
  return {
    stones: { team0: slots.red, team1: slots.yellow },
    end: checkInteger(end, "end", { min: 1 }) - 1,
    shot: thrown,
    hammer: THEIR_TEAMS[hammer],
  };
}

/** A shot as Digital Curling 3's JSON, ready for `JSON.stringify`. `parseShot` reads it. */
export function toDigitalCurlingShot(shot: Shot): DigitalCurlingShot {
  const { speed, angle, turn } = checkShot(shot);
  return {
    type: "shot",
    velocity: { x: speed * Math.sin(angle), y: speed * Math.cos(angle) },
    rotation: turn,
  };
}

/**
 * Reads a shot, up to 100 KB, from Digital Curling 3's JSON or from that of a `Shot`. Theirs names
 * no team, so the thrower is `team`: by default the file's own, or else red.
 */
export function parseShot(
  input: TextInput,
  options: { readonly team?: Team | undefined } = {},
): Shot {
  const given = checkOptions(options, "options", ["team"]).team;
  const value = parseJson(readText(input, SHOT_LIMIT));
  const found = isRecord(value) ? [value.move, value.shot, value].find(isRecord) : undefined;
  const move = respellKeys(found, ["team", "speed", "angle", "turn", "velocity", "rotation"]);
  if (move && "speed" in move) {
    const { team = "red", speed, angle, turn } = move as unknown as Shot;
    return checkShot({ team: given ?? tidyWord(team), speed, angle, turn: tidyWord(turn) });
  }
  if (!move || !("velocity" in move)) {
    const reason =
      'found no shot; expected { "velocity", "rotation" } or { "speed", "angle", "turn" }';
    throw new InputError("no-shot", reason);
  }
  const shape = v.object({ velocity: vectorShape(), rotation: v.picklist(TURNS) });
  const {
    velocity: { x, y },
    rotation,
  } = checkShape(shape, { ...move, rotation: tidyWord(move.rotation) }, "shot");
  return checkShot({
    team: given ?? "red",
    speed: Math.hypot(x, y),
    angle: Math.atan2(x, y),
    turn: rotation,
  });
}
