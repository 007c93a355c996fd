import fc from "fast-check";

export const OPENING_BOARD = "-b----E-C---eE---c-e----B-";
export const OPENING = `XGID=${OPENING_BOARD}:0:0:1:31:0:0:0:0:10`;
export const OPENING_CHECKERS = { 24: 2, 13: 5, 8: 3, 6: 5 };

/** Bottom to play. Each side's checkers are in its own numbers. */
export function rolled(dice, bottom, top = {}) {
  return { checkers: { bottom, top }, dice: dice && [...dice].map(Number) };
}

/** The code of the `InputError` that the work throws, with its other fields. */
export function errorOf(work) {
  try {
    work();
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return { ...error, message: error.message };
  }
  throw new Error("nothing was thrown");
}

// Races, bear-offs and contact are all common, since each side has a rearmost point of its own.
const side = fc
  .constantFrom(3, 6, 8, 25, 25)
  .chain((max) => fc.array(fc.integer({ min: 1, max }), { maxLength: 15, size: "max" }));
const player = fc.constantFrom("top", "bottom");
const die = fc.integer({ min: 1, max: 6 });

function toCheckers([bottomPoints, topPoints]) {
  const checkers = { top: {}, bottom: {} };
  for (const point of bottomPoints) checkers.bottom[point] = (checkers.bottom[point] ?? 0) + 1;
  for (const point of topPoints) {
    if (!checkers.bottom[25 - point]) checkers.top[point] = (checkers.top[point] ?? 0) + 1;
  }
  return checkers;
}

export const rolledPositions = fc.record(
  {
    checkers: fc.tuple(side, side).map(toCheckers),
    turn: player,
    dice: fc.tuple(die, die),
    cube: fc.record({ value: fc.constantFrom(1, 2, 64, 4096), owner: fc.option(player) }),
    score: fc.record({ top: fc.nat(11), bottom: fc.nat(11) }),
    matchLength: fc.constantFrom(0, 11, 25),
  },
  { noNullPrototype: true },
);
