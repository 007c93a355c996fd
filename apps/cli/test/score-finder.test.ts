import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, GAMES_BIN } from "./run-games";
import { gamesHere } from "./run-here";

const run = (line, options) => gamesHere(["score-finder", ...line.split(" ")], options);

const json = async (line, options) => JSON.parse((await run(`${line} --json`, options)).stdout);
const SMALL = "26 1 3 --target b29";
const SMALL_CSV = "X,10,9,8,7,M\n1,0,1,0,1,0\n1,0,0,2,0,0\n";

describe("list", () => {
  test.each([
    ["1418 48 150", "913815"],
    ["list 1418 48 150 T", "1558110"],
    ["--target B29 1418 48 150 2", "1423"],
    ["1418 48 150 2 --exact-misses --rings 10,9,8,7,6,5,4", "22856"],
    ["1418 48 y --round ppc-1500", "2019"],
    ["28 any 3 --where X+10=2 --where X>=1", "2"],
    ["28 any 3 --tens 2", "3"],
    ["19 any 3 --hits 2 --golds 1 --nines 1", "2"],
    ["1240 12 t --round WA1440_90 --tens 37 --subtotals 285,312,?,334", "44554529498404377"],
    ["1240 12 t --round wa1440-90 --tens 37 --subtotals 285,312,,334", "44554529498404377"],
    ["649.0 any --round issf-air-rifle-60", "204226"],
    ["21,7 any 2 --target issf-air-rifle --scoring decimal --subtotals 10,9;10,8", "1"],
    ["33 3 3 --target wa-40 --scoring x-eleven", "1"],
  ])("%s counts %s", async (line, count) => {
    expect(await run(`${line} --count`)).toEqual({ status: 0, stdout: `${count}\n`, stderr: "" });
  });

  test("a pipe gets CSV, or the format asked for", async () => {
    expect((await run(SMALL)).stdout).toBe(SMALL_CSV);
    expect((await run(`${SMALL} --format jsonl --offset 1`)).stdout).toBe("[1,0,0,2,0,0]\n");
    expect((await run(`${SMALL} --sequences`)).stdout).toBe("9\n");
    expect(await json(SMALL)).toEqual({
      columns: ["X", "10", "9", "8", "7", "M"],
      count: "2",
      cards: [
        [1, 0, 1, 0, 1, 0],
        [1, 0, 0, 2, 0, 0],
      ],
    });
  });

  test("a file's extension picks the format, unless --format does", async () => {
    const cwd = folderWith();
    await run(`${SMALL} --limit 1 -o a.jsonl`, { cwd });
    await run(`${SMALL} --format csv -o b.jsonl`, { cwd });
    expect(readFileSync(join(cwd, "a.jsonl"), "utf8")).toBe("[1,0,1,0,1,0]\n");
    expect(readFileSync(join(cwd, "b.jsonl"), "utf8")).toBe(SMALL_CSV);
  });

  test("a saved list holds none of a user's text, and so has no byte-order mark", async () => {
    const cwd = folderWith({ "face.json": '{"name":"Müller","values":[10,9,9]}' });
    await run("19 1 2 --target face.json -o a.csv", { cwd });
    expect(readFileSync(join(cwd, "a.csv"), "utf8")).toBe("X,10,9a,9b,M\n1,0,1,0,0\n1,0,0,1,0\n");
  });

  test("a sample shows its seed, which repeats it", async () => {
    const first = await run("1418 48 150 --sample 3");
    const [, seed] = /--seed (\d+)/.exec(first.stderr);
    expect(first.stdout).toMatch(/^X,10.*\n(48,.*\n){3}$/);
    expect((await run(`1418 48 150 --sample 3 --seed ${seed}`)).stdout).toBe(first.stdout);
  });

  test("no answer is no failure", async () => {
    const { status, stdout, stderr } = await run("2 0 3");
    expect({ status, stdout }).toEqual({ status: 0, stdout: "X,10,9,8,7,6,5,4,3,2,1,M\n" });
    expect(stderr).toMatch(/^No scorecard gives 2 .* gives 2 cards/);
  });

  test("a closed pipe ends an endless list quietly", () => {
    const script = '"$0" "$1" score-finder 825 0 150 | head -n 1';
    const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, GAMES_BIN], {
      encoding: "utf8",
    });
    expect({ stdout, stderr }).toEqual({ stdout: "X,10,9,8,7,6,5,4,3,2,1,M\n", stderr: "" });
  });

  test("the help says where b29 stops", async () => {
    expect((await run("--help")).stdout).toMatch(
      /stops at the 7 ring[\s\S]*--rings 10,9,8,7,6,5,4/,
    );
  });
});

