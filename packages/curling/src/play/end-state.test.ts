import { describe, expect, test } from "vitest";
import { red, yellow } from "../../test/positions";
import { aim, possibleEnds, startEnd, throwStone } from "../index";

const hit = (state, { x, y }, speed = 3.5) =>
  throwStone(state, aim({ x, y }, { team: state.next, speed }));
const throwAway = (state) => hit(state, { x: -1.9, y: 1.5 }).state;
/** Red to throw, with so many stones thrown. */
const redToThrow = (stones, thrown, options = {}) =>
  startEnd({ hammer: thrown % 2 ? "red" : "yellow", stones, thrown, ...options });

describe("order", () => {
  test.each([
    ["team", 16],
    ["doubles", 10],
  ])("in %s the teams alternate for %d throws, the hammer last", (format, count) => {
    let state = startEnd({ format, hammer: "red" });
    const order = [];
    for (; state.next; state = throwAway(state)) order.push(state.next[0]);
    expect(order.join("")).toBe("yr".repeat(count / 2));
    expect(() => throwStone(state, aim({ x: 0, y: 0 }))).toThrow(
      "every stone of this end has been thrown",
    );
  });

  test("a throw out of turn is refused", () => {
    expect(() => throwStone(startEnd({ hammer: "red" }), aim({ x: 0, y: 0 }))).toThrow(
      "it is yellow's turn",
    );
  });

  test("a hogged stone uses up its turn", () => {
    const { state } = throwStone(startEnd({ hammer: "yellow" }), {
      ...aim({ x: 0, y: 0 }),
      speed: 2.1,
    });
    expect(state).toMatchObject({ stones: [null], thrown: 1, stonesLeft: 15, next: "yellow" });
  });

  test("an end cannot be taken up with more stones than were thrown", () => {
    expect(() => startEnd({ hammer: "red", stones: [red(0, 0)], thrown: 1 })).toThrow(
      "red has 1 in play",
    );
  });
});

describe("free guard zone", () => {
  const guard = yellow(1, -3);

  test("the fifth stone may not remove an opposing guard, and the sixth may", () => {
    const fifth = hit(redToThrow([guard], 4), guard);
    expect(fifth).toMatchObject({ violation: "free-guard-zone", alternative: null });
    expect(fifth.stones[0]).toBeNull();
    expect(fifth.state.stones).toEqual([guard, null]);
    const sixth = hit(redToThrow([guard], 5), guard);
    expect([sixth.violation, sixth.state.stones[0]]).toEqual([null, null]);
  });

  test.each([
    ["the thrower's own guard", red(1, -3), null],
    ["a stone biting the house", yellow(0.5, -1.9), null],
    ["a stone biting the tee line", yellow(2.05, -0.1), null],
    ["a stone beside the house, short of the tee line", yellow(2.05, -0.2), "free-guard-zone"],
    ["a stone left short of the hog line", yellow(1, -6.5), "free-guard-zone"],
  ])("removing %s", (_, stone, violation) => {
    const result = hit(redToThrow([stone], 2), stone);
    expect([result.stones[0], result.violation]).toEqual([null, violation]);
  });

  test("a guard may be pushed into the house", () => {
    const { violation, state } = hit(redToThrow([guard], 2), guard, 2.4);
    expect(violation).toBeNull();
    expect(Math.hypot(state.stones[0].x, state.stones[0].y)).toBeLessThan(1.9);
  });
});

