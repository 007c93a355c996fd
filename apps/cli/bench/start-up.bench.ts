import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { formatMs, report } from "../../../tools/timing";

const BIN = fileURLToPath(new URL("../dist/games.cjs", import.meta.url));
const ROUNDS = 41;

const JOBS = [
  { line: "--help" },
  { line: "curling score -", input: "20,10,R\n25,22,Y\n" },
  { line: "backgammon board --cell 20" },
  { line: "carcassonne map -", input: "tile,x,y,rotation\ntile16,0,1,2\n" },
  { line: "score-finder 30 3 3" },
];

function timeNode(args: string[], input = ""): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input });
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - start;
}

for (const { line, input } of JOBS) {
  // In pairs, so that the machine's drift falls on both alike.
  const extras = Array.from(
    { length: ROUNDS },
    () => timeNode([BIN, ...line.split(" ")], input) - timeNode(["-e", "0"]),
  );
  report(`games ${line}`, formatMs(extras.sort((a, b) => a - b)[ROUNDS >> 1]!), "over node -e 0");
}
