import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { run } from "@games/cli";
import { games } from "./games.js";

const status: number = await run(["score-finder", "30", "3", "3", "--out", "cards.csv"]);
assert.equal(status, 0);
assert.match(readFileSync("cards.csv", "utf8"), /^3,0,0/m);

for (const flag of ["--version", "-V"]) assert.match(games([flag]), /^\d+\.\d+\.\d+/);
for (const args of [["--help"], ["-h"], ["help"]]) assert.match(games(args), /score-finder/);
assert.match(games(["help", "curling"]), /simulate/);
