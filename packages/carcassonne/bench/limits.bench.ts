// The time and peak memory of each reader at its size limit, each in a process of its own.
import { execFileSync } from "node:child_process";
import { formatMs, report } from "../../../tools/timing";

const PROGRAM = `
  import { readFileSync } from "node:fs";
  import * as library from "@games/carcassonne";
  const input = readFileSync(0);
  const started = performance.now();
  let outcome = "read";
  try {
    const result = library[process.argv[1]](input);
    if (process.argv[2]) library[process.argv[2]](result.placements);
  } catch (error) {
    outcome = error.code;
  }
  console.log(JSON.stringify([performance.now() - started, process.resourceUsage().maxRSS, outcome]));
`;

/** As many items as fit in a size. */
function fill(bytes: number, itemAt: (index: number) => string): string {
  const items: string[] = [];
  for (let length = 0; ; ) {
    const item = itemAt(items.length + 1);
    length += item.length;
    if (length > bytes) return items.join("");
    items.push(item);
  }
}

function measure(what: string, input: string, ...calls: string[]): void {
  const args = ["--input-type=module", "--eval", PROGRAM, ...calls];
  const output = execFileSync(process.execPath, args, {
    input,
    cwd: new URL("..", import.meta.url),
  });
  const [ms, kilobytes, outcome] = JSON.parse(String(output));
  report(what, `${Math.round((kilobytes * 1024) / 1e6)} MB`, `${formatMs(ms)}, ${outcome}`);
}

const road = fill(10e6, (x) => `U,${x},0,0\n`);
measure("read 10 MB of placements", road, "parsePlacements");
measure("the same, and lay and trace them", road, "parsePlacements", "checkMap");
measure(
  "read 10 MB of the shortest placements",
  fill(10e6, () => "U,1,0,0\n"),
  "parsePlacements",
);
measure("refuse a byte more", `${road}${" ".repeat(20)}`, "parsePlacements");

const moves = fill(0.999e6, () => "{},");
const header = '"format":"carcassonne-record","version":1,"players":2,"sets":["base"]';
measure("read a record of 1 MB", `{${header},"moves":[${moves}{}]}`, "parseGame");
const setup = '"setup":{"sets":{"basic:1":1},"elements":{"small-follower":7}},"players":[{},{}]';
measure("read a JCloisterZone save of 1 MB", `{${setup},"replay":[${moves}{}]}`, "parseGame");
const notices = fill(4.99e6, () => `{"type":"simpleNote","log":"${"-".repeat(22)}"},`);
const log = `{"status":1,"data":{"data":[{"packet_id":1,"data":[${notices}{}]}]}}`;
measure("read a Board Game Arena log of 5 MB", log, "parseGame");
const link = "carcassonnelab.com/#/0/0/FQ/12b0?players=Ann,Bob&colors=red,blue\n";
measure(
  "read 1 MB of one CarcassonneLab link, repeated",
  fill(1e6, () => link),
  "parseGame",
);
