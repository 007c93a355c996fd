// The engine's network, cube and bear-off in their plainest form, for the kernel to be held to.
import { unpackLayer } from "@games/internal/network";
import { LEADERS_CHANCES, POST_CRAWFORD } from "../src/analysis/equity-table";
import { WEIGHTS } from "../src/engine/main-weights";
import { plainPlays } from "./plain-rules";

const ONE = 1024;
const LAYERS = WEIGHTS.map(unpackLayer);
const RANKS = [15, ...Array(24).fill(6), 4];

export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, at) => ({
    dice: [high, at + 1],
    chance: (high === at + 1 ? 1 : 2) / 36,
  })),
);

export const countOf = (checkers) => Object.values(checkers).reduce((sum, count) => sum + count, 0);

function inputsOf(checkers) {
  return RANKS.flatMap((ranks, point) => {
    const count = point === 0 ? 15 - countOf(checkers) : (checkers[point] ?? 0);
    const ofRank = (_, rank) =>
      Math.max(0, rank < ranks - 1 ? Math.min(1, count - rank) : count - rank);
    return Array.from({ length: ranks }, ofRank);
  });
}

function apply({ outputs, weights }, inputs) {
  const sums = Array(outputs).fill(0);
  for (const [input, value] of [...inputs, 1].entries()) {
    if (value <= 0) continue;
    for (let unit = 0; unit < outputs; unit++) {
      sums[unit] += (value * Math.round(weights[input * outputs + unit])) / ONE;
    }
  }
  return sums;
}

/** The five chances of the side that has just played, as the main network has them. */
export function plainNetwork(mover, other) {
  const rounded = (values) => values.map((value) => Math.round(value * ONE) / ONE);
  const [first, ...later] = LAYERS;
  const sums = apply(first, [...inputsOf(mover), ...inputsOf(other)]).map((sum) =>
    Math.max(0, sum),
  );
  const half = sums.length / 2;
  const products = sums.slice(0, half).map((sum, unit) => sum * sums[half + unit]);
  const scores = later.reduce((values, layer) => apply(layer, rounded(values)), products);
  return scores.slice(0, 5).map((score) => 1 / (1 + Math.exp(-score)));
}

/** The height of a broken line. */
function heightAt(x, points) {
  const next = points.findIndex(([at], index) => index > 0 && at >= x);
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  return x1 === x0 ? y0 : y0 + ((x - x0) * (y1 - y0)) / (x1 - x0);
}

/** Janowski's formulas for money, in units of the cube. `owner` is "own", "other" or null. */
export function moneyEquity(chances, owner, efficiency, jacoby = false) {
  const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
  const W = 1 + (winGammon + winBackgammon) / win;
  const L = 1 + (loseGammon + loseBackgammon) / (1 - win);
  const [won, lost] = jacoby && !owner ? [1, 1] : [W, L];
  const live = heightAt(win, [
    [0, -lost],
    ...(owner === "own" ? [] : [[(L - 0.5) / (W + L + 0.5), -1]]),
    ...(owner === "other" ? [] : [[(L + 1) / (W + L + 0.5), 1]]),
    [1, won],
  ]);
  return efficiency * live + (1 - efficiency) * (win * won - (1 - win) * lost);
}

/** The chance of the match after a game that began with so many points needed. */
export function matchChance([own, other], points) {
  const [a, b] = [own - Math.max(points, 0), other + Math.min(points, 0)];
  if (a <= 0 || b <= 0) return Number(a <= 0);
  if (a === b) return 0.5;
  const [fewer, more] = [Math.min(a, b), Math.max(a, b)];
  const isPostCrawford = own === 1 || other === 1;
  const leaders = isPostCrawford
    ? 1 - POST_CRAWFORD[more - 1]
    : LEADERS_CHANCES[fewer - 1][more - fewer - 1];
  return a < b ? leaders : 1 - leaders;
}

/** The same model at a score, as a chance of the match. */
export function cubefulChance(chances, needs, value, owner, efficiency) {
  const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
  const average = (cube, all, gammons, backgammons) =>
    [all - gammons, gammons - backgammons, backgammons].reduce(
      (sum, share, extra) => sum + (share / all) * matchChance(needs, cube * (1 + extra)),
      0,
    );
  const won = (cube) => average(cube, win, winGammon, winBackgammon);
  const lost = (cube) => average(-cube, 1 - win, loseGammon, loseBackgammon);
  function liveLine(cube, holder) {
    const bend = (points, taker) => {
      const cashed = matchChance(needs, points);
      const inverse = liveLine(2 * cube, taker).map(([x, y]) => [y, x]);
      return [heightAt(cashed, inverse), cashed];
    };
    return [
      [0, lost(cube)],
      ...(holder !== "own" && cube < needs[1] ? [bend(-cube, "own")] : []),
      ...(holder !== "other" && cube < needs[0] ? [bend(cube, "other")] : []),
      [1, won(cube)],
    ];
  }
  const dead = win * won(value) + (1 - win) * lost(value);
  return efficiency * heightAt(win, liveLine(value, owner)) + (1 - efficiency) * dead;
}

const OPPOSITE = { own: "other", other: "own", centered: "centered" };
const known = new Map();

function remembered(parts, find) {
  const key = JSON.stringify(parts);
  if (!known.has(key)) known.set(key, find());
  return known.get(key);
}

const resultsOf = (bottom) =>
  remembered([bottom], () =>
    ROLLS.map(({ dice }) => {
      const plays = plainPlays({ checkers: { bottom, top: {} }, turn: "bottom", dice });
      return [...new Set(plays.map(({ checkers }) => JSON.stringify(checkers.bottom)))].map(
        (text) => JSON.parse(text),
      );
    }),
  );

/**
 * A money bear-off without gammons, by trying every play: the equity of rolling, in units of the
 * cube, which may be turned so many more times.
 */
export function exactRoll(own, other, owner, doubles) {
  const after = (left) =>
    countOf(left) === 0 ? 1 : -exactTurn(other, left, OPPOSITE[owner], doubles);
  return remembered([own, other, owner, doubles], () =>
    resultsOf(own).reduce(
      (sum, results, roll) => sum + ROLLS[roll].chance * Math.max(...results.map(after)),
      0,
    ),
  );
}

function exactTurn(own, other, owner, doubles) {
  const rolled = exactRoll(own, other, owner, doubles);
  if (owner === "other" || doubles === 0) return rolled;
  return Math.max(rolled, Math.min(1, 2 * exactRoll(own, other, "other", doubles - 1)));
}
