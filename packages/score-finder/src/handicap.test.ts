import { expect, test } from "vitest";
import { refusal } from "../test/helpers";
import { expectedScoreForHandicap, handicapForScore, listRounds, scoreForHandicap } from "./index";

test.each([
  [-10, 714.758875, 715],
  [23.5, 628.682931, 629],
  [60, 318.559661, 319],
])("handicap %d at 70 m expects %d, and is tabled as %i", (handicap, expected, table) => {
  expect(expectedScoreForHandicap(handicap, "wa720-70")).toBeCloseTo(expected, 5);
  expect(scoreForHandicap(handicap, "wa720-70")).toBe(table);
});

test.each([
  [720, -18],
  [648, 19],
  [36, 99],
  [1, 300],
])("a score of %i at 70 m earns handicap %i", (score, handicap) => {
  expect(handicapForScore(score, "wa720-70")).toBe(handicap);
});

test("a custom round takes a face or bare rings, and a thicker arrow indoors", () => {
  const pass = { shots: 60, distanceM: 18 };
  const rings = { values: [10, 9, 8, 7, 6], diametersMm: [40, 80, 120, 160, 200] };
  const expected = (round) => expectedScoreForHandicap(30, round);
  const indoors = expected("wa18-triple");
  expect(expected({ indoor: true, passes: [{ ...pass, target: "wa-40-triple" }] })).toBe(indoors);
  expect(expected({ passes: [{ ...pass, ...rings, arrowMm: 9.3 }] })).toBe(indoors);
  expect(expected({ passes: [{ ...pass, ...rings }] })).toBeLessThan(indoors);
});

test.each([
  [() => handicapForScore(0, "york"), "no-handicap"],
  [() => handicapForScore(721, "wa720-70"), "score-too-high"],
  [() => handicapForScore(1400, "ppc-1500"), "no-handicap"],
  [() => handicapForScore("york", 600), "wrong-type"],
  [() => scoreForHandicap(Number.NaN, "york"), "wrong-type"],
  [() => scoreForHandicap(301, "york"), "out-of-range"],
  [() => scoreForHandicap(20, "yorkshire"), "unknown-round"],
  [() => scoreForHandicap(20, { passes: [{ shots: 6 }] }), "bad-round"],
])("%s is refused", (work, code) => {
  expect(refusal(work).code).toBe(code);
});

test("a compound bow has a Portsmouth of its own", () => {
  expect(handicapForScore(580, "portsmouth_compound")).toBe(13);
});

test("a score's handicap follows the printed table", () => {
  expect([handicapForScore(710, "wa720-50-b"), handicapForScore(58, "portsmouth")]).toEqual([
    6, 113,
  ]);
});

test("the IFAA indoor round is at 20 yd with the indoor arrow, and the AA 20/720 at 20 m", () => {
  expect(handicapForScore(290, "ifaa-indoor")).toBe(30);
  expect(handicapForScore(650, "aa-20-720")).toBe(61);
});

test("a field round or an IFAA round scores twice what its half does", () => {
  const pairs = listRounds().flatMap(({ name }) => {
    const whole = name.replace(/-unit$/, "").replace("wa-field-12", "wa-field-24");
    return whole === name ? [] : [[whole, name]];
  });
  expect(pairs).toHaveLength(14);
  for (const [whole, half] of pairs) {
    const twice = 2 * expectedScoreForHandicap(50, half);
    expect(expectedScoreForHandicap(50, whole), whole).toBeCloseTo(twice, 6);
  }
});

test("a round that is named for a distance has its longest pass there", () => {
  const named = /^(?:aa-|wa(?:660|720|1440)-|agb900-|metric-\d+-|misc-3-doz-|long-metric-)(\d+)/;
  const rounds = listRounds().filter(({ name }) => named.test(name));
  expect(rounds.length).toBeGreaterThan(40);
  for (const { name, passes } of rounds) {
    expect(passes[0].distanceM, name).toBe(Number(named.exec(name)[1]));
  }
});
