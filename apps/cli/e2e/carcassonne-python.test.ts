// Runs the Python client of the manual, as it stands there, where Python and NumPy are installed.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, GAMES_BIN } from "../test/run-games";

const PAGE = new URL("../../../packages/carcassonne/docs/learning.md", import.meta.url);
const CLIENT = /^```python\n(# carcassonne_env\.py\n.*?)^```$/ms;
const canRun =
  process.platform !== "win32" && spawnSync("python3", ["-c", "import numpy"]).status === 0;

// Sent as they stand, the numbers of the first would make move 1 in slot 0, and move 3 in slot 2.
const NESTED_LISTS = `
from carcassonne_env import Env
env = Env("--games", 4, "--seed", 1)
env.reset(env.slots)
for slots, moves in [([[0, 1]], [[2, 3]]), ([0, 1], [[2], [3]])]:
    try: env.step(slots, moves)
    except ValueError as error: print("flat list" in str(error))
print([len(record["moves"]) for record in env.record(env.slots)])
env.close()
`;

test.runIf(canRun)("the Python client refuses nested lists, and makes no move", () => {
  const cwd = folderWith({ "carcassonne_env.py": CLIENT.exec(readFileSync(PAGE, "utf8"))[1] });
  symlinkSync(GAMES_BIN, join(cwd, "games"));
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  const { stdout, stderr } = spawnSync("python3", ["-c", NESTED_LISTS], { cwd, env });
  expect([`${stdout}`, `${stderr}`]).toEqual(["True\nTrue\n[0, 0, 0, 0]\n", ""]);
});
