import { expect, test } from "vitest";
import { carcassonne } from "./carcassonne-run";

const play = (flags) => carcassonne(`play --bots random,random --seed 1 --save - ${flags}`);

test("play takes the river of 2021 and the inns of 2025", async () => {
  const record = JSON.parse(
    (await play("--sets river-2021,inns-cathedrals --inns-at-end plain")).stdout,
  );
  expect(record.rules).toEqual({ riverStartTile: "removed", innsAtEnd: "plain" });
  expect([record.moves.length, record.moves[10].tile]).toEqual([100, "river-10m"]);
});

test.each([
  ["all,abbot", "river"],
  ["base all river-2021", "river-2021"],
])("--sets %s has every expansion, with %s", async (list, river) => {
  const { sets } = JSON.parse((await play(`--sets ${list}`)).stdout);
  expect(sets).toEqual(["base", river, "inns-cathedrals", "traders-builders", "abbot"]);
});

test.each([
  ["river,river-2021", "two editions"],
  ["abbot,abbot", "abbot twice"],
])("--sets %s is refused", async (list, reason) => {
  expect(await play(`--sets ${list}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
