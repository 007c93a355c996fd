import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const SCORES = "Game,Team,1,2,Total\n1,Ash*,2,0,2\n1,Birch,0,1,1\n2,Cedar*,0,0,0\n2,Ash,1,2,3\n";
// Sixty games, which is more than one job, each with one guard of its own. The last cannot be read.
const LOG = [
  "game,red_name,yellow_name,end,shot,player,task,turn,grade,x_m,y_m,team",
  ...Array.from({ length: 60 }, (_, at) => {
    const shot = at === 59 ? "first" : 1;
    return `g${at},Ash,Elm,1,${shot},Ann Ash,Guard,cw,${at % 2 ? 50 : 100},0,${-2 - at / 20},red`;
  }),
].join("\n");

const scout = (cwd, line, input) =>
  gamesHere(["curling", "scout", ...line.split(" ")], { cwd, input });

test("a folder of scores, logs and bad files is reported on whole, alike on any number of cores", async () => {
  const cwd = folderWith({ "a.csv": LOG, "b.txt": "no game", "c.csv": SCORES, "d.png": "" });
  const { status, stdout, stderr } = await scout(cwd, ". --team ash --json --jobs 2");
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /passed over 1 file.*b\.txt: found no line score.*a\.csv: line 61: g59: /s,
  );
  const { events, leftOut } = JSON.parse(stdout);
  expect(leftOut.map(({ file, code }) => [file, code])).toEqual([
    ["b.txt", "bad-file"],
    ["a.csv", "bad-game"],
  ]);
  expect(events[0].teams).toMatchObject([
    {
      record: { won: 2, undecided: 59 },
      players: [{ name: "Ann Ash", cw: { shots: 59, percent: (30 * 100 + 29 * 50) / 59 } }],
    },
  ]);
  expect((await scout(cwd, ". --team ash --json --jobs 1")).stdout).toBe(stdout);
});

test("a mistyped team is refused, and nothing is written", async () => {
  const cwd = folderWith({ "old.csv": "old" });
  const { status, stdout, stderr } = await scout(cwd, "--team Elk -o old.csv", LOG);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toBe('error: no team is called "Elk"; did you mean Elm?\n');
  expect(readFileSync(join(cwd, "old.csv"), "utf8")).toBe("old");
});

test("the report is text, CSV or pages of one size, and never replaces an input", async () => {
  const cwd = folderWith({ "c.csv": SCORES });
  expect((await scout(cwd, "c.csv -o r.pdf --paper letter")).stdout).toMatch(/^Ash +2 +2–0 +5–1 /m);
  expect(readFileSync(join(cwd, "r.pdf"), "latin1")).toContain("/MediaBox [0 0 612 792]");
  expect((await scout(cwd, "c.csv --csv")).stdout).toMatch(
    /^row,event,.*\nteam,,,team,Ash,,,,2,2,0,/,
  );
  expect((await scout(cwd, "c.csv -o c.csv")).status).toBe(2);
  expect(readFileSync(join(cwd, "c.csv"), "utf8")).toBe(SCORES);
});
