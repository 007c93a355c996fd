// Version 1 of Digital Curling 3's protocol, a line at a time. The socket is the caller's.
import {
  checkObject,
  checkOneOf,
  checkString,
  cleanName,
  InputError,
  refuseCrowded,
  show,
  type TextInput,
} from "@games/internal";
import { checkShape, parseJson } from "@games/internal/json";
import * as v from "valibot";
import { MOST_ENDS } from "../../rules/format-rules";
import { SHEET_WIDTHS, USUAL_RULES } from "../../rules/local-rules";
import { byTeam } from "../../teams";
import type { ByTeam, LineScore, Rules, Shot, Stones, Team } from "../../types";
import { isRecord } from "../literals";
import { readText } from "../text";
import { ourTeam, pairShape, THEIR_TEAMS, teamShape } from "./frame";
import { readDigitalCurlingState } from "./read-state";
import { readVelocityShot, toDigitalCurlingShot } from "./shot";

/** How one of a server's players throws: its standard deviations, and its top speed if it has one. */
export interface ServerPlayer {
  readonly speedError: number;
  readonly angleError: number;
  readonly maxSpeed: number | null;
}

/** The game that a server announces. */
export interface ServerGame {
  readonly scheduledEnds: number;
  readonly rules: Rules;
  /** Each team's players, who throw two stones each, in order. */
  readonly players: ByTeam<readonly ServerPlayer[]>;
  /** The name of its model of the ice; ours is `fcv1`. */
  readonly simulator: string;
  /** Whether the no-tick rule applies; it never does in version 3. */
  readonly noTick?: boolean | undefined;
  /** Whether one clock has to last through all the extra ends, as in version 4. */
  readonly hasOneExtraClock?: boolean | undefined;
}

/** The game as an `update` gives it. */
export interface ServerPosition {
  /** Red's slots and then yellow's. */
  readonly stones: Stones;
  /** From 1. */
  readonly end: number;
  /** How many stones have been thrown in this end. */
  readonly thrown: number;
  /** Null when the game is over. */
  readonly hammer: Team | null;
  /** The game before this end, and each team's seconds left; null if the server left them out. */
  readonly lineScore: LineScore | null;
  readonly thinkingTime: ByTeam<number> | null;
}

/** A server's `update`: the position before a throw, or the end of the game. */
export interface ServerUpdate {
  readonly cmd: "update";
  /** Who is to throw; null when the game is over. */
  readonly next: Team | null;
  readonly position: ServerPosition;
  /** The last throw, with its error; null at the start, and after a concession or a loss on time. */
  readonly lastShot: Omit<Shot, "team"> | null;
  /** Why the game is over: `score`, `concede`, `time_limit` or `draw`. Null while it goes on. */
  readonly reason: string | null;
}

/** What a Digital Curling 3 server says. Its team0 is red. */
export type ServerMessage =
  | { readonly cmd: "dc" | "game_over" }
  | { readonly cmd: "is_ready"; readonly team: Team | null; readonly game: ServerGame }
  | { readonly cmd: "new_game"; readonly names: ByTeam<string> }
  | ServerUpdate;

/** What a client says to a Digital Curling 3 server. */
export type ClientMessage =
  | { readonly cmd: "dc_ok"; readonly name: string }
  | { readonly cmd: "ready_ok" }
  | { readonly cmd: "move"; readonly shot: Shot | "concede" };

export const SERVER_COMMANDS = ["dc", "is_ready", "new_game", "update", "game_over"] as const;
// A line with trajectories at every step of the simulation is some megabytes long.
const LIMIT = 10e6;
const MOST_BRACKETS = 1e6;
const STANDARD_PLAYER = { stddev_speed: 0.0076, stddev_angle: 0.0018 };

/** An organiser can patch this message, so whatever is missing takes the usual value. */
function readyShape() {
  const size = v.pipe(v.number(), v.minValue(0));
  const player = v.object({
    type: v.optional(v.string()),
    max_speed: v.nullish(v.pipe(v.number(), v.gtValue(0)), null),
    stddev_speed: v.nullish(size, STANDARD_PLAYER.stddev_speed),
    stddev_angle: v.nullish(size, STANDARD_PLAYER.stddev_angle),
  });
  const setting = v.object({
    max_end: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_ENDS)), 10),
    five_rock_rule: v.nullish(v.boolean(), true),
    sheet_width: v.nullish(
      v.pipe(v.number(), v.minValue(SHEET_WIDTHS.min), v.maxValue(SHEET_WIDTHS.max)),
      USUAL_RULES.sheetWidth,
    ),
  });
  const game = v.object({
    rule: v.nullish(v.literal("normal")),
    setting: v.nullish(setting, {}),
    simulator: v.nullish(v.object({ type: v.nullish(v.string(), "fcv1") }), {}),
    players: v.nullish(pairShape(v.array(player)), { team0: [], team1: [] }),
  });
  return v.object({ team: v.nullable(teamShape()), game: v.nullish(game, {}) });
}

