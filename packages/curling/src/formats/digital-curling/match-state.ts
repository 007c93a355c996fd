// A state of Digital Curling 4, in the spelling of its early servers or of its later ones.
import type { TextInput } from "@games/internal";
import { checkShape, parseJson } from "@games/internal/json";
import * as v from "valibot";
import { checkLineScore, leadAndEndsLeft } from "../../line-score/line-score";
import { hammerIfThrowing, MOST_ENDS, throwsPerEnd } from "../../rules/format-rules";
import { type EndSetup, GUARD_POSITIONS } from "../../rules/placement";
import { STONES_PER_END, STONES_PER_TEAM } from "../../sheet";
import { byTeam, opponentOf, TEAMS } from "../../teams";
import type { ByTeam, Format, LineScore, Team } from "../../types";
import type { RecordedEnd } from "../recorded-end";
import { readText } from "../text";
import {
  countShape,
  ourStone,
  ourTeam,
  pairShape,
  THEIR_TEAMS,
  teamShape,
  vectorShape,
} from "./frame";
import { MESSAGE_LIMIT, namesShape } from "./match";
import type { ServerGame, ServerPosition, ServerUpdate } from "./protocol";
import { endsBefore, finish, firstHammerOf, scoresShape } from "./scores";

/** A state of Digital Curling 4, which `answerUpdate` takes with its `game`. */
export interface MatchState extends ServerUpdate {
  /** After an end's last stone, its `lineScore` has that end too, and its `hammer` is null. */
  readonly position: ServerPosition & { readonly lineScore: LineScore };
  /** Always null, since servers differ in the sign that they give a past throw's spin. */
  readonly lastShot: null;
  /** A state does not name the rule, so this has the no-tick rule. `parseMatch` knows. */
  readonly game: ServerGame;
  /** Greater for each later state, and greatest for the result. A server repeats states out of order. */
  readonly step: number;
  /** In doubles, the choice that has to be made before the end's first throw. */
  readonly setup: EndSetup | null;
  /** Null where the server does not say. */
  readonly names: ByTeam<string | null>;
}

/** Before an end is set up, before its first throw, and after each. */
const STEPS_PER_END = STONES_PER_END + 2;

// A position may be written by hand, so nothing but its stones has to be there.
function stateShape() {
  const slots = v.pipe(v.array(vectorShape()), v.maxLength(STONES_PER_TEAM));
  const clock = v.nullish(v.number());
  const doubles = v.nullish(
    v.object({
      end_setup_team: v.nullish(teamShape()),
      positioned_stones_pattern: v.nullish(
        v.pipe(countShape(), v.maxValue(GUARD_POSITIONS - 1)),
        0,
      ),
      power_play_end: v.nullish(pairShape(v.nullish(countShape())), {}),
    }),
  );
  return v.object({
    stone_coordinate: v.object({ data: pairShape(slots) }),
    end_number: v.nullish(v.pipe(countShape(), v.maxValue(MOST_ENDS - 1)), 0),
    total_shot_number: v.nullish(v.pipe(countShape(), v.maxValue(STONES_PER_END))),
    next_shot_team: v.nullish(teamShape()),
    winner_team: v.nullish(teamShape()),
    first_team_remaining_time: clock,
    second_team_remaining_time: clock,
    first_team_extra_end_remaining_time: clock,
    second_team_extra_end_remaining_time: clock,
    mix_doubles_settings: doubles,
    mixed_doubles_settings: doubles,
    last_move: v.nullish(v.unknown()),
    score: v.nullish(scoresShape()),
    ...namesShape(),
  });
}

type State = v.InferOutput<ReturnType<typeof stateShape>>;

let shape: ReturnType<typeof stateShape> | undefined;

function checkState(value: unknown): State {
  shape ??= stateShape();
  return checkShape(shape, value, "state");
}

const doublesOf = (state: State) => state.mixed_doubles_settings ?? state.mix_doubles_settings;
const formatOf = (state: State): Format => (doublesOf(state) ? "doubles" : "team");

/** Doubles has no number before an end is set up, and none after its last stone. */
function thrownIn(state: State): number | undefined {
  const isPlayedOut = doublesOf(state) && state.last_move && !state.next_shot_team;
  return state.total_shot_number ?? (isPlayedOut ? throwsPerEnd("doubles") : undefined);
}

