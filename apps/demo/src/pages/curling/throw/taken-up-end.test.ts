import { aim, throwStone } from "@games/curling";
import { expect, test } from "vitest";
import { DEFAULTS } from "../fields";
import { takenUpEnd } from "./taken-up-end";
import { questionOf } from "./throw-panel";

test("a file's game without the no-tick rule is thrown and advised without it", () => {
  const stones = [{ x: 0.1, y: -3, team: "yellow" }];
  const values = { ...DEFAULTS, stonesLeft: "15" };
  const tick = aim({ x: -0.1, y: -3 }, { team: "red", speed: 2.38 });
  const recorded = { stones, noTick: false };
  const { state } = takenUpEnd(values, stones, recorded);
  expect(throwStone(takenUpEnd(values, stones).state, tick).violation).toBe("no-tick");
  expect(throwStone(state, tick).violation).toBeFalsy();
  expect(questionOf(state, recorded, values).noTick).toBe(false);
});
