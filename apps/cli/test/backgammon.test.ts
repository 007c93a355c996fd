import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renderBoard, renderPosition, renderText } from "@games/backgammon-render";
import { expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const MATCH = `3 point match
Game 1
Åsa\u001b[2J : 0                 <b> : 0
1) 31: 8/5 6/5                   62: 24/18 13/10
2)  Doubles => 2                  Drops
    Wins 1 point
Game 2
Åsa\u001b[2J : 1                 <b> : 0
1)                               42: 8/4 6/4
    Wins 2 points
`;

async function backgammon(args, files = {}, input?) {
  const cwd = folderWith(files);
  const read = (name) => readFileSync(join(cwd, name), "latin1");
  const list = (name = ".") => readdirSync(join(cwd, name));
  const run = await gamesHere(["backgammon", ...args], { cwd, input });
  return { ...run, read, list };
}

const pagesOf = (pdf) => pdf.match(/\/Type \/Page\b/g).length;

test("board asks for the cell on stderr, and writes SVG to a pipe", async () => {
  expect(await backgammon(["board"], {}, "25\r\n")).toMatchObject({
    status: 0,
    stdout: `${renderBoard({ cell: 25 })}\n`,
    stderr: "Enter pixels per grid cell: \n",
  });
});

test.each(["", "big\n25\n"])("board exits with 2 for the piped answer %j", async (answer) => {
  const run = await backgammon(["board", "-o", "a.svg"], {}, answer);
  expect([run.status, run.list()]).toEqual([2, []]);
});

test("draw takes an XGID that starts with a dash, and passes each flag on", async () => {
  const flags =
    "--near top --home left --numbers top --light top --hide pips,cube --top-name Ann --width 300";
  const marks = [{ type: "point", point: 5 }];
  const files = { "theme.json": '{"frame":"navy"}', "marks.json": JSON.stringify(marks) };
  const args = [
    "draw",
    OPENING.slice(5),
    "--play",
    "8/5 6/5",
    "--theme",
    "theme.json",
    "--marks",
    "marks.json",
  ];
  const view = { near: "top", home: "left", numbers: "top", light: "top", hide: ["pips", "cube"] };
  const options = {
    ...view,
    names: { top: "Ann" },
    width: 300,
    play: "8/5 6/5",
    theme: { frame: "navy" },
    marks,
  };
  expect((await backgammon([...args, ...flags.split(" ")], files)).stdout).toBe(
    `${renderPosition(OPENING, options)}\n`,
  );
});

// PowerShell hands `--hide pips,score` over as the one word `pips score`.
test.each(["pips,score", "pips score", "pips, score"])("--hide takes %j", async (list) => {
  const id = OPENING.replace(":0:0:0:0:10", ":2:1:0:7:10");
  expect((await backgammon(["draw", id, "--hide", list])).stdout).toBe(
    `${renderPosition(id, { hide: ["pips", "score"] })}\n`,
  );
});

test("draw finds the ID in a pasted post", async () => {
  const run = await backgammon(
    ["draw", "--format", "text"],
    {},
    `Hello all,\n${OPENING}\nor 4HPwATDgc/ABMA:cIkFAAAAAAAE\nWhat now?\n`,
  );
  expect(run).toMatchObject({ status: 0, stdout: `${renderText(OPENING)}\n`, stderr: "" });
});

test("draw reports a list's bad line and draws the others", async () => {
  const files = { "ids.txt": `${OPENING}\nnonsense\n4HPwATDgc/ABMA\n` };
  const folder = await backgammon(["draw", "ids.txt", "-o", "out", "--format", "png"], files);
  expect([folder.status, folder.list("out")]).toEqual([
    2,
    ["position-001.png", "position-003.png"],
  ]);
  expect(folder.stderr).toMatch(/^error: line 2: found no position in "nonsense"/);
  const booklet = await backgammon(["draw", "ids.txt", "-o", "out.pdf", "--per-page", "1"], files);
  expect([booklet.status, pagesOf(booklet.read("out.pdf"))]).toEqual([2, 2]);
});

test("an illegal play is drawn only when it is allowed", async () => {
  const args = ["draw", OPENING, "--play", "8/5"];
  expect(await backgammon(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("both dice"),
  });
  expect((await backgammon([...args, "--allow-illegal"])).stdout).toContain("Arrows show 8/5.");
});

test("info gives both IDs, the pips and the plays", async () => {
  const info = JSON.parse(
    (await backgammon(["info", "4HPwATDgc/ABMA:cIkFAAAAAAAE", "--json"])).stdout,
  );
  expect(info).toMatchObject({ xgid: OPENING, pips: { top: 167, bottom: 167 } });
  expect([info.plays.length, info.plays.includes("8/5 6/5")]).toEqual([16, true]);
});

test("match sums up, and warns of an illegal play with its line", async () => {
  const run = await backgammon(["match"], {}, MATCH);
  expect(run.stdout).toBe(`Åsa[2J v <b>, 3-point match

Game  Score  Moves  Result
   1  0-0        4  Åsa[2J wins 1 point
   2  1-0        1  Åsa[2J wins 2 points

Åsa[2J wins 3-0
`);
  expect([run.status, run.stderr]).toEqual([
    0,
    expect.stringMatching(/^warning: line 4: illegal play/),
  ]);
});

test("match draws a booklet, a game or one move", async () => {
  const draw = (...args) => backgammon(["match", "m.mat", ...args], { "m.mat": MATCH });
  expect(pagesOf((await draw("-o", "m.pdf")).read("m.pdf"))).toBe(2);
  expect((await draw("--game", "2", "-o", "out")).list("out")).toEqual(["game-02-move-001.svg"]);
  const move = await draw("--game", "1", "--move", "2", "-o", "a.svg", "--json");
  expect(move.read("a.svg")).toContain("2. &lt;b&gt; rolls 6-2: 24/18 13/10 (illegal)");
  expect(JSON.parse(move.stdout)).toMatchObject({ player: "bottom", status: "illegal" });
});

test.each([
  [["draw", "nothing.txt"], /neither a file nor a position/],
  [["draw", OPENING.slice(5).replace("31", "71")], /dice/],
  [["draw", OPENING, "-o", "a.jpg"], /\.svg, \.png/],
  [["draw", OPENING, "-o", "a.svg", "--format", "png"], /does not go with/],
  [["draw", "ids.txt", "-o", "a.svg"], /2 diagrams cannot go in one SVG/],
  [["draw", "ids.txt", "-o", "ids.txt"], /is the input/],
  [["match", "m.mat", "--game", "3", "-o", "out"], /no game 3/],
  [["match", "ids.txt"], /expected a \.mat file/],
])("%j exits with 2 and writes nothing", async (args, message) => {
  const run = await backgammon(args, { "ids.txt": `${OPENING}\n4HPwATDgc/ABMA\n`, "m.mat": MATCH });
  expect([run.status, run.stdout, run.list()]).toEqual([2, "", ["ids.txt", "m.mat"]]);
  expect(run.stderr).toMatch(message);
});

test("info warns of a position that no game can reach", async () => {
  const { status, stderr } = await backgammon(["info", OPENING.replace(":0:0:10", ":1:7:10")]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .*Crawford/)]);
});
