import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import {
  cluster,
  EIGHT_STONES,
  LONE_DRAW,
  red,
  TAKE_OUT,
  worstError,
  yellow,
} from "../../test/positions";
import { simulateByStepping } from "../../test/stepping";
import { aim, simulate, stonesAt } from "../index";

const between = (random, from, to) => from + (to - from) * random.next();

function randomThrow(random, count) {
  const stones = [];
  while (stones.length < count) {
    const stone = (stones.length % 2 ? red : yellow)(
      between(random, -1.2, 1.2),
      between(random, -3, 1.6),
    );
    if (stones.every(({ x, y }) => Math.hypot(x - stone.x, y - stone.y) > 0.3)) stones.push(stone);
  }
  return { stones, shot: shotAt(random, stones[0]) };
}

function shotAt(random, { x, y }) {
  const turn = random.below(2) ? "cw" : "ccw";
  return aim(
    { x: x + between(random, -0.3, 0.3), y },
    { turn, speed: 2.46 + 1.6 * random.next() ** 2 },
  );
}

function leastDistance(stones) {
  const lying = stones.filter(Boolean);
  return Math.min(
    ...lying.flatMap((a, at) => lying.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );
}

/** The sum of squared speeds over a short while. */
function energyAt(simulation, time) {
  const [from, to] = [stonesAt(simulation, time), stonesAt(simulation, time + 0.2)];
  return to.reduce(
    (sum, stone, at) =>
      sum + (stone ? ((stone.x - from[at].x) ** 2 + (stone.y - from[at].y) ** 2) / 0.04 : 0),
    0,
  );
}

describe("against Digital Curling 3", () => {
  test("the lone draw stops on the button", () => {
    expect(worstError(simulate([], LONE_DRAW).stones, [red(0, -0.005)])).toBeLessThan(0.005);
  });

  test("the eight-stone take-out has five contacts and clears three stones", () => {
    const { stones, contacts } = simulate(EIGHT_STONES, TAKE_OUT, { contacts: true });
    expect(contacts).toHaveLength(5);
    expect(contacts[0].between).toEqual([8, 0]);
    expect(stones.flatMap((stone, at) => (stone ? [] : [at + 1]))).toEqual([2, 3, 7]);
    expect(worstError([stones[8]], [red(0.02, -1.493)])).toBeLessThan(0.005);
  });
});

test("agrees with the plain stepping version", () => {
  const random = new Random(testSeed(3));
  const errors = Array.from({ length: 24 }, (_, round) => {
    const { stones, shot } =
      round % 8
        ? randomThrow(random, 1 + (round % 8))
        : { stones: cluster(9, 0.05), shot: shotAt(random, red(0, -0.7)) };
    return worstError(simulate(stones, shot).stones, simulateByStepping(stones, shot).stones);
  }).sort((a, b) => a - b);
  expect(errors[12]).toBeLessThan(0.001);
  expect(errors.at(-1)).toBeLessThan(0.03);
});

test("the other turn is a mirror image, and ccw curls left", () => {
  const [left] = simulate([], { ...LONE_DRAW, angle: 0.01 }).stones;
  const [right] = simulate([], { ...LONE_DRAW, angle: -0.01, turn: "cw" }).stones;
  expect(left.x).toBeLessThan(-1);
  expect(worstError([right], [red(-left.x, left.y)])).toBeLessThan(1e-9);
});

describe("the lines", () => {
  test("a stone stays until it is wholly over the back line", () => {
    const shot = aim({ x: 0, y: 1.97 });
    expect(simulate([], shot).stones[0].y).toBeCloseTo(1.97, 6);
    expect(simulate([], { ...shot, speed: shot.speed + 0.0003 }).stones).toEqual([null]);
  });

  test("a stone that touches a side line goes at once, even if it would curl back", () => {
    const shot = { ...LONE_DRAW, angle: 0.11 };
    const { stones, paths } = simulate([], shot, { paths: true });
    expect(stones).toEqual([null]);
    expect(paths[0].points.at(-1).x).toBeCloseTo(2.23, 3);
    expect(simulateByStepping([], shot).stones).toEqual([null]);
  });

  test("a thrown stone must be wholly past the hog line, unless it has touched another", () => {
    const shot = aim({ x: 0, y: -6.25 });
    expect(simulate([], shot).stones[0]).not.toBeNull();
    expect(simulate([], { ...shot, speed: shot.speed - 0.0005 }).stones).toEqual([null]);
    const { stones } = simulate([yellow(0, -6.2)], aim({ x: 0, y: -6.2 }, { speed: 2.3 }));
    expect(stones[1].y).toBeLessThan(-6.401);
  });

  test("a strict hog line removes the short stone even after a contact", () => {
    const shot = aim({ x: 0, y: -6.2 }, { speed: 2.3 });
    const { stones } = simulate([yellow(0, -6.2)], shot, { rules: { strictHogLine: true } });
    expect(stones.map((stone) => stone?.team)).toEqual(["yellow", undefined]);
  });

  test("the side lines are where the sheet's width puts them", () => {
    const onSheet = (sheetWidth) =>
      simulate(
        [yellow(2.3, 1)],
        { ...LONE_DRAW, angle: 0.11 },
        { rules: { sheetWidth }, paths: true },
      );
    expect(onSheet(4).stones).toEqual([null, null]);
    expect(onSheet(4).paths[0].points.at(-1).x).toBeCloseTo(2 - 0.145, 3);
    expect(onSheet(6).stones.map((stone) => stone?.team)).toEqual(["yellow", "red"]);
  });

  test("stones that are out already come back as null, in their places", () => {
    const { stones } = simulate([null, yellow(2.23, 0), yellow(1, 1.974), yellow(1, 1)], LONE_DRAW);
    expect(stones.slice(0, 4)).toEqual([null, null, null, yellow(1, 1)]);
  });
});

describe("hard contacts", () => {
  test("frozen stones pass a hit straight through", () => {
    const { stones } = simulate(
      [red(0, 0), yellow(0, 0.29)],
      aim({ x: 0, y: -0.29 }, { speed: 3.5 }),
    );
    expect(stones[1]).toBeNull();
    expect(Math.hypot(stones[0].x, stones[0].y)).toBeLessThan(0.1);
  });

  test("a graze touches, and a near miss does not", () => {
    const shot = aim({ x: 0, y: 0 }, { speed: 4 });
    const contacts = (x) => simulate([yellow(x, 0)], shot, { contacts: true }).contacts.length;
    expect([contacts(0.2898), contacts(0.2903), contacts(-0.2898), contacts(-0.2903)]).toEqual([
      1, 0, 1, 0,
    ]);
  });

  test.each([0, 1e-9, 0.001, 0.03])(
    "16 stones %d m apart never pass through each other or gain energy",
    (gap) => {
      const random = new Random(testSeed(4));
      const stones = cluster(16, gap);
      for (let round = 0; round < 12; round++) {
        const simulation = simulate(stones, shotAt(random, stones[round % 4]), {
          paths: true,
          contacts: true,
        });
        expect(leastDistance(simulation.stones)).toBeGreaterThan(0.29 - 1e-5);
        const start = simulation.contacts[0]?.time ?? 0;
        const before = energyAt(simulation, start - 0.21);
        for (let time = start; time < start + 4; time += 0.23) {
          expect(leastDistance(stonesAt(simulation, time))).toBeGreaterThan(0.289);
          expect(energyAt(simulation, time)).toBeLessThan(before + 1e-3);
        }
      }
    },
  );

  test("stones that overlap within a measuring error come no closer", () => {
    const random = new Random(testSeed(5));
    const stones = cluster(12, -0.05);
    for (let round = 0; round < 100; round++) {
      expect(
        leastDistance(simulate(stones, shotAt(random, stones[round % 4])).stones),
      ).toBeGreaterThan(0.2399);
    }
  });
});

test("a replay starts from the position and ends with the result", () => {
  const simulation = simulate(EIGHT_STONES, TAKE_OUT, { paths: true });
  expect(worstError(stonesAt(simulation, 0), [...EIGHT_STONES, red(0, -38.405)])).toBeLessThan(
    1e-9,
  );
  expect(stonesAt(simulation, 60)).toBe(simulation.stones);
  expect(simulation.stones).toEqual(simulate(EIGHT_STONES, TAKE_OUT).stones);
  expect(structuredClone(simulation)).toEqual(simulation);
});

test.each([
  [[], { ...LONE_DRAW, speed: 0 }, "speed is 0"],
  [[], { ...LONE_DRAW, speed: "2.4" }, 'speed is "2.4"'],
  [[], { ...LONE_DRAW, angle: 3 }, "expected radians"],
  [[], { ...LONE_DRAW, turn: "in" }, 'turn is "in"'],
  [[], undefined, "shot is missing"],
  [[red(0, 0), red(0.1, 0)], LONE_DRAW, "overlap by 19.1 cm"],
])("refuses bad input %#", (stones, shot, message) => {
  expect(() => simulate(stones, shot)).toThrow(message);
});
