import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const curling = (line, input = "", cwd = undefined) =>
  gamesHere(["curling", ...line.split(" ")], { input, cwd });
const json = async (line, input, cwd) =>
  JSON.parse((await curling(`${line} --json`, input, cwd)).stdout);

const END = "[(20.0, 10.0, 'R'), (25, 22, 'R'), (42, 37, 'Y')]";
const MANY_ENDS = "game,end,x_m,y_m,team\n=1+1,1,0,0,R\n=1+1,2,0,0,blue\n=1+1,3,0,1,Y\n";
const GAME = "Team 1 2 3 4 5 6 7 8 Total\nAsh 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3\n";
const GUARD = '[{"x":0,"y":-3,"team":"yellow"}]';

describe("columns and frames", () => {
  const FRONTS = "shot,task,across,y,team\n1,Front,0,1.5,R\n2,Front,0,1.5,R\n2,Front,1,2,Y\n";

  test.each(["score", "review", "simulate --speed 2 --angle 0 --turn cw"])(
    "%s names the flags that a table needs, and reads it with them",
    async (verb) => {
      const line = `${verb} --column across=x --unit 1.829`;
      expect(await curling(line, FRONTS)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("--unit and --y-axis"),
      });
      const { columns } = await json(`${line} --y-axis hack`, FRONTS);
      expect(columns[2]).toMatchObject({ heading: "across", role: "x", source: "stated" });
    },
  );

  test("a fault in one of a review's two files names that file", async () => {
    const bad = Buffer.from("Bj\xf6rk", "latin1");
    const cwd = folderWith({ "log.csv": "shot,x_m,y_m,team\n1,0,0,R", "bad.csv": bad });
    for (const files of ["log.csv --scores bad.csv", "bad.csv --scores log.csv"]) {
      const { stderr } = await curling(`review ${files}`, "", cwd);
      expect(stderr).toMatch(/^error: bad.csv: line 1: the text is not UTF-8/);
      expect(stderr.match(/--encoding/g)).toHaveLength(1);
    }
  });

  test("a guess is shown, and the official scores have a flag of their own", async () => {
    expect((await curling("game", "end,Elm,Oak\n1,2,0")).stderr).toContain("Elm = red (guessed)");
    const cwd = folderWith({ "scores.csv": "end,Elm,Oak,Stones left\n1,2,0,3" });
    const [line, log] = ["review --scores scores.csv", "shot,x_m,y_m,team\n1,0,0,R"];
    expect((await curling(line, log, cwd)).stderr).toContain('as in --scores-column "Elm=red"');
    const stated = `${line} --scores-column Elm=red --scores-column Oak=yellow`;
    expect((await json(stated, log, cwd)).lineScore.names).toEqual({ red: "Elm", yellow: "Oak" });
  });
});

describe("score", () => {
  test("scores an end and draws it", async () => {
    const cwd = folderWith({ "end.txt": END });
    expect(await json("score end.txt -o end.svg", "", cwd)).toMatchObject({
      red: 2,
      yellow: 0,
      needsMeasure: false,
    });
    expect(readFileSync(join(cwd, "end.svg"), "utf8")).toContain("Red scores 2.");
  });

  test("names the unit in which the numbers make sense, and writes nothing", async () => {
    const cwd = folderWith();
    const result = await curling("score -o end.svg", "0.508,0.254,R\n0.635,0.5588,Y", cwd);
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("metres"),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("warns of an overlap, which --strict refuses", async () => {
    expect(await curling("score", "0,0,R\n11,0,Y")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("overlap by 1.2 cm"),
    });
    expect(await curling("score --strict", "0,0,R\n11,0,Y")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("invalid stone positions"),
    });
  });

  test("reports a bad end of many, and scores the others", async () => {
    const { status, stdout, stderr } = await curling("score", MANY_ENDS);
    expect(status).toBe(2);
    expect(stderr).toContain('line 3: game =1+1, end 2: team "blue"');
    expect(stdout.split("\n").map((row) => row.split(",", 4).join())).toEqual([
      "game,end,red,yellow",
      "'=1+1,1,1,0",
      "'=1+1,2,,",
      "'=1+1,3,0,1",
      "",
    ]);
  });
});

