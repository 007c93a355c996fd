import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseShotLog } from "@games/curling";
import { describe, expect, test } from "vitest";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

const curling = (line, input = "", cwd = undefined) =>
  gamesHere(["curling", ...line.split(" ")], { input, cwd });

const slots = (...stones) =>
  Array.from({ length: 8 }, (_, at) => {
    const [x, y] = stones[at] ?? [];
    return stones[at] ? { angle: 0, position: { x, y: y + 38.405 } } : null;
  });

/** Yellow is down two with the last stone of the game, and could tap for one. */
const LAST_CHANCE = JSON.stringify({
  end: 1,
  shot: 15,
  hammer: "team1",
  stones: { team0: slots([0.3, -0.3], [-0.2, 0.3]), team1: slots([1.4, -0.5], [-1.4, -0.6]) },
  scores: { team0: [2, null], team1: [0, null] },
});

describe("best", () => {
  test("plays for the game that a Digital Curling state is part of, at a machine's skill", async () => {
    const { stdout } = await curling("best --seed 1 --top 1", LAST_CHANCE);
    expect(stdout).toContain("Playing to win, down 2 in the last end, at machine skill");
    expect(stdout).toContain("1. double");
  });

  test("gives the same advice each time, and names no seed", async () => {
    const run = () => curling("best --top 1 --json", "[(4, 0, 'Y')]");
    const { stdout, stderr } = await run();
    expect([(await run()).stdout, stderr]).toEqual([stdout, expect.not.stringContaining("seed")]);
    expect(JSON.parse(stdout)).toHaveLength(1);
  });

  test("takes other positions for elite teams', says so, and is never certain", async () => {
    const { stdout } = await curling("best --time-ms 50", "[]");
    expect(stdout).toContain("Playing for points, at elite skill");
    const machine = (await curling("best --time-ms 50 --skill machine", "[]")).stdout;
    expect(machine).toContain("+1 in >99%");
  });
});

describe("play", () => {
  test("a game prints its line score, and saves a log of the same game", async () => {
    const cwd = folderWith();
    const line = "play --players club,simple --format doubles --ends 1 --time-ms 2 -o game.csv";
    const { stdout } = await curling(line, "", cwd);
    const { games: logged, warnings } = parseShotLog(readFileSync(join(cwd, "game.csv")));
    expect([warnings, logged[0].warnings]).toEqual([[], []]);
    expect(logged).toMatchObject([{ names: { red: "club", yellow: "simple" }, skill: "club" }]);
    const points = logged[0].ends.map((end) => end.points[0]).join(" +");
    expect(stdout).toMatch(new RegExp(`club \\* +${points} `));
  });

  test("a match shares the first hammer, and is the same on any number of cores", async () => {
    const line = "play --players simple:machine,simple:club --games 6 --ends 4 --seed 3 --json";
    const match = JSON.parse((await curling(`${line} --jobs 1`)).stdout);
    expect(JSON.parse((await curling(`${line} --jobs 2`)).stdout)).toEqual(match);
    expect(match.games.filter(({ firstHammer }) => firstHammer === "red")).toHaveLength(3);
    const [better, worse] = match.players;
    expect([better.wins + worse.wins, better.meanLead + worse.meanLead]).toEqual([6, 0]);
    expect(better.winRateInterval[0]).toBeGreaterThan(worse.winRateInterval[0]);
  });

  test.each([
    ["play --players elite", "Expected two players"],
    ["play --players elite,pro", "Expected one of machine, elite, club, simple"],
  ])("%s exits 2", async (line, message) => {
    expect(await curling(line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
