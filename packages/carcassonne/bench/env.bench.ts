// Runs the manual's Python client against the built command. It needs python3 with NumPy.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Game, knownSets, observe, playRandomGame, replay } from "@games/carcassonne";
import { BUILT_COMMAND } from "../../../tools/help-pages";
import { temporaryFolder } from "../../../tools/shell";
import { formatMs, medianMs, report } from "../../../tools/timing";

const ROUNDS = 20;

// The CPU time is that of the client and the command together, from the start of both.
const TIMING = `
import os, subprocess, sys
if hasattr(os, "sched_setaffinity"): os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
import numpy as np
from carcassonne_env import Env
rng = np.random.default_rng(1)

def at_random(seen):
    return (rng.random(len(seen.slot)) * seen.moveCount).astype(int)

def keeping_figures(seen):
    return np.where(seen.vector[:, MEEPLES] > 1, at_random(seen), bare(seen))

def bare(seen):
    rows = np.arange(seen.moves.shape[1])
    is_bare = (seen.moves[..., CHOICE] == 0) & (rows <= at_random(seen)[:, None])
    return (is_bare * rows).max(1)

if sys.argv[1] == "exec":
    arena = 'games carcassonne arena --bots exec:"python3 bot.py",random --games 40 --jobs 1 --seed 1'
    subprocess.run(arena, shell=True, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    steps = 40 * 71
else:
    env = Env("--auto-reset", "--seed", 1, *sys.argv[3:])
    MEEPLES, CHOICE = env.layout.vector.index("meeple.0"), env.layout.moves.index("choice")
    choose, steps, seen = globals()[sys.argv[1]], 0, env.reset(env.slots)
    while steps < int(sys.argv[2]):
        seen = env.step(seen.slot, choose(seen))
        steps += len(seen.slot)
    env.close()
print(steps / sum(os.times()[:4]))
`;

const folder = temporaryFolder();
symlinkSync(BUILT_COMMAND, join(folder, "games"));
for (const page of ["learning", "programs"]) {
  const text = readFileSync(new URL(`../docs/${page}.md`, import.meta.url), "utf8");
  for (const [, code, name] of text.matchAll(/^```python\n(# (\w+\.py)\n.*?)^```$/gms)) {
    writeFileSync(join(folder, name!), code!);
  }
}

function timeSteps(what: string, line: string): void {
  const { status, stdout, stderr } = spawnSync("python3", ["-c", TIMING, ...line.split(" ")], {
    cwd: folder,
    env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`python3 with NumPy is needed, and failed: ${stderr}`);
  const steps = Math.round(Number(stdout)).toLocaleString("en");
  report(what, `${steps}/s`, "steps, on one core");
}

timeSteps("env from Python, 32 games, random moves", "at_random 400000");
timeSteps("the same, with a meeple always in hand", "keeping_figures 400000");
timeSteps("256 games, random moves", "at_random 200000 --games 256");
timeSteps("32 games with every set, random moves", "at_random 100000 --sets all");
timeSteps("exec: from Python, with no observations", "exec");

for (const [what, sets, move, size] of [
  ["after 10 tiles", ["base"], 10, 21],
  ["after 70 tiles", ["base"], 70, 21],
  ["after 120 tiles of every set, 31 by 31", knownSets, 120, 31],
] as const) {
  const from = new Game({ seed: 1, sets });
  const game = replay(playRandomGame({ seed: 1, from, record: true }).record, { move });
  const ms = medianMs(() => {
    for (let round = 0; round < ROUNDS; round++) observe(game, { size });
  });
  report(`observe, ${what}`, formatMs(ms / ROUNDS));
}