describe("no-tick", () => {
  const guard = yellow(0.1, -3);
  const tick = (state) => hit(state, { x: -0.1, y: -3 }, 2.38);

  test("moving a centre guard off the line gives the other team a choice", () => {
    const { violation, state, alternative, stones } = tick(redToThrow([guard], 2));
    expect(violation).toBe("no-tick");
    expect(state.stones).toEqual([guard, null]);
    expect(alternative).toMatchObject({ stones, thrown: 3, next: "yellow" });
  });

  test("so does moving it along the line into the house", () => {
    const result = hit(redToThrow([yellow(0, -2.2)], 2), { x: -0.025, y: -2.49 }, 2.36);
    expect(Math.abs(result.stones[0].x)).toBeLessThan(0.145);
    expect(result.violation).toBe("no-tick");
  });

  test("removing it is a matter for the free guard zone", () => {
    expect(hit(redToThrow([guard], 2), guard).violation).toBe("free-guard-zone");
  });

  test.each([
    ["from the sixth stone", redToThrow([guard], 5)],
    ["of one's own guard", redToThrow([red(0.1, -3)], 2)],
    ["of a guard off the line", redToThrow([yellow(0.16, -3)], 2)],
    ["without the rule", redToThrow([guard], 2, { noTick: false })],
    ["in doubles", redToThrow([guard], 2, { format: "doubles" })],
  ])("a tick is legal %s", (_, state) => {
    const { violation, stones } = tick(state);
    expect(stones[0].x).toBeGreaterThan(0.2);
    expect(violation).toBeNull();
  });
});

describe("doubles", () => {
  test.each([
    [{}, [0, 0.465], [0, -3.97]],
    [{ guardPosition: 1 }, [0, 0.465], [0, -3.055]],
    [{ guardPosition: 6 }, [0, 0.465], [0, -5.175]],
    [{ guardPosition: 2, powerPlay: "right" }, [1.219, -0.145], [1.09, -3.345]],
    [{ guardPosition: 5, powerPlay: "left" }, [-1.219, -0.145], [-1.05, -4.885]],
  ])("%j places the stones", (options, inHouse, [x, y]) => {
    const { stones } = startEnd({ format: "doubles", hammer: "red", ...options });
    expect(stones).toEqual([red(...inHouse), yellow(x, expect.closeTo(y, 9))]);
  });

  test("the third throw may remove no stone, even its own in the house, and the fourth may", () => {
    const removal = (thrown) =>
      hit(redToThrow([red(0, 0.465)], thrown, { format: "doubles" }), { x: 0, y: 0.465 });
    expect(removal(2)).toMatchObject({
      violation: "early-take-out",
      state: { stones: [red(0, 0.465), null] },
    });
    expect([removal(3).violation, removal(3).state.stones[0]]).toEqual([null, null]);
  });

  test("a power play is refused in the team game", () => {
    expect(() => startEnd({ hammer: "red", powerPlay: "left" })).toThrow(
      "places the stones of doubles",
    );
  });
});

test("with a four-stone rule the fifth stone may peel a guard", () => {
  const stones = [{ x: 0, y: -3, team: "yellow" }];
  const peel = aim(stones[0], { weight: "peel" });
  const violationBy = (rules) =>
    throwStone(startEnd({ hammer: "yellow", thrown: 4, stones, rules }), peel).violation;
  expect([violationBy(undefined), violationBy({ guardStones: 4 })]).toEqual([
    "free-guard-zone",
    null,
  ]);
});

test("an end's sheet width holds for its throws", () => {
  const wide = aim({ x: 2, y: 0 }, { turn: "cw" });
  const stoneBy = (rules) =>
    throwStone(startEnd({ hammer: "yellow", rules }), wide).state.stones[0];
  expect([stoneBy(undefined)?.team, stoneBy({ sheetWidth: 4 })]).toEqual(["red", null]);
});

test("the stones in play say how late in the end it has to be", () => {
  const reds = (count) =>
    Array.from({ length: count }, (_, at) => ({ x: 0, y: -at / 2, team: "red" }));
  const left = (count, options) => possibleEnds(reds(count), options).map((end) => end.stonesLeft);
  // Red has one stone to come: the last, or the last but one.
  expect(left(7, { team: "red" })).toEqual([0, 1, 2]);
  expect(left(8, { team: "red" })).toEqual([0]);
  expect(left(8, { team: "yellow" })).toEqual([0, 1]);
  expect(left(7, { team: "red", format: "doubles" })).toEqual([]);
});
