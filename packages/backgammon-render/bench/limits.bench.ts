// The time and peak memory of each reader at its size limit, each in a process of its own.
import { execFileSync } from "node:child_process";
import { legalPlays, parsePosition } from "@games/backgammon-render";
import { formatMs, report } from "../../../tools/timing";
import { GNUBG_TEXT } from "../test/analyzed";
import { gameRecord, matchRecord, moveRecord, xgFile } from "../test/write-xg";

const PROGRAM = `
  import { readFileSync } from "node:fs";
  import * as library from "@games/backgammon-render";
  const [input, started] = [readFileSync(0), performance.now()];
  let outcome = "read";
  try { library[process.argv[1]](input); } catch (error) { outcome = error.code; }
  console.log(performance.now() - started, process.resourceUsage().maxRSS, outcome);
`;
const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:11:0:0:0:0:10";

function measure(what: string, reader: string, input: string | Buffer): void {
  const cwd = new URL("..", import.meta.url);
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM, reader], {
    input,
    cwd,
  });
  const [ms, kilobytes, outcome] = String(output).trim().split(" ");
  report(
    what,
    `${Math.round(Number(kilobytes) / 976.6)} MB`,
    `${formatMs(Number(ms))}, ${outcome}`,
  );
}

/** The head, and as many items as fit after it in a size. */
function filled(size: number, head: string, item: string): string {
  return head + item.repeat(Math.floor((size - head.length - 2) / item.length));
}

const matHead = "0 point match\nGame 1\nA : 0   B : 0\n";
measure(
  "a .mat file of 99,000 illegal plays",
  "parseMatch",
  matHead + "1) 31: 6/1  31: 6/1\n".repeat(49_500),
);
measure("the same, past the limit", "parseMatch", filled(2e6, matHead, "1) 31: 31:\n"));
const candidate = "[hefe E ver 3 0.551284 0.175220 0.007864 0.117180 0.005791 0.203567 1C]";
measure(
  "10 MB of SGF, all analysis",
  "parseMatch",
  `${filled(10e6, "(;GM[6]", `;W[31]A[0]${candidate.repeat(30)}`)})`,
);
measure("10 MB of SGF, all empty values", "parseMatch", `${filled(10e6, "(;GM[6];W[31]A", "[]")})`);
const [heading = "", move = ""] = GNUBG_TEXT.split(/(?=Move number)/);
measure("10 MB of text export", "parseMatch", filled(10e6, heading, move));
measure(
  "10 MB of text export, all plays",
  "parseMatch",
  filled(10e6, heading + move.split("Annotation")[0], `${"2. 8/4 Eq.: 0.1".padEnd(67)}\n`),
);

const position = parsePosition(OPENING);
const plays = legalPlays(position)
  .map((play) => ({ ...play, equity: 0 }))
  .slice(0, 12);
const xgOf = (megabytes: number) =>
  xgFile([
    matchRecord(),
    gameRecord(),
    ...Array(Math.floor((megabytes * 1e6) / 2560) - 2).fill(moveRecord(position, plays[0], plays)),
  ]);
measure("an .xg of 30 MB unpacked, 12 plays a roll", "parseMatch", xgOf(30));
measure("the same, past the limit", "parseMatch", xgOf(31));
measure("a paste of 1 MB", "parseAnalysis", filled(1e6, `${OPENING}\n`, "2. 6/2 eq:0.1\n"));
measure("a list of 5 MB", "parsePositions", filled(5e6, "", `${OPENING}\n`));
measure("a list of 100,000 bad lines", "parsePositions", "x\n".repeat(100_000));
measure("a table of 5 MB", "parsePositions", filled(5e6, "id,caption\n", `${OPENING},a\n`));
measure(
  "a table of 5 MB, all empty cells",
  "parsePositions",
  filled(5e6, "id,caption\n", `x${",".repeat(999)}\n`),
);
