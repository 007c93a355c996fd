// Runs each game's simplest job, and then saves the code that V8 compiled for them.
const { writeFileSync } = require("node:fs");
const { CODE_CACHE, loadProgram } = require("../dist/load-program.cjs");

const JOBS = [
  "--help",
  "curling score build/end.csv",
  "backgammon board --cell 20",
  "carcassonne map build/map.csv",
  "score-finder 30 3 3",
];

async function warmUp() {
  const { main, script } = loadProgram();
  process.stdout.write = (_, done) => done?.();
  for (const job of JOBS) {
    if ((await main(job.split(" "))) !== 0) throw new Error(`games ${job} failed`);
  }
  writeFileSync(CODE_CACHE, script.createCachedData());
}

warmUp();
