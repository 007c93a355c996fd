import { expect, test } from "vitest";
import { gamesHere } from "./run-here";

const map = (input, ...flags) => gamesHere(["carcassonne", "map", ...flags], { input });

test("the mapping is shown only where it guesses or leaves out numbers", async () => {
  expect((await map("tile,x,y,rotation,note\nU,1,0,0,first")).stderr).toBe("");
  const numbered = "turn,tile,x,y,rotation\n1,U,1,0,0";
  expect((await map(numbered)).stderr).toContain("turn = left out, tile = tile");
  expect((await map(numbered, "--column", "turn=ignore")).stderr).toBe("");
  const input = "Diagram,Caption\n4HPwATDgc/ABMA:cIkFAAAAAAAE,First";
  expect((await gamesHere(["backgammon", "cards"], { input })).stderr).toContain(
    "Diagram = position (guessed)",
  );
});

test("an ambiguous table is refused with the flag that settles it", async () => {
  const input = "tile,x,y,rot,turns\nU,1,0,0,7";
  expect(await map(input)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--column "rot=rotation"'),
  });
  const { columns } = JSON.parse((await map(input, "--column", "rot=rotation", "--json")).stdout);
  expect(columns.slice(3)).toMatchObject([
    { heading: "rot", role: "rotation", source: "stated" },
    { heading: "turns", role: "ignore" },
  ]);
});

test.each([
  ["rot", "a heading and a role"],
  ["rot=spin", "expected one of tile, x, y, rotation, ignore"],
  ["spin=ignore", 'there is no column "spin"'],
])("--column %s is refused", async (flag, message) => {
  const run = await map("tile,x,y,rot\nU,1,0,0", "--column", flag);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
