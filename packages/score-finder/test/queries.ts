import fc from "fast-check";
import { findScorecards } from "../src/index";
import { pointsOf, shotsIn, sum } from "./brute-force";

const small = (max) => fc.integer({ min: 0, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

export const columnsOf = (target) => findScorecards({ score: 0, shots: 0, target }).columns;

/** Faces with gaps and repeated values, whose X is absent, plain or worth more. */
function faces(minRings, maxRings) {
  const gaps = fc.array(fc.constantFrom(1, 1, 1, 0, 2, 3), {
    minLength: minRings,
    maxLength: maxRings,
    size: "max",
  });
  return fc.tuple(gaps, fc.constantFrom(0, 0, 1, 3, null)).map(([steps, bonus]) => {
    const values = steps.map((_, ring) => 1 + sum(steps.slice(ring)));
    return { values, xValue: bonus === null ? null : values[0] + bonus };
  });
}

/** Every stretch of columns that a bound may name. */
function allowedRuns(target) {
  const miss = target.values.length + 1;
  const center = target.xValue === null ? 1 : 0;
  const runs = [];
  for (let first = 0; first <= miss; first++) {
    for (let last = first; last <= miss; last++) {
      if (first === last || first <= center || last >= miss - 1) runs.push([first, last + 1]);
    }
  }
  return runs;
}

/** Limits near a true count, so that most queries have answers and some just fail to. */
function limitsNear(count) {
  const slack = maybe(fc.constantFrom(0, 0, 1, 1, 2, 2, 3, 4, -1));
  return fc.tuple(slack, slack).map(([under, over]) => ({
    min: under === undefined ? undefined : Math.max(0, count - under),
    max: over === undefined ? undefined : Math.max(0, count + over),
  }));
}

function queriesAbout(target, shotColumns) {
  const columns = columnsOf(target);
  const card = columns.map((_, column) => shotColumns.filter((shot) => shot === column).length);
  const bound = fc.constantFrom(...allowedRuns(target)).chain((run) =>
    limitsNear(sum(card.slice(...run))).map((limits) => ({
      rings: columns.slice(...run),
      ...limits,
    })),
  );
  return fc.record({
    target: fc.constant(target),
    shots: fc.constant(shotColumns.length),
    score: fc.constant(sum(shotColumns.map((column) => pointsOf(target)[column]))),
    xCount: maybe(fc.constant(card[0])),
    misses: fc.oneof(
      { arbitrary: limitsNear(card.at(-1)), weight: 5 },
      { arbitrary: fc.constant(undefined), weight: 1 },
    ),
    bounds: fc.array(bound, { maxLength: 3 }),
  });
}

/** Queries built around a random card. */
export function queries({ minRings = 1, maxRings = 6, minShots = 0, maxShots = 9 } = {}) {
  return faces(minRings, maxRings).chain((target) => {
    const first = target.xValue === null ? 1 : 0;
    const column = small(target.values.length + 1 - first).map((index) => index + first);
    return fc
      .array(column, { minLength: minShots, maxLength: maxShots, size: "max" })
      .chain((shotColumns) => queriesAbout(target, shotColumns));
  });
}

const PASS_FACES = [
  { values: [10, 9, 8], xValue: 10 },
  { values: [10, 9, 7, 6], xValue: 11 },
  { values: [10, 9, 8, 7], xValue: null },
  { values: [9, 7, 5], xValue: null },
];

function passQueriesAbout(shot) {
  const passes = shot.map(({ target, distanceM, columns }) => ({
    shots: columns.length,
    distanceM,
    target,
  }));
  const scores = shot.map(({ target, columns }) =>
    sum(columns.map((column) => pointsOf(target)[column])),
  );
  const labels = shot.flatMap(({ target }, pass) =>
    columnsOf(target).map((ring) => `p${pass + 1}:${ring}`),
  );
  const card = shot.flatMap(({ target, columns }) =>
    columnsOf(target).map((_, column) => columns.filter((other) => other === column).length),
  );
  const count = (...rings) => shotsIn(card, labels, rings);
  const hasTens = passes.some(({ target }) => target.values[0] === 10);
  const bound = fc
    .constantFrom(
      ...labels.map((label) => [label]),
      ["X", "9"],
      ["9", "M"],
      ["p1:9", "p2:M"],
      ["p2:X", "p2:9"],
    )
    .chain((rings) => limitsNear(count(...rings)).map((limits) => ({ rings, ...limits })));
  const near = (truth) => maybe(fc.constantFrom(...Array(9).fill(truth), Math.max(0, truth - 1)));
  return fc.record({
    round: fc.constant({ passes }),
    score: fc.constant(sum(scores)),
    subtotals: fc.tuple(...scores.map((score) => near(score).map((given) => given ?? null))),
    xCount: near(count("X")),
    tens: hasTens ? near(count("X", "10")) : fc.constant(undefined),
    nines: maybe(near(count("9"))),
    hits: maybe(near(sum(card) - count("M"))),
    misses: limitsNear(count("M")),
    bounds: fc.array(bound, { maxLength: 1 }),
  });
}

/** Queries by pass, built around a random card on two or three faces that may differ. */
export function passQueries() {
  const pass = fc.constantFrom(...PASS_FACES).chain((target) => {
    const column = fc.integer({
      min: target.xValue === null ? 1 : 0,
      max: target.values.length + 1,
    });
    return fc.record({
      target: fc.constant(target),
      distanceM: fc.constantFrom(30, 50),
      columns: fc.array(column, { minLength: 2, maxLength: 4 }),
    });
  });
  return fc.array(pass, { minLength: 2, maxLength: 3 }).chain(passQueriesAbout);
}
