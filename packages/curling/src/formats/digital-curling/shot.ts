// A shot as Digital Curling's JSON, of version 3 or 4.
import { checkOneOf, checkOptions, InputError, type TextInput } from "@games/internal";
import { checkShape, parseJson, respellKeys, tidyWord } from "@games/internal/json";
import * as v from "valibot";
import { checkShot, TURNS } from "../../physics/check-throw";
import { TEAMS } from "../../teams";
import type { Point, Shot, Team, Turn } from "../../types";
import { isRecord } from "../literals";
import { readText } from "../text";
import { vectorShape } from "./frame";

/** A move of Digital Curling. */
export interface DigitalCurlingShot {
  readonly type: "shot";
  readonly velocity: Point;
  readonly rotation: Turn;
}

/** Options of `parseShot`. */
export interface ParseShotOptions {
  /** Who throws; by default the file's own team, or else red. */
  readonly team?: Team | undefined;
}

const LIMIT = 100e3;
const KEYS = [
  "team",
  "speed",
  "angle",
  "turn",
  "velocity",
  "rotation",
  "translational_velocity",
  "angular_velocity",
  "release_angle",
  "shot_angle",
];
// Where a message, a log entry or our own output keeps its shot.
const WRAPPERS = ["log", "last_move", "actual_move", "move", "shot"];

/**
 * A shot as Digital Curling 3's JSON, ready for `JSON.stringify`. `parseShot` reads it.
 *
 * @param shot The team, speed in m/s, angle in radians from the centre line, and turn.
 */
export function toDigitalCurlingShot(shot: Shot): DigitalCurlingShot {
  const { speed, angle, turn } = checkShot(shot);
  return {
    type: "shot",
    velocity: { x: speed * Math.sin(angle), y: speed * Math.cos(angle) },
    rotation: turn,
  };
}

/** Version 3's shot. It is not checked, since a log may hold a throw that `simulate` refuses. */
export function readVelocityShot(move: Record<string, unknown>, team: Team): Shot {
  const shape = v.object({ velocity: vectorShape(), rotation: v.picklist(TURNS) });
  const { velocity, rotation } = checkShape(
    shape,
    { ...move, rotation: tidyWord(move.rotation) },
    "shot",
  );
  const { x, y } = velocity;
  return { team, speed: Math.hypot(x, y), angle: Math.atan2(x, y), turn: rotation };
}

/**
 * Version 4's, whose angle is from the x axis. Its server calls that `shot_angle` and takes a positive
 * spin for clockwise. Its C++ library calls it `release_angle`, and has the spin the other way.
 */
export function readPolarShot(move: Record<string, unknown>, team: Team): Shot {
  const angleKey = "release_angle" in move ? "release_angle" : "shot_angle";
  const [positive, negative] =
    angleKey === "shot_angle" ? (["cw", "ccw"] as const) : (["ccw", "cw"] as const);
  const number = (key: string) => checkShape(v.number(), move[key], `shot.${key}`);
  const spin = number("angular_velocity");
  if (spin === 0) {
    const reason = `angular_velocity is 0; expected a spin, positive for ${positive} or negative for ${negative}`;
    throw new InputError("out-of-range", reason, { field: "shot.angular_velocity" });
  }
  return {
    team,
    speed: number("translational_velocity"),
    angle: Math.PI / 2 - number(angleKey),
    turn: spin > 0 ? positive : negative,
  };
}

/**
 * A shot as the JSON that a Digital Curling 4 server takes. `parseShot` reads it.
 *
 * @param shot The team, speed in m/s, angle in radians from the centre line, and turn.
 */
export function formatMatchShot(shot: Shot): string {
  const { speed, angle, turn } = checkShot(shot);
  return JSON.stringify({
    translational_velocity: speed,
    angular_velocity: turn === "cw" ? Math.PI / 2 : -Math.PI / 2,
    shot_angle: Math.PI / 2 - angle,
  });
}

function unwrap(value: unknown): Record<string, unknown> {
  let record = isRecord(value) ? value : {};
  for (const key of WRAPPERS) {
    const inner = respellKeys(record, WRAPPERS)[key];
    if (isRecord(inner)) record = inner;
  }
  return respellKeys(record, KEYS);
}

/**
 * Reads a shot, up to 100 KB, from the JSON of a `Shot` or of Digital Curling 3 or 4. Of an `update`
 * message it takes the last move, as it was thrown.
 *
 * @param input The JSON of a shot, or of a state with a last move, as text or bytes.
 * @param options Who throws, where the JSON does not say.
 */
export function parseShot(input: TextInput, options: ParseShotOptions = {}): Shot {
  const given = checkOptions(options, "options", ["team"]).team;
  if (given !== undefined) checkOneOf(given, "team", TEAMS);
  const move = unwrap(parseJson(readText(input, LIMIT)));
  if ("speed" in move) {
    const { team = "red", speed, angle, turn } = move as unknown as Shot;
    return checkShot({ team: given ?? tidyWord(team), speed, angle, turn: tidyWord(turn) });
  }
  if ("velocity" in move) return checkShot(readVelocityShot(move, given ?? "red"));
  if ("translational_velocity" in move) return checkShot(readPolarShot(move, given ?? "red"));
  const reason =
    move.type === "concede"
      ? "found no shot; the move is a concession"
      : 'found no shot; expected { "velocity", "rotation" } or { "speed", "angle", "turn" }';
  throw new InputError("no-shot", reason);
}
