// The match that the stand-in for a Digital Curling 4 server keeps, with states as that server has them.
import { startEnd, throwStone } from "@games/curling";

const COLORS = { team0: "red", team1: "yellow" };
const SEATS = ["team0", "team1"];
const TEE = 38.405;
const NONE = { x: 0, y: 0 };
// The third of the server's six patterns.
const PLACES = {
  center: { house: { x: 0, y: 38.87 }, guard: { x: 0, y: 34.435 } },
  pp_right: { house: { x: 1.219, y: 38.26 }, guard: { x: 1.073, y: 34.435 } },
  pp_left: { house: { x: -1.219, y: 38.26 }, guard: { x: -1.073, y: 34.435 } },
};

const other = (seat) => (seat === "team0" ? "team1" : "team0");
const sum = (list) => list.reduce((total, points) => total + points, 0);
const bySeat = (valueFor) => ({ team0: valueFor("team0"), team1: valueFor("team1") });
const slotsOf = (length, first = NONE) => [first, ...new Array(length - 1).fill(NONE)];

function count(slots) {
  const lying = SEATS.flatMap((seat) =>
    slots[seat].map(({ x, y }) => ({ seat, distance: Math.hypot(x, y - TEE) })),
  )
    .filter(({ distance }) => distance <= 1.974)
    .sort((a, b) => a.distance - b.distance);
  const beaten = lying.findIndex(({ seat }) => seat !== lying[0].seat);
  return { scorer: lying[0]?.seat, points: beaten < 0 ? lying.length : beaten };
}

/** `blankEnds` are swept before they are counted, and the match starts at `firstEnd`, from 0. */
export class Match {
  states = [];
  names = { team0: null, team1: null };
  powerPlays = { team0: null, team1: null };
  chooser = "team1";
  placements = [];

  constructor(setting, publish) {
    const { ends = 1, seconds = 600, extraSeconds = 600, firstEnd = 0 } = setting;
    Object.assign(this, {
      isDoubles: false,
      isEarly: false,
      rule: 1,
      blankEnds: [],
      ...setting,
      ends,
      publish,
    });
    this.score = bySeat(() => new Array(ends + 1).fill(0));
    this.openEnd(
      { clocks: bySeat(() => seconds), extraClocks: bySeat(() => extraSeconds) },
      firstEnd,
      "team0",
    );
  }

  get latest() {
    return this.states.at(-1);
  }

  add(state) {
    this.states.push({ winner: null, move: null, ...state, createdAt: performance.now() });
    this.publish(this.latest);
  }

  openEnd({ clocks, extraClocks }, end, first) {
    const slots = bySeat(() => slotsOf(this.isDoubles ? 6 : 8));
    const turn = this.isDoubles ? { thrown: null, next: null } : { thrown: 0, next: first };
    this.add({ clocks, extraClocks, end, slots, ...turn, chooser: this.chooser });
  }

  setUp(seat, request) {
    const hammer = request === "center_guard" ? other(seat) : seat;
    const { house, guard } = PLACES[request] ?? PLACES.center;
    this.placements.push(request);
    if (request in PLACES) this.powerPlays[seat] = this.latest.end;
    // Eight slots each, until the first throw.
    const slots = bySeat((side) => slotsOf(8, side === hammer ? house : guard));
    this.add({ ...this.latest, slots, thrown: 0, next: other(hammer) });
  }

  slotsAfter(seat, { translational_velocity, angular_velocity, shot_angle }) {
    const { slots, thrown } = this.latest;
    const size = this.isDoubles ? 6 : 8;
    const stones = SEATS.flatMap((side) =>
      slots[side]
        .slice(0, size)
        .map(({ x, y }) => (y === 0 ? null : { x, y: y - TEE, team: COLORS[side] })),
    );
    const hammer = COLORS[thrown % 2 ? seat : other(seat)];
    const end = startEnd({
      format: this.isDoubles ? "doubles" : "team",
      stones,
      thrown,
      hammer,
      noTick: this.rule === 1,
    });
    const after = throwStone(end, {
      team: COLORS[seat],
      speed: Math.min(4, translational_velocity),
      angle: Math.PI / 2 - shot_angle,
      turn: angular_velocity > 0 ? "cw" : "ccw",
    }).state.stones.map((stone) => (stone ? { x: stone.x, y: stone.y + TEE } : NONE));
    after[SEATS.indexOf(seat) * size + Math.floor(thrown / 2) + Number(this.isDoubles)] =
      after.pop();
    return { team0: after.slice(0, size), team1: after.slice(size) };
  }

  shoot(seat, move) {
    const before = this.latest;
    const { end } = before;
    const clock = end < this.ends ? "clocks" : "extraClocks";
    const left = before[clock][seat] - (performance.now() - before.createdAt) / 1000;
    const state = {
      ...before,
      [clock]: { ...before[clock], [seat]: Math.max(0, left) },
      slots: this.slotsAfter(seat, move),
      thrown: before.thrown + 1,
      next: other(seat),
      winner: left < 0 ? other(seat) : null,
      move,
    };
    if (state.thrown < (this.isDoubles ? 10 : 16)) return this.add(state);
    if (this.blankEnds.includes(end))
      state.slots = bySeat((side) => slotsOf(state.slots[side].length));
    const { scorer, points } = count(state.slots);
    if (scorer) this.score[scorer][Math.min(end, this.ends)] = points;
    const lead = sum(this.score.team0) - sum(this.score.team1);
    if (end >= this.ends - 1 && lead !== 0) state.winner ??= lead > 0 ? "team0" : "team1";
    this.add({ ...state, next: null });
    if (state.winner) return;
    this.chooser = other(scorer ?? this.chooser);
    // Early servers left the hammer with the team that scored.
    this.openEnd(state, end + 1, scorer && !this.isEarly ? scorer : other(scorer ?? seat));
  }

  /** The current end as it is repeated: by the shot's number, which puts a state with none last. */
  replay() {
    const inEnd = this.states.filter(({ end }) => end === this.latest.end);
    return inEnd.sort((a, b) => (a.thrown ?? 99) - (b.thrown ?? 99));
  }

  toJson({ winner, end, thrown, next, clocks, extraClocks, chooser, move, slots }) {
    const number = this.isDoubles && !next ? null : thrown;
    const settings = {
      end_setup_team: chooser,
      positioned_stones_pattern: 2,
      power_play_end: this.powerPlays,
    };
    return JSON.stringify({
      winner_team: winner,
      ...(!this.isEarly && {
        first_team_name: this.names.team0,
        second_team_name: this.names.team1,
      }),
      end_number: end,
      [this.isEarly ? "shot_number" : "team_shot_number"]: number && Math.floor(number / 2),
      total_shot_number: number,
      next_shot_team: next,
      first_team_remaining_time: clocks.team0,
      second_team_remaining_time: clocks.team1,
      first_team_extra_end_remaining_time: extraClocks.team0,
      second_team_extra_end_remaining_time: extraClocks.team1,
      [this.isEarly ? "mix_doubles_settings" : "mixed_doubles_settings"]: this.isDoubles
        ? settings
        : null,
      // Some of the later servers turn the spin's sign.
      last_move: move && {
        ...move,
        angular_velocity: move.angular_velocity * (this.isEarly ? 1 : -1),
      },
      stone_coordinate: { data: slots },
      score: this.score,
    });
  }
}
