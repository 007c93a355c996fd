import { expect, test } from "vitest";
import { games } from "./run-games";

const play = (flags) =>
  games(["carcassonne", ...`play --bots random,random --seed 1 --save - ${flags}`.split(" ")]);

test("play takes the river of 2021 and the inns of 2025", () => {
  const record = JSON.parse(play("--sets river-2021,inns-cathedrals --inns-at-end plain").stdout);
  expect(record.rules).toEqual({ riverStartTile: "removed", innsAtEnd: "plain" });
  expect([record.moves.length, record.moves[10].tile]).toEqual([100, "river-10m"]);
});

test.each([
  ["all,abbot", "river"],
  ["base all river-2021", "river-2021"],
])("--sets %s has every expansion, with %s", (list, river) => {
  const { sets } = JSON.parse(play(`--sets ${list}`).stdout);
  expect(sets).toEqual(["base", river, "inns-cathedrals", "traders-builders", "abbot"]);
});

test.each([
  ["river,river-2021", "two editions"],
  ["abbot,abbot", "abbot twice"],
])("--sets %s is refused", (list, reason) => {
  expect(play(`--sets ${list}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
