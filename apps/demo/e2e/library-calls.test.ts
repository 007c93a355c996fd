import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { choose, visit } from "./visit";

test.each([
  ["curling", "Score an end", "Yellow scores 1"],
  ["curling", "Throw", "expectedPoints"],
  ["curling", "Keep a game", "{ red: 5, yellow: 3 }"],
  ["backgammon", "Position", "13/10*"],
  ["backgammon", "Match", "North rolls 4-1"],
  ["backgammon", "Classic board", 'width="600" height="520"'],
  ["carcassonne", "Play", "[ 12, 6 ]"],
  ["score-finder", "Likely cards", "1558110n"],
  ["score-finder", "Every card", "48, 92, 1"],
  ["score-finder", "Handicap", "30\n644"],
])("the code that %s offers under %s runs", async (path, view, printed) => {
  const page = await visit(`#/${path}`);
  await choose(page, view);
  const input = await page.locator(".library-call code").textContent();
  const env = { ...process.env, FORCE_COLOR: "0" };
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    input,
    env,
    encoding: "utf8",
  });
  expect(run.stdout, run.stderr).toMatch(printed);
});
