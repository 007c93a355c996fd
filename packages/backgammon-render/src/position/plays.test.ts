import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainPlays } from "../../test/plain-rules";
import { errorOf, OPENING, OPENING_CHECKERS, rolled, rolledPositions } from "../../test/positions";
import { applyPlay, legalPlays, parsePosition, setCheckers, toXgid } from "../index";

const opening = (dice) => rolled(dice, OPENING_CHECKERS, OPENING_CHECKERS);
const keyOf = ({ checkers }) => JSON.stringify([checkers.top, checkers.bottom]);

test("legal plays are those of the plain rules, and every way to write one is taken", () => {
  const agrees = fc.property(rolledPositions, (position) => {
    const plain = plainPlays(position);
    const plays = legalPlays(position);
    expect(plays.map((play) => keyOf(play.position)).sort()).toEqual(
      [...new Set(plain.map(keyOf))].sort(),
    );
    for (const { play, position: after } of plays.slice(0, 40)) {
      expect(keyOf(applyPlay(position, play))).toBe(keyOf(after));
    }
    for (const sequence of plain.slice(0, 40)) {
      expect(keyOf(applyPlay(position, sequence.play))).toBe(keyOf(sequence));
    }
  });
  fc.assert(agrees, { seed: testSeed(2), numRuns: 300 });
});

test("a play that is taken has a legal result, and any other is refused with a reason", () => {
  const legs = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 8 })), { maxLength: 3 });
  const judges = fc.property(rolledPositions, legs, (position, picks) => {
    const points = [...Object.keys(position.checkers[position.turn]).map(Number), 6];
    const steps = picks.map(([pick, pips]) => [points[pick % points.length], pips]);
    const play = steps.map(([from, pips]) => `${from}/${Math.max(from - pips, 0)}`).join(" ");
    const results = plainPlays(position).map(keyOf);
    let after;
    try {
      after = applyPlay(position, play);
    } catch (error) {
      expect(error.message).toMatch(/^cannot (play ".*"|pass): \w/);
      return;
    }
    expect(results.length > 0 ? results : [keyOf(position)]).toContain(keyOf(after));
  });
  fc.assert(judges, { seed: testSeed(3), numRuns: 500 });
});

test("a play changes the checkers and the turn, clears the dice and never scores", () => {
  expect(toXgid(applyPlay(OPENING, "8/5 6/5"))).toBe(
    "XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:0:10",
  );
  expect(toXgid(applyPlay("XGID=-A----------------------a-:1:1:1:21:2:3:0:5:8", "1/off"))).toBe(
    "XGID=------------------------a-:1:1:-1:00:2:3:0:5:8",
  );
});

test.each([
  ["64", "24/14", { 24: 1, 14: 1, 13: 5, 8: 3, 6: 5 }],
  ["64", "24/18/14", { 24: 1, 14: 1, 13: 5, 8: 3, 6: 5 }],
  ["64", "18/14, 24-18*", { 24: 1, 14: 1, 13: 5, 8: 3, 6: 5 }],
  ["44", "8/4*(2) 24/20 (2)", { 20: 2, 13: 5, 8: 1, 6: 5, 4: 2 }],
  ["22", "13/11/9(2)", { 24: 2, 13: 3, 9: 2, 8: 3, 6: 5 }],
  [null, "13/2", { 24: 2, 13: 4, 8: 3, 6: 5, 2: 1 }],
])("with %s, %s is read", (dice, play, bottom) => {
  expect(applyPlay(opening(dice), play).checkers).toEqual({ bottom, top: OPENING_CHECKERS });
});

test.each(["bar/22 6/1", "B/22 6/1", "6/1 25/22"])("%s enters", (play) => {
  expect(applyPlay(rolled("53", { 25: 1, 6: 1 }), play).checkers.bottom).toEqual({ 22: 1, 1: 1 });
});

test.each(["6/off 2/Off", "6/o 2/0"])("%s bears off", (play) => {
  expect(applyPlay(rolled("62", { 6: 2, 2: 1 }), play).checkers.bottom).toEqual({ 6: 1 });
});

test.each(["", "Cannot Move"])("%j passes when there is no play", (play) => {
  const stuck = rolled("65", { 25: 1 }, { 6: 2, 5: 2 });
  expect([legalPlays(stuck), applyPlay(stuck, play).turn]).toEqual([[], "top"]);
});

test.each([
  ["the route that does not hit", { 7: 1 }, "24/14", { 7: 1 }],
  ["the only open route, though it hits", { 7: 1, 5: 2 }, "24/14", { 25: 1, 5: 2 }],
  ["a written stop", { 7: 1 }, "24/18/14", { 25: 1 }],
])("merged steps take %s", (_, top, play, after) => {
  expect(applyPlay(rolled("64", { 24: 1 }, top), play).checkers.top).toEqual(after);
});

