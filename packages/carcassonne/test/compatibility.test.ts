// Records that users saved with a release must open, whole, in every later one. Add files to
// saved/, and never change one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRecord, replay } from "../src";

test("a version 1 record with every set and figure, and a tile of its own, opens whole", () => {
  const bytes = readFileSync(new URL("saved/version-1.json", import.meta.url));
  const saved = JSON.parse(bytes);
  const game = replay(parseRecord(bytes));
  expect(game.toRecord()).toMatchObject(saved);
  expect([game.scores, game.player, game.tileInHand.id]).toEqual([[6, 4, 32], 0, "D"]);
  expect(game.names).toEqual(["Red", "Blue", "Åsa 山田"]);
});
