// A game's state as Digital Curling 3 takes it.
import {
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkOptions,
  InputError,
} from "@games/internal";
import { checkLineScore, hammerAfter, playedEnds, winnerOf } from "../../line-score/line-score";
import { checkStones } from "../../rules/check-stones";
import { throwsBy } from "../../rules/format-rules";
import { countStones } from "../../rules/measure";
import { RELEASE_Y, STONES_PER_END, STONES_PER_TEAM } from "../../sheet";
import { TEAMS } from "../../teams";
import type { ByTeam, LineScore, Point, Stones, Team } from "../../types";
import { THEIR_TEAMS, theirPair } from "./frame";

/** A slot of Digital Curling: a stone, with how far it has rotated, or null. */
export type DigitalCurlingStone = { readonly position: Point; readonly angle: number } | null;

/** The part of Digital Curling's game state that says where the stones are. */
export interface DigitalCurlingState {
  readonly stones: Readonly<Record<"team0" | "team1", readonly DigitalCurlingStone[]>>;
  /** From 0. */
  readonly end: number;
  /** How many stones have been thrown, from 0 to 15. */
  readonly shot: number;
  readonly hammer: "team0" | "team1";
}

/** The whole of Digital Curling 3's game state. */
export interface DigitalCurlingGameState extends DigitalCurlingState {
  /** An entry for each scheduled end, null until it is played. */
  readonly scores: Readonly<Record<"team0" | "team1", readonly (number | null)[]>>;
  readonly extra_end_score: Readonly<Record<"team0" | "team1", number | null>>;
  /** In seconds. */
  readonly thinking_time_remaining: Readonly<Record<"team0" | "team1", number>>;
  readonly game_result: { readonly winner: "team0" | "team1"; readonly reason: "score" } | null;
}

/** Options of `toDigitalCurlingState`. */
export interface DigitalCurlingOptions {
  /** Which end it is, from 1; by default the one after those of `lineScore`, or the first. */
  readonly end?: number | undefined;
  /** How many stones have been thrown; by default, the fewest that could leave these stones. */
  readonly thrown?: number | undefined;
  /** Yellow by default, as in the first end there. */
  readonly hammer?: Team | undefined;
  /** The game before this end; by default ten ends, with any so far blank. */
  readonly lineScore?: LineScore | undefined;
  /** Each team's seconds left; by default 219, as in the server's manual. */
  readonly thinkingTime?: ByTeam<number> | undefined;
}

const USUAL = { ends: 10, thinkingTime: { red: 219, yellow: 219 } };
// The server calls a game drawn here.
const LAST_END = 255;

/**
 * A team's eight slots, of which the first `used` belong to stones already thrown. Sixteen slots
 * that were read stay as they are, and a stone thrown since takes the last free slot of those used.
 */
function slotsOf(stones: Stones, team: Team, used: number): DigitalCurlingStone[] {
  const owner = (index: number) => TEAMS[Math.floor(index / STONES_PER_TEAM)];
  const read = stones.slice(0, STONES_PER_END);
  const isSlotted =
    read.length === STONES_PER_END &&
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

function gameBefore({ end, lineScore }: DigitalCurlingOptions): LineScore {
  if (end !== undefined) checkInteger(end, "end", { min: 1, max: LAST_END });
  if (lineScore === undefined) {
    const ends = Array.from({ length: (end ?? 1) - 1 }, () => [0, 0] as const);
    return { format: "team", scheduledEnds: USUAL.ends, ends };
  }
  const ends = playedEnds(checkLineScore(lineScore));
  if (end === undefined || end === ends.length + 1)
    return { format: "team", scheduledEnds: lineScore.scheduledEnds, ends };
  const reason = `end is ${end}, but the line score has ${ends.length} before it; leave one out`;
  throw new InputError("conflicting-options", reason, { field: "end" });
}

function scoresOf(game: LineScore) {
  const { scheduledEnds } = game;
  const ends = playedEnds(game);
  const winner = ends.length >= scheduledEnds ? winnerOf(game) : null;
  const pointsOf = (team: Team, at: number) => ends[at]?.[TEAMS.indexOf(team)] ?? null;
  const isExtraScored = winner && ends.length > scheduledEnds;
  return {
    scores: theirPair((team) =>
      Array.from({ length: scheduledEnds }, (_, at) => pointsOf(team, at)),
    ),
    extra_end_score: theirPair((team) => (isExtraScored ? pointsOf(team, ends.length - 1) : null)),
    game_result: winner && { winner: THEIR_TEAMS[winner], reason: "score" as const },
  };
}

/** Digital Curling has no state after the sixteenth stone: it scores the end and starts the next. */
function nextEnd(stones: Stones, hammer: Team, game: LineScore) {
  const points = countStones(stones);
  return {
    stones: [],
    thrown: 0,
    hammer: hammerAfter(points, hammer, "team"),
    game: { ...game, ends: [...game.ends, points] },
  };
}

/**
 * Stones as Digital Curling 3's JSON, ready for `JSON.stringify`. `parseStones` reads it. With all
 * sixteen thrown it is, as there, the start of the next end, with this one among the scores.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options The end, the stones thrown, the hammer, the score and the clocks.
 */
export function toDigitalCurlingState(
  stones: Stones,
  options: DigitalCurlingOptions = {},
): DigitalCurlingGameState {
  checkOptions(options, "options", ["end", "thrown", "hammer", "lineScore", "thinkingTime"]);
  const { hammer = "yellow", thinkingTime = USUAL.thinkingTime } = options;
  checkStones(stones);
  checkOneOf(hammer, "hammer", TEAMS);
  checkObject(thinkingTime, "thinkingTime");
  const throwsFor = (team: Team) =>
    2 * stones.filter((stone) => stone?.team === team).length - Number(team !== hammer);
  const { thrown = Math.max(...TEAMS.map(throwsFor)) } = options;
  checkInteger(thrown, "thrown", { min: 0, max: STONES_PER_END });
  const game = gameBefore(options);
  const now =
    thrown === STONES_PER_END ? nextEnd(stones, hammer, game) : { stones, thrown, hammer, game };
  return {
    stones: theirPair((team) => slotsOf(now.stones, team, throwsBy(team, now.thrown, now.hammer))),
    end: now.game.ends.length,
    shot: now.thrown,
    hammer: THEIR_TEAMS[now.hammer],
    ...scoresOf(now.game),
    thinking_time_remaining: theirPair((team) =>
      checkNumber(thinkingTime[team], `thinkingTime.${team}`, { min: 0 }),
    ),
  };
}