test("plays are written as in books", () => {
  const written = (position) => legalPlays(position).map(({ play }) => play);
  expect(written(rolled("64", { 24: 1 }, { 7: 1 }))).toEqual(["24/18*/14", "24/14"]);
  expect(written(rolled("33", { 25: 2 }, { 3: 1, 6: 2 }))).toEqual(["bar/22*(2)"]);
  expect(written(rolled("65", { 4: 2 }))).toEqual(["4/off(2)"]);
});

test.each([
  ["blocked-point", opening("51"), "24/19 24/23", /point 19 is blocked/],
  [
    "blocked-point",
    rolled("64", { 24: 1, 8: 2 }, { 7: 2, 5: 2 }),
    "24/14",
    /blocked at 18 and at 20/,
  ],
  ["checker-on-bar", rolled("31", { 25: 1, 8: 2 }), "8/5 8/7", /on the bar must enter first/],
  ["no-checker", opening("31"), "9/6 6/5", /no checker .* point 9/],
  ["wrong-dice", opening("31"), "8/4 6/5", /do not fit the dice, 3-1/],
  ["wrong-dice", opening(null), "13/7 13/8 13/9", /any roll/],
  ["wrong-direction", opening("31"), "5/8 5/6", /backwards/],
  ["dice-not-played", opening("31"), "8/5", /both dice/],
  ["dice-not-played", opening("22"), "13/11(3)", /4 steps of 2/],
  ["dice-not-played", opening("31"), "", /cannot pass/],
  ["larger-die", rolled("64", { 24: 1 }, { 11: 2 }), "24/20", /the larger die.* must be played/],
  ["not-all-home", rolled("61", { 9: 1, 6: 1 }), "6/off 9/8", /all checkers home/],
  ["not-highest-point", rolled("65", { 4: 2, 2: 1 }), "4/off 2/off", /highest/],
  ["ambiguous-play", rolled("64", { 24: 1 }, { 7: 1, 5: 1 }), "24/14", /write the stop, 18 or 20/],
  ["bad-play", opening("31"), "8/5 six/five", /"six"/],
  ["bad-play", opening("31"), "26/23", /"26"/],
  ["offer-pending", { ...opening(null), offer: "double" }, "8/5 6/5", /double/],
])("an illegal play says why: %s", (code, position, play, message) => {
  expect(errorOf(() => applyPlay(position, play))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test("without dice there are no plays to list", () => {
  expect(errorOf(() => legalPlays(opening(null))).code).toBe("no-dice");
});

test("setting checkers sends the opponent's to the tray, and stops at 15", () => {
  const start = Object.freeze(parsePosition(OPENING));
  expect(setCheckers(setCheckers(start, "bottom", 24, 0), "bottom", 1, 2).checkers).toEqual({
    bottom: { 13: 5, 8: 3, 6: 5, 1: 2 },
    top: { 13: 5, 8: 3, 6: 5 },
  });
  expect(errorOf(() => setCheckers(start, "top", 25, 1)).field).toBe("checkers.top");
});

test.each([
  "8/5 6/5!",
  "8/5?! 6/5??",
  "31: 8/5 6/5",
  "3-1: 8/5, 6/5.",
  "31 8/5 6/5",
  "8 / 5; 6 / 5",
  "8->5 and 6→5",
  "8 to 5, 6 to 5",
  "8/5 6/5 0/0",
])("%j makes the five point", (play) => {
  expect(applyPlay(OPENING, play).checkers.bottom).toEqual({ 24: 2, 13: 5, 8: 2, 6: 4, 5: 2 });
});

test.each([
  "8/4*(2)",
  "8/4x(2)",
  "8/4 * (2)",
  "8/4*x2",
  "8/4 ×2",
  "8/4(x2)",
  "8x4 8/4",
  "8*4 8-4",
  "44: 8/4(2)!!",
])("%j points on a blot", (play) => {
  expect(applyPlay(rolled("44", { 24: 1, 8: 2 }, { 21: 1, 5: 2 }), play).checkers.bottom).toEqual({
    24: 1,
    4: 2,
  });
});

test.each(["Pass", "no move", "65: Can't move.", "Fan", "dances", "-", "65:"])(
  "%j is no play",
  (play) => {
    expect(applyPlay(rolled("65", { 25: 1 }, { 6: 2, 5: 2 }), play).turn).toBe("top");
    expect(errorOf(() => applyPlay(OPENING, play)).code).toBe("dice-not-played");
  },
);