test.each([
  ["31 0 3", "above the maximum of 30"],
  ["30 4 3", "more Xs"],
  ["-5 0 3", "at least 0"],
  ["28 1", "number of shots is missing"],
  ["28 1 3 maybe", "f or n"],
  ["28 1 3 t --exact-misses", "needs a number"],
  ["28 1 3 --where 9+8=1", "cannot bound 9+8"],
  ["55000 0 10000", "too large to count"],
  ["likly 28 1 3", "Did you mean likely"],
  ["likely 800 any --round yrok", "did you mean york"],
  ["likely 800 any --round york --tens 3", "golds counts that"],
  ["650 any --round wa720-70 --subtotals 320,x", "285,312,?,334"],
  ["1,418 48 150", "a whole number"],
])("%s exits 2, says why and writes nothing", async (line, words) => {
  const cwd = folderWith();
  const { status, stdout, stderr } = await run(`${line} -o out.svg`, { cwd });
  expect({ status, stdout, files: readdirSync(cwd) }).toEqual({ status: 2, stdout: "", files: [] });
  expect(stderr).toContain(words);
});

test("likely states its miss rule and doubts, and draws", async () => {
  const cwd = folderWith();
  const { stdout } = await run("likely 1418 48 150 -o a.svg", { cwd });
  for (const words of ["ring widths", "any number of misses", "probably another"]) {
    expect(stdout).toContain(words);
  }
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain("Illustration");
  // With one X, only 10 + 9 + 9 and 10 + 10 + 8 make 28.
  const cards = (await json("likely 28 1 3 --target b29")).top.map(({ card }) => card.join());
  expect(cards.sort()).toEqual(["1,0,2,0,0,0", "1,1,0,1,0,0"]);
});

test("list and likely give the same reason for a line with no card", async () => {
  const line = "571 any t --round wa18 --where X+10=24,9=21";
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([0, (await run(`likely ${line}`)).stderr]);
  expect(stderr).toContain("24 tens allow at most 564");
});

test("a bound on the 10 column warns that it leaves the Xs out, where there are any", async () => {
  expect((await run("28 any 3 --where 10=2 --count")).stderr).toContain("use --tens 2");
  expect((await run("28 any 3 --where 10=2 --scoring inner-ten --count")).stderr).not.toContain(
    "--tens",
  );
});

test("likely allows misses unless it is told of none, and a list does not", async () => {
  const missesOf = async (line) => (await json(`likely ${line}`)).rings.at(-1).expected;
  expect(await missesOf("1100 10 --round ppc-1500")).toBeCloseTo(24, 0);
  expect(await missesOf("1100 10 f --round ppc-1500")).toBe(0);
  expect(await missesOf("345 any --round york")).toBeGreaterThan(60);
  expect(await run("345 any --round york --count")).toMatchObject({
    stdout: "0\n",
    stderr: expect.stringContaining("144 hits make an even score"),
  });
  expect((await run("likely 300 2 f --round wa720-70")).stderr).toMatch(/^warning: .* no misses/m);
});

test("where no card is likely, likely gives ranges and no top card unless it is asked", async () => {
  const line = "likely 1476 82 --round ppc-1500 --subtotals 240,178,230,238,296,294";
  const { stdout } = await run(line);
  expect(stdout).toMatch(/whole round:\nring +expected.*\n +X +82.00 +82 +82\n/);
  expect(stdout).toContain("match 5B");
  expect(stdout).not.toMatch(/^chance|top/m);
  expect((await run(`${line} --top 1`)).stdout).toMatch(/^chance/m);
});

test("likely gives no spread for a stage that scored nothing", async () => {
  const { stdout } = await run("likely 190 5 --round nra-nmc --subtotals 0,95,95");
  expect(stdout).toMatch(/in mm: [\d.]+ in timed fire, [\d.]+ in rapid fire\n/);
});

test("card checks a known card against its total, and draws it", async () => {
  const cwd = folderWith({});
  const line = "card X=48 10=34 9=55 8=12 7=1 --round ppc-1500 --score";
  const { stdout } = await run(`${line} 1418-48x -o a.svg`, { cwd });
  expect(stdout).toMatch(/^The card adds up.*\nThe group is about \d+ mm.*\nOf 82 points/);
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toContain("Of 82 points");
  expect(await run(`${line} 1417`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1418, not 1417"),
  });
});

test("likely prints a row for each pass", async () => {
  const { stdout } = await run("likely 57 0 6 --subtotals 30,27 --tens 3 --top 1");
  expect(stdout).toMatch(/^chance +pass +10 +9\n +100% +1 +3 +0\n +2 +0 +3\n/m);
});

