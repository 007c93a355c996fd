// Shot logs that users saved with a release must open, whole, in every later one. Add files to
// saved/, and never change one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseShotLog } from "../src";

test("a shot log of the first version opens with every stone and call", () => {
  const text = readFileSync(new URL("saved/shot-log.csv", import.meta.url), "utf8");
  const { games, warnings } = parseShotLog(text);
  expect([games.length, warnings]).toEqual([1, []]);
  expect(games[0]).toMatchObject({
    names: { red: "simple:club", yellow: "simple:elite" },
    format: "doubles",
    scheduledEnds: 1,
    ends: [{ hammer: "red", points: [0, 1], shots: { length: 10 } }],
    warnings: [],
  });
  const [{ placed, shots }] = games[0].ends;
  const rows = text
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));
  for (const [, , shot, stone, x, y, team, thrower, speed, angle, turn] of rows) {
    const { stones = placed, called } = shots[shot - 1] ?? {};
    expect(stones[stone - 1]).toEqual({ x: Number(x), y: Number(y), team });
    if (speed)
      expect(called).toEqual({ team: thrower, speed: Number(speed), angle: Number(angle), turn });
  }
});