function readReady(message: unknown): ServerMessage {
  const { team, game } = checkShape(readyShape(), message, "is_ready");
  const { max_end, five_rock_rule, sheet_width } = game.setting;
  const players = byTeam((side) =>
    game.players[THEIR_TEAMS[side]].map(({ type, stddev_speed, stddev_angle, max_speed }) =>
      type === "identical"
        ? { speedError: 0, angleError: 0, maxSpeed: null }
        : { speedError: stddev_speed, angleError: stddev_angle, maxSpeed: max_speed },
    ),
  );
  const rules = {
    guardStones: five_rock_rule ? 5 : 4,
    strictHogLine: true,
    sheetWidth: sheet_width,
  } as const;
  return {
    cmd: "is_ready",
    team: team && ourTeam(team),
    game: { scheduledEnds: max_end, rules, players, simulator: cleanName(game.simulator.type) },
  };
}

function readUpdate(message: Record<string, unknown>): ServerUpdate {
  const shape = v.object({
    next_team: v.nullable(teamShape()),
    state: v.object({
      end: v.number(),
      shot: v.pipe(v.number(), v.maxValue(15)),
      game_result: v.nullish(v.object({ reason: v.string() })),
    }),
    last_move: v.nullish(v.object({ actual_move: v.looseObject({ type: v.string() }) })),
  });
  const { next_team, state, last_move } = checkShape(shape, message, "update");
  const {
    stones,
    hammer = null,
    lineScore = null,
    thinkingTime = null,
  } = readDigitalCurlingState(message.state);
  const move = last_move?.actual_move;
  const thrown = move?.type === "shot" && readVelocityShot(move, "red");
  return {
    cmd: "update",
    next: next_team && ourTeam(next_team),
    position: { stones, end: state.end + 1, thrown: state.shot, hammer, lineScore, thinkingTime },
    lastShot: thrown ? { speed: thrown.speed, angle: thrown.angle, turn: thrown.turn } : null,
    reason: state.game_result ? cleanName(state.game_result.reason) : null,
  };
}

export function readServerMessage(value: unknown): ServerMessage {
  const message = isRecord(value) ? value : {};
  const cmd = checkOneOf(message.cmd, "cmd", SERVER_COMMANDS);
  if (cmd === "update") return readUpdate(message);
  if (cmd === "is_ready") return readReady(message);
  if (cmd === "new_game") {
    const { name } = checkShape(v.object({ name: pairShape(v.string()) }), message, cmd);
    return { cmd, names: byTeam((team) => cleanName(name[THEIR_TEAMS[team]])) };
  }
  const major = isRecord(message.version) ? message.version.major : undefined;
  if (cmd === "game_over" || major === 1) return { cmd };
  const reason = `the server speaks version ${show(major ?? "unknown")} of the protocol; expected 1`;
  throw new InputError("unknown-version", reason, { field: "version" });
}

/**
 * Reads one line, of up to 10 MB, from a Digital Curling 3 server.
 *
 * @param line One line of JSON from the server, as text or bytes.
 * @example
 * parseServerMessage('{"cmd":"game_over"}').cmd; // => "game_over"
 */
export function parseServerMessage(line: TextInput): ServerMessage {
  const text = readText(line, LIMIT);
  refuseCrowded(text, "[{", MOST_BRACKETS, "opening bracket");
  return readServerMessage(parseJson(text));
}

/**
 * One line for a Digital Curling 3 server, with its line feed. The players throw in their order.
 *
 * @param message The answer to `dc` or `is_ready`, or a move.
 */
export function formatClientMessage(message: ClientMessage): string {
  const cmd = checkOneOf(checkObject(message, "message").cmd, "cmd", ["dc_ok", "ready_ok", "move"]);
  const line = (body: object) => `${JSON.stringify({ cmd, ...body })}\n`;
  if (message.cmd === "dc_ok") return line({ name: checkString(message.name, "name") });
  if (message.cmd === "ready_ok") return line({ player_order: [0, 1, 2, 3] });
  return line({
    move: message.shot === "concede" ? { type: "concede" } : toDigitalCurlingShot(message.shot),
  });
}