describe("sheet", () => {
  const cwd = () =>
    folderWith({ "a.csv": "Name,Score,10,9\n=Ash,596,56,4\nBirch,571,24,21\nElm,DNS,,\n" });

  test("a pipe gets CSV in the sheet's order, and an archer without a score is a warning", async () => {
    const { status, stdout, stderr } = await run("sheet a.csv --round wa18-compound-triple", {
      cwd: cwd(),
    });
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("warning: line 4: Elm has no score"),
    ]);
    expect(stdout.split("\n").slice(1, 3)).toEqual([
      expect.stringMatching(
        /^2,'=Ash,,wa18-compound-triple,596,,56,,4,,,ordinary,-\d+,10×56 9×4,$/,
      ),
      expect.stringMatching(/^3,Birch,.*,impossible,,,"24 tens allow at most 564/),
    ]);
  });

  test("a saved CSV starts with the byte-order mark that Excel needs, and a piped one does not", async () => {
    const folder = cwd();
    const { stdout } = await run("sheet a.csv --round wa18", { cwd: folder });
    await run("sheet a.csv --round wa18 -o b.csv", { cwd: folder });
    expect(stdout).toMatch(/^line,.*×/s);
    expect(readFileSync(join(folder, "b.csv"), "utf8")).toBe(`\ufeff${stdout}`);
  });

  test("a table has the impossible lines first", async () => {
    const { stdout } = await run("sheet a.csv --round wa18 --format table", { cwd: cwd() });
    expect(stdout).toMatch(/Birch.*impossible\n.*Ash.*ordinary[\s\S]*1 impossible, 1 ordinary/);
  });

  test("JSON has the lines and the warnings", async () => {
    expect(await json("sheet a.csv --round wa18", { cwd: cwd() })).toMatchObject({
      lines: [
        { name: "=Ash", verdict: "ordinary" },
        { verdict: "impossible", likely: null },
      ],
      warnings: [{ code: "no-score", line: 4 }],
    });
  });

  test("a column of numbers that is left out is shown, and a flag takes it", async () => {
    const input = "Portsmouth,,\nName,H,Score\nAsh,38,561";
    expect((await run("sheet", { input })).stderr).toContain(
      "Name = name, H = left out, Score = score",
    );
    expect(await json("sheet --column H=hits", { input })).toMatchObject({
      lines: [{ hits: 38, verdict: "impossible" }],
      columns: [{}, { heading: "H", role: "hits", source: "stated" }, {}],
    });
  });

  test("two columns that could be the score are refused, with the flag that settles it", async () => {
    const { status, stderr } = await run("sheet --round wa18", {
      input: "Name,Score,Total\nAsh,545,1445",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('--column "Score=score"')]);
  });

  test("where no column is known as the score, the choice is shown, and the flag's form", async () => {
    const { status, stderr } = await run("sheet --round wa18", {
      input: "Name,Zeit,Body\nAsh,1230,545",
    });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining(
        '("Zeit" has "1230", "Body" has "545"); give --column "COLUMN=score"',
      ),
    ]);
  });

  test("a table has the lines that cannot be read, and each note once", async () => {
    const input = "Name,Round,Score,X\nAsh,York,6O2,\nBirch,York,801,4\nElm,York,701,3";
    expect(await run("sheet --round wa18 --format table", { input })).toMatchObject({
      stdout: expect.stringMatching(
        /Ash +york +unchecked.*Ash: Cannot read.*\nlines 3, 4: The York round has no Xs.*1 unchecked/s,
      ),
      stderr: expect.stringContaining("--round is not used on 3 lines"),
    });
  });

  test("a sheet that names no round asks for one", async () => {
    const { status, stderr } = await run("sheet a.csv", { cwd: cwd() });
    expect([status, stderr]).toEqual([2, expect.stringContaining("--round")]);
  });
});

test("handicap --table has a row for each handicap from 0 to 150", async () => {
  const rows = (await run("handicap --round wa720-70 --table")).stdout.trimEnd().split("\n");
  expect([rows.length, rows[0], rows[21]]).toEqual([
    152,
    "handicap,score,expected",
    "20,644,643.43",
  ]);
});

test("handicap converts both ways, on a round from a file too", async () => {
  const cwd = folderWith({
    "my.json": '{"passes":[{"shots":72,"distanceM":70,"target":"wa-122"}]}',
  });
  expect(await json("handicap --round wa720-70 --score 720")).toMatchObject({
    handicap: -18,
    score: 720,
  });
  expect(await json("handicap --round my.json --handicap -10", { cwd })).toMatchObject({
    handicap: -10,
    score: 715,
  });
  expect((await run("handicap --round york")).status).toBe(2);
});

test("targets lists the faces and the rounds", async () => {
  expect((await run("targets")).stdout).toMatch(
    /nra-b8[\s\S]*york +144 +wa-122 +five-zone +100, 80, 60 yd/,
  );
});
