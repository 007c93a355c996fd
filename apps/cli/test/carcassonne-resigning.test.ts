import { expect, test } from "vitest";
import { carcassonne } from "./carcassonne-run";

const CITY = { tile: "E", x: 0, y: 1, rotation: 2, spot: "C2" };

async function replayed(moves, more, ...flags) {
  const names = ["Ann Ash", "Bob Birch", "Cy Cedar"];
  const header = { format: "carcassonne-record", version: 1, players: 3, sets: ["base"], names };
  const input = JSON.stringify({ ...header, draws: "manual", moves, ...more });
  return (await carcassonne(["replay", ...flags], { input })).stdout;
}

test("replay tells who resigned, and whose turn that makes it", async () => {
  expect(await replayed([CITY, { resign: 1 }])).toMatch(
    /^After 1 move: Cy Cedar is to draw\.\nBob Birch resigned after move 1\.\n/,
  );
  expect(JSON.parse(await replayed([CITY, { resign: 1 }], {}, "--json"))).toMatchObject({
    turn: { player: 2 },
    resignations: [{ player: 1, afterMove: 1 }],
  });
});

test("a starter who resigned is not said to have lost a tie", async () => {
  const text = await replayed([{ resign: 0 }, { resign: 2 }], { rules: { tie: "starter-loses" } });
  expect(text).toMatch(
    /^After 0 moves: Bob Birch wins, as Ann Ash and Cy Cedar resigned\.\nAnn Ash resigned before the first move/,
  );
});
