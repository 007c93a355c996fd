import { expect, test } from "vitest";
import { parseMatch, winProbabilities } from "../index";

const play = (steps, win, equity) => `[${steps} E ver 3 ${win} 0 0 0 0 ${equity} 2C]`;
const GAME = `;W[31xuut]A[1]${play("hefe", 0.55, 0.1)}${play("xuut", 0.45, -0.1)};B[42qusu]A[0]${play("qusu", 0.6, 0.2)};W[65xrrm]`;
const chancesIn = (root) => winProbabilities(parseMatch(`(;GM[6]${root}${GAME})`))[0];
const near = (chances) => chances.map((chance) => chance && expect.closeTo(chance, 3));

test("for money it is top's chance of the game after the play that was made", () => {
  expect(chancesIn("RE[B+1]")).toEqual(near([0.45, 0.4, null, 0]));
});

test("in a match it follows from the equity and the table of match equities", () => {
  // Kazaross XG2 gives the leader 67.74% at 1-away, 2-away, so an equity of 1 is worth 17.74%.
  expect(chancesIn("MI[length:2][game:0][ws:0][bs:0]RU[Crawford]RE[W+1]")).toEqual(
    near([0.5 - 0.01774, 0.5 - 0.03548, null, 0.6774]),
  );
});

test("a pass leaves the chance of the score that follows", () => {
  const cube = "DA[E ver 3 2C 1 0.000 1 0.8 0 0 0 0 0.6 0.6 0.8 0 0 0 0 0.6 0.8]";
  const root = "MI[length:2][game:0][ws:0][bs:0]RU[Crawford]RE[B+1]";
  const match = parseMatch(`(;GM[6]${root};W[31hefe];B[double]${cube};W[drop]${cube})`);
  expect(winProbabilities(match)[0]).toEqual(near([null, 0.3226, 0.3226, 0.3226]));
});