describe("game", () => {
  test("leaves null what needs the first hammer, until it is given", async () => {
    expect(await json("game", GAME)).toMatchObject({
      totals: { red: 6, yellow: 3 },
      winner: "red",
      steals: null,
    });
    expect((await curling("game --first-hammer red", GAME)).stdout).toMatch(
      /Hammer efficiency +2\/4/,
    );
  });

  test("points out a wrong total", async () => {
    expect(await curling("game", GAME.replace("X 6", "X 7"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("add up to 6"),
    });
  });

  test("takes a fitted table, and one game of many", async () => {
    const table = (await curling("fit --first-hammer red --json", GAME + GAME)).stdout;
    expect(JSON.parse(table)).toEqual({ "-1": 2, 0: 2, 1: 6, 2: 2, 3: 2 });
    const cwd = folderWith({ "sure.json": '{"1":1}' });
    const { winCurve } = await json(
      "game --game 2 --first-hammer red --table sure.json -o game.svg",
      GAME + GAME,
      cwd,
    );
    expect([winCurve[0], readdirSync(cwd)]).toEqual([1, ["game.svg", "sure.json"]]);
  });
});

describe("shots", () => {
  test("aim's flags make simulate stop there, and its JSON is read as stones", async () => {
    const thrown = (
      await curling(
        `simulate --json ${(await curling("aim -0.5 0.25 --turn cw --team yellow")).stdout.trim()}`,
      )
    ).stdout;
    expect((await json("score", thrown)).ranked).toMatchObject([
      { x: expect.closeTo(-0.5, 3), y: expect.closeTo(0.25, 3), team: "yellow" },
    ]);
  });

  test("simulate reads and writes Digital Curling's JSON", async () => {
    const empty = new Array(8).fill(null);
    const state = { stones: { team0: empty, team1: empty }, end: 2, shot: 1, hammer: "team1" };
    const cwd = folderWith({ "shot.json": (await curling("aim 0 0 --digital-curling")).stdout });
    const after = JSON.parse(
      (await curling("simulate --shot shot.json --digital-curling", JSON.stringify(state), cwd))
        .stdout,
    );
    expect(after).toMatchObject({ end: 2, shot: 2, hammer: "team1" });
    expect(after.stones.team1[0].position.y).toBeCloseTo(38.405, 6);
  });

  test("simulate applies the guard rules with --thrown", async () => {
    expect(
      await json("simulate --speed 3.5 --angle 0.0165 --turn ccw --thrown 2", GUARD),
    ).toMatchObject({
      violation: "free-guard-zone",
      stones: [{ y: -3 }, null],
    });
  });

  test("best finds the hit for two, and draws it", async () => {
    const cwd = folderWith();
    const [first] = await json(
      "best --skill machine --seed 1 -o best.svg",
      "[(4, 0, 'Y'), (-40, 20, 'R')]",
      cwd,
    );
    expect(first).toMatchObject({ name: "hit and stick", expectedPoints: expect.closeTo(2, 1) });
    expect(readFileSync(join(cwd, "best.svg"), "utf8")).toContain("hit and stick");
  });

  test.each([
    ["simulate --speed 3", "give --speed, --angle and --turn"],
    ["best --lead 1", "give both --lead and --ends-left"],
  ])("%s exits 2", async (line, message) => {
    expect(await curling(line, GUARD)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("a skip's words and a game's rules", () => {
  test("--turn in is clockwise, unless the thrower is left-handed", async () => {
    expect([
      (await json("aim 0 0 --turn in")).turn,
      (await json("aim 0 0 --turn in --hand left")).turn,
    ]).toEqual(["cw", "ccw"]);
  });

  const empty = new Array(7).fill(null);
  const guard = { position: { x: 0, y: 35.405 }, angle: 0 };
  const STATE = JSON.stringify({
    stones: { team0: [guard, ...empty], team1: [null, ...empty] },
    end: 0,
    shot: 1,
    hammer: "team1",
  });
  const shotAt = async (flags) => (await curling(`aim ${flags} --team yellow`)).stdout.trim();

  test("simulate takes the guard rules from a Digital Curling state, and numbers the shooter by its slot", async () => {
    expect((await curling(`simulate ${await shotAt("0 -3 --weight peel")}`, STATE)).stdout).toMatch(
      /put back.*\n +9 +yellow +thrown/s,
    );
    const tick = `simulate ${await shotAt("0.2 -3 --speed 2.37")}`;
    expect([
      (await json(tick, STATE)).violation,
      (await json(`${tick} --tick forbidden`, STATE)).violation,
    ]).toEqual([null, "no-tick"]);
  });

  test("each flag of best stands over its own part of a Digital Curling state", async () => {
    const scores = { team0: [2, null, null], team1: [0, null, null] };
    const state = JSON.stringify({ ...JSON.parse(STATE), end: 1, scores });
    const heading = async (flags) => (await curling(`best --time-ms 5 ${flags}`, state)).stdout;
    expect(await heading("--top 1")).toMatch(
      /yellow with 15 .*\n.*down 2 with 2 ends left, at machine/,
    );
    expect(await heading("--team red --skill club --ends-left 1")).toMatch(
      /red with 15 .*\n.*up 2 in the last end, at club/,
    );
  });

  test("a rule's flag leaves the state's other rules in force", async () => {
    const onTheHogLine = STATE.replace("35.405", "32.2");
    const nudge = `simulate --guard-stones 4 ${await shotAt("0 -6.205 --speed 2.22")}`;
    const shooter = async (flags) => (await json(nudge + flags, onTheHogLine)).stones.at(-1);
    expect([await shooter(""), (await shooter(" --hog-line usual"))?.team]).toEqual([
      null,
      "yellow",
    ]);
  });
});

describe("review", () => {
  const LOG =
    "game,end,shot,x_m,y_m,team\nSemi,1,1,0,0,R\nFinal,1,15,1.5,0,R\nFinal,1,16,1.5,0,R\n";

  test("prints the turning point of a chosen game by its official score, and draws its pages", async () => {
    const cwd = folderWith({ "score.csv": "end,Ash,Birch\n1,1,0\n" });
    const { stdout, stderr } = await curling(
      "review --game final --scores score.csv -o review.svg",
      LOG,
      cwd,
    );
    expect(stdout).toMatch(
      /A\. End 1, shot 16: Birch fell from .*\n +Best call: .*\n +(In|Out)-turn/,
    );
    expect(stderr).toContain("judging as elite players");
    expect(readFileSync(join(cwd, "review.svg"), "utf8")).toMatch(
      /Review of Ash v Birch.*End 1, shot by shot/s,
    );
  });

  test("refuses a game that is not there", async () => {
    expect(await curling("review --game 3", LOG)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("from 1 to 2"),
    });
  });
});
