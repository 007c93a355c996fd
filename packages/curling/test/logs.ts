import { Random } from "@games/internal";
import {
  aim,
  formatClientMessage,
  measureEnd,
  startEnd,
  throwStone,
  toDigitalCurlingState,
} from "../src/index";

/** A draw or, one time in three, a hit, thrown a little off. */
function someShot({ stones, next: team }, random) {
  const target = stones.findLast(
    (stone) => stone && stone.team !== team && Math.abs(stone.x) < 1.2,
  );
  const isHit = target && random.below(3) === 0;
  const point = isHit ? target : { x: 2 * random.next() - 1, y: 1 - 4 * random.next() };
  const called = aim(point, {
    team,
    turn: point.x > 0 ? "cw" : "ccw",
    ...(isHit && { weight: "normal" }),
  });
  return { called, thrown: { ...called, angle: called.angle + 0.004 * (random.next() - 0.5) } };
}

/** A game of careless throws, as a log, with each shot also as it was `thrown`. */
export function playedGame({ format = "team", ends: count = 2, seed = 1 } = {}) {
  const random = new Random(seed);
  const ends = [];
  let hammer = "yellow";
  for (let number = 1; number <= count; number++) {
    let state = startEnd({ format, hammer, noTick: false });
    const end = { number, hammer, placed: state.stones, shots: [] };
    while (state.next) {
      const { called, thrown } = someShot(state, random);
      state = throwStone(state, thrown).state;
      end.shots.push({
        number: state.thrown,
        team: called.team,
        stones: state.stones,
        called,
        thrown,
      });
    }
    const score = measureEnd(state.stones);
    ends.push({ ...end, points: [score.red, score.yellow] });
    const isBlank = score.red === score.yellow;
    if (score[hammer] > 0 || (isBlank && format === "doubles"))
      hammer = hammer === "red" ? "yellow" : "red";
  }
  return { format, scheduledEnds: count, ends };
}

/** A game as the lines of a Digital Curling 3 server's log. */
export function serverLog(game) {
  const moveOf = (shot) => JSON.parse(formatClientMessage({ cmd: "move", shot }));
  const update = (at, shot) => {
    const { hammer, shots } = game.ends[at];
    const lineScore = { ...game, ends: game.ends.slice(0, at).map(({ points }) => points) };
    // Sixteen slots, red's and then yellow's, each in the order of throwing.
    const slots = ["red", "yellow"].flatMap((team) =>
      shots
        .filter((own) => own.team === team)
        .map(({ number }) => shot?.stones[number - 1] ?? null),
    );
    const state = toDigitalCurlingState(slots, { hammer, thrown: shot?.number ?? 0, lineScore });
    return {
      cmd: "update",
      next_team: "team0",
      state,
      last_move: shot ? { actual_move: moveOf(shot.thrown).move } : null,
    };
  };
  const messages = [
    { cmd: "dc", version: { major: 1, minor: 0 } },
    { cmd: "new_game", name: { team0: "Ash", team1: "Birch" } },
    update(0),
    ...game.ends.flatMap(({ shots }, at) =>
      shots.flatMap((shot) => [moveOf(shot.called), update(at, shot)]),
    ),
  ];
  return messages.map((log) => `${JSON.stringify({ tag: "gam", log })}\n`).join("");
}

export const SHOT_TABLES = {
  "a row for each stone":
    "end,shot,thrower,x_m,y_m,team\n1,1,red,0,-3,red\n1,2,yellow,0.5,0,yellow\n1,2,yellow,0,-3,red\n1,3,red,0.4,-0.2,red\n1,3,red,0,-3,red\n",
  "no thrower, in centimetres":
    "Shot;X (cm);Y (cm);Colour\n3;0;-300;R\n3;40;-20;R\n1;0;-300;R\n2;0;-300;R\n2;50;0;Y\n",
  "a row for each position":
    "shot,stone_1_x,stone_1_y,stone_2_x,stone_2_y,stone_3_x,stone_3_y,stone_4_x,stone_4_y\n1,0,-3,,,,,,\n2,0,-3,NA,NA,0.5,0,NA,NA\n3,0.4,-0.2,0,-3,0,0,0,0\n",
  "positions with colours":
    "shot,stone_1_x_m,stone_1_y_m,stone_1_team,stone_2_x_m,stone_2_y_m,stone_2_team\n1,0,-3,red,,,\n2,0.5,0,yellow,0,-3,red\n3,0.4,-0.2,red,0,-3,red\n",
  "positions by team":
    "shot_number,team1_stone1_x,team1_stone1_y,team1_stone2_x,team1_stone2_y,team2_stone1_x,team2_stone1_y\n1,0,-3,,,,\n2,0,-3,,,0.5,0\n3,0.4,-0.2,0,-3,,\n",
  "the results books' frame":
    "EndID,ShotID,stone_1_x,stone_1_y,stone_2_x,stone_2_y,stone_3_x,stone_3_y\n1,1,750,1784,0,0,0,0\n1,2,750,1784,0,0,914,800\n1,3,750,1784,881,866,4095,4095\n",
};

/** Tied in the last end, yellow throws the last stone through with red lying one in the twelve-foot. */
export function wastedLastStone(called = undefined) {
  const lying = [{ x: 1.5, y: 0, team: "red" }, ...new Array(14).fill(null)];
  const shots = [
    { number: 15, team: "red", stones: lying },
    { number: 16, team: "yellow", stones: [...lying, null], called },
  ];
  const ends = [{ number: 1, hammer: "yellow", placed: [], shots, points: [1, 0] }];
  return { format: "team", scheduledEnds: 1, names: { red: "Ash", yellow: "<Birch>" }, ends };
}
