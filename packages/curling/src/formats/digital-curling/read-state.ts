// A game's state as Digital Curling's JSON, of version 3 or 4.
import { checkShape } from "@games/internal/json";
import * as v from "valibot";
import { winnerOf } from "../../line-score/line-score";
import { hammerIfThrowing, MOST_ENDS } from "../../rules/format-rules";
import { STONES_PER_END, STONES_PER_TEAM } from "../../sheet";
import { byTeam, TEAMS } from "../../teams";
import type { ByTeam, EndScore, LineScore, Team } from "../../types";
import { isRecord } from "../literals";
import type { RecordedEnd } from "../recorded-end";
import {
  countShape,
  ourStone,
  ourTeam,
  pairShape,
  THEIR_TEAMS,
  teamShape,
  vectorShape,
} from "./frame";

type Scores = Readonly<Record<"team0" | "team1", readonly (number | null)[]>>;

function scoresShape() {
  return pairShape(
    v.pipe(v.array(v.nullable(countShape())), v.minLength(1), v.maxLength(MOST_ENDS)),
  );
}

// A position may be written by hand, so nothing but its stones has to be there.
function version3Shape() {
  const slot = v.nullable(v.object({ position: vectorShape() }));
  return v.object({
    stones: pairShape(v.pipe(v.array(slot), v.maxLength(STONES_PER_TEAM))),
    end: v.optional(countShape()),
    shot: v.optional(countShape()),
    hammer: v.nullish(teamShape()),
    scores: v.fallback(v.nullish(scoresShape()), null),
    extra_end_score: v.fallback(v.nullish(pairShape(v.nullable(countShape()))), null),
    thinking_time_remaining: v.fallback(v.nullish(pairShape(v.number())), null),
    game_result: v.fallback(v.nullish(v.object({ winner: v.nullable(teamShape()) })), null),
  });
}

function version4Shape() {
  const slots = v.pipe(v.array(vectorShape()), v.maxLength(STONES_PER_TEAM));
  return v.object({
    stone_coordinate: v.object({ data: pairShape(slots) }),
    end_number: v.nullish(countShape(), 0),
    total_shot_number: v.nullish(countShape()),
    next_shot_team: v.nullish(teamShape()),
    winner_team: v.nullish(teamShape()),
    mix_doubles_settings: v.nullish(v.unknown()),
    score: v.nullish(scoresShape()),
  });
}

/** A message or a log entry holds its state inside. */
function unwrap(value: unknown): unknown {
  const message = isRecord(value) && isRecord(value.log) ? value.log : value;
  return isRecord(message) && isRecord(message.state) ? message.state : message;
}

export function isDigitalCurlingState(value: unknown): boolean {
  const state = unwrap(value);
  return isRecord(state) && (isRecord(state.stones) || isRecord(state.stone_coordinate));
}

/** The ends before this one. Blank extra ends leave no trace, and a scored one is the last. */
function endsBefore(end: number, scores: Scores, scheduled: number, extra: EndScore): EndScore[] {
  return Array.from({ length: Math.min(end, MOST_ENDS) }, (_, at): EndScore => {
    if (at < scheduled) return [scores.team0[at] ?? 0, scores.team1[at] ?? 0];
    return at === end - 1 ? extra : [0, 0];
  });
}

/** Team1 has the first hammer, unless a position written by hand says otherwise. */
function firstHammerOf(end: number, hammer: Team | undefined): Team {
  return (end === 0 && hammer) || "yellow";
}

/** A game that was conceded or lost on time stops at an X, and its winner may be behind. */
function finish(game: LineScore, winner: Team | null): LineScore {
  if (winner && winnerOf(game) === winner && game.ends.length >= game.scheduledEnds) return game;
  const unplayed = Math.max(0, game.scheduledEnds - game.ends.length);
  const ends = [...game.ends, ...Array.from({ length: unplayed }, (): EndScore => ["X", "X"])];
  return { ...game, ends, result: winner ?? "tie" };
}

let shapeOf3: ReturnType<typeof version3Shape> | undefined;

function readVersion3(value: unknown): RecordedEnd {
  shapeOf3 ??= version3Shape();
  const state = checkShape(shapeOf3, value, "state");
  const { stones, end, shot, scores, game_result: result, thinking_time_remaining: clock } = state;
  const hammer = state.hammer ? ourTeam(state.hammer) : undefined;
  const extra = [state.extra_end_score?.team0 ?? 0, state.extra_end_score?.team1 ?? 0] as const;
  const game: LineScore | undefined =
    scores && end !== undefined
      ? {
          format: "team",
          scheduledEnds: scores.team0.length,
          firstHammer: firstHammerOf(end, hammer),
          ends: endsBefore(end, scores, scores.team0.length, extra),
        }
      : undefined;
  return {
    stones: TEAMS.flatMap((team) =>
      stones[THEIR_TEAMS[team]].map((slot) => slot && ourStone(slot.position, team)),
    ),
    ...(end !== undefined && { end: String(end + 1) }),
    ...(shot !== undefined && { thrown: shot }),
    ...(hammer && { hammer }),
    ...(game && {
      lineScore: result ? finish(game, result.winner && ourTeam(result.winner)) : game,
    }),
    ...(clock && { thinkingTime: byTeam((team) => clock[THEIR_TEAMS[team]]) }),
    noTick: false,
    rules: { strictHogLine: true },
  };
}

/** A stone at the release point is out of play, and the scores have one entry for the extra ends. */
function readVersion4(value: unknown): RecordedEnd {
  const state = checkShape(version4Shape(), value, "state");
  const { end_number: end, total_shot_number: thrown, score, winner_team: winner } = state;
  const next = state.next_shot_team && ourTeam(state.next_shot_team);
  const hammer = next && typeof thrown === "number" ? hammerIfThrowing(next, thrown) : undefined;
  const scheduledEnds = Math.max(1, (score?.team0.length ?? 0) - 1);
  const extra = [score?.team0[scheduledEnds] ?? 0, score?.team1[scheduledEnds] ?? 0] as const;
  const game: LineScore | null | undefined = score && {
    format: state.mix_doubles_settings ? "doubles" : "team",
    scheduledEnds,
    firstHammer: firstHammerOf(end, hammer),
    ends: endsBefore(end, score, scheduledEnds, extra),
  };
  return {
    stones: TEAMS.flatMap((team) =>
      state.stone_coordinate.data[THEIR_TEAMS[team]].map((point) =>
        point.x === 0 && point.y === 0 ? null : ourStone(point, team),
      ),
    ),
    end: String(end + 1),
    ...(typeof thrown === "number" && { thrown }),
    ...(hammer && { hammer }),
    ...(game && { lineScore: winner ? finish(game, ourTeam(winner)) : game }),
  };
}

function shooterNumbersIn({ stones, thrown }: RecordedEnd): ByTeam<number | undefined> {
  return byTeam((team) => {
    if (thrown === undefined || stones.length !== STONES_PER_END) return undefined;
    const slot = TEAMS.indexOf(team) * STONES_PER_TEAM + Math.floor(thrown / 2);
    return stones[slot] === null ? slot + 1 : undefined;
  });
}

/** The stones are red's slots and then yellow's, with null for an empty one. */
export function readDigitalCurlingState(value: unknown): RecordedEnd {
  const state = unwrap(value);
  const read =
    isRecord(state) && "stone_coordinate" in state ? readVersion4(state) : readVersion3(state);
  return Object.assign(read, { skill: "machine" as const, shooterNumbers: shooterNumbersIn(read) });
}