/** The scores have one entry for all the extra ends, and a repeated state has the latest scores. */
function lineScoreIn(state: State, hammer: Team | undefined): LineScore | undefined {
  const { score, end_number: end, winner_team: winner } = state;
  if (!score) return undefined;
  const format = formatOf(state);
  const scheduledEnds = Math.max(1, score.team0.length - 1);
  const inExtraEnds = (points: typeof score.team0) => (winner && points[scheduledEnds]) || 0;
  const played = end + Number(thrownIn(state) === throwsPerEnd(format));
  const powerPlays = Object.values(doublesOf(state)?.power_play_end ?? {});
  const powerPlayEnds = powerPlays.flatMap((at) =>
    typeof at === "number" && at < played ? [at + 1] : [],
  );
  const game = {
    format,
    scheduledEnds,
    firstHammer: firstHammerOf(end, hammer),
    ends: endsBefore(played, score, scheduledEnds, [
      inExtraEnds(score.team0),
      inExtraEnds(score.team1),
    ]),
    ...(powerPlayEnds.length > 0 && { powerPlayEnds: powerPlayEnds.sort((a, b) => a - b) }),
  };
  return winner ? finish(game, ourTeam(winner)) : game;
}

function clocksIn(state: State, scheduledEnds: number): ByTeam<number> | undefined {
  const [red, yellow] =
    state.end_number < scheduledEnds
      ? [state.first_team_remaining_time, state.second_team_remaining_time]
      : [state.first_team_extra_end_remaining_time, state.second_team_extra_end_remaining_time];
  return typeof red === "number" && typeof yellow === "number" ? { red, yellow } : undefined;
}

function setupIn(state: State, lineScore: LineScore): EndSetup | undefined {
  const doubles = doublesOf(state);
  if (!doubles?.end_setup_team || state.winner_team || thrownIn(state) !== undefined)
    return undefined;
  const team = ourTeam(doubles.end_setup_team);
  return {
    team,
    ...leadAndEndsLeft(checkLineScore(lineScore), team),
    guardPosition: doubles.positioned_stones_pattern + 1,
    hasPowerPlay: byTeam((side) => typeof doubles.power_play_end[THEIR_TEAMS[side]] !== "number"),
  };
}

/** A stone at the release point is out of play. */
function positionIn(state: State): RecordedEnd {
  const thrown = thrownIn(state);
  const next = state.next_shot_team && ourTeam(state.next_shot_team);
  const hammer = next && thrown !== undefined ? hammerIfThrowing(next, thrown) : undefined;
  const lineScore = lineScoreIn(state, hammer);
  const thinkingTime = lineScore && clocksIn(state, lineScore.scheduledEnds);
  const setup = lineScore && setupIn(state, lineScore);
  return {
    stones: TEAMS.flatMap((team) =>
      state.stone_coordinate.data[THEIR_TEAMS[team]].map((point) =>
        point.x === 0 && point.y === 0 ? null : ourStone(point, team),
      ),
    ),
    end: String(state.end_number + 1),
    ...(thrown !== undefined && { thrown }),
    ...(hammer && { hammer }),
    ...(lineScore && { lineScore }),
    ...(thinkingTime && { thinkingTime }),
    ...(setup && { setup }),
  };
}

export function readMatchPosition(value: unknown): RecordedEnd {
  return positionIn(checkState(value));
}

export function readMatchState(value: unknown): MatchState {
  const state = checkState(value);
  checkShape(scoresShape(), state.score, "state.score");
  const {
    stones,
    thrown,
    hammer = null,
    lineScore,
    thinkingTime = null,
    setup = null,
  } = positionIn(state);
  const game = checkLineScore(lineScore!);
  const winner = state.winner_team && ourTeam(state.winner_team);
  const isOnTime = winner && thinkingTime?.[opponentOf(winner)] === 0;
  return {
    cmd: "update",
    // A loss on time leaves a team to throw.
    next: state.next_shot_team && !winner ? ourTeam(state.next_shot_team) : null,
    position: {
      stones,
      end: state.end_number + 1,
      thrown: thrown ?? 0,
      hammer,
      lineScore: game,
      thinkingTime,
    },
    lastShot: null,
    reason: winner ? (isOnTime ? "time_limit" : "score") : null,
    game: {
      scheduledEnds: game.scheduledEnds,
      rules: {},
      players: { red: [], yellow: [] },
      simulator: "fcv1",
      noTick: true,
      hasOneExtraClock: true,
    },
    step: winner
      ? STEPS_PER_END * MOST_ENDS
      : STEPS_PER_END * state.end_number + (thrown ?? -1) + 1,
    setup,
    names: { red: state.first_team_name, yellow: state.second_team_name },
  };
}

/**
 * Reads the data of one event, of up to 100 KB, from a Digital Curling 4 server's stream.
 *
 * @param input The JSON data of one event of the match's stream, as text or bytes.
 */
export function parseMatchState(input: TextInput): MatchState {
  return readMatchState(parseJson(readText(input, MESSAGE_LIMIT)));
}
