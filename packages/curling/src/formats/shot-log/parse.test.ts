import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { playedGame, SHOT_TABLES, serverLog } from "../../../test/logs";
import { red, worstError, yellow } from "../../../test/positions";
import { formatShotLog, parseShotLog } from "../../index";
import { followStones } from "./follow";

const shotsOf = (game) => game.ends.flatMap(({ shots }) => shots);
const errorsOf = (read, played) =>
  shotsOf(played).map(({ stones }, at) => worstError(shotsOf(read)[at].stones, stones));
const table = (...rows) => `end,shot,x_m,y_m,team\n${rows.join("\n")}`;
const codesOf = ({ games }) => games[0].warnings.map(({ code }) => code);

test.each(Object.entries(SHOT_TABLES))("%s", (_, text) => {
  const [{ format, ends }] = parseShotLog(text).games;
  expect([format, ends.length, ends[0].hammer]).toEqual(["team", 1, "yellow"]);
  const expected = [[red(0, -3)], [red(0, -3), yellow(0.5, 0)], [red(0, -3), null, red(0.4, -0.2)]];
  for (const [at, { stones }] of ends[0].shots.entries())
    expect(worstError(stones, expected[at])).toBeLessThan(0.003);
  expect(ends[0].shots.map(({ team }) => team)).toEqual(["red", "yellow", "red"]);
});

test.each(["team", "doubles"])("a written log of the %s format is read back", (format) => {
  const played = {
    ...playedGame({ format, seed: testSeed(1) }),
    names: { red: 'Ash "A", Oslo', yellow: "Birch" },
    noTick: false,
    skill: "club",
  };
  const { games } = parseShotLog(formatShotLog([played, played]));
  const { ends, ...facts } = played;
  expect(games).toMatchObject([facts, facts]);
  expect(games[1].ends).toMatchObject(ends.map(({ hammer, points }) => ({ hammer, points })));
  expect(Math.max(...errorsOf(games[1], played))).toBeLessThan(1e-5);
  expect(shotsOf(games[1])[3].called.speed).toBeCloseTo(shotsOf(played)[3].called.speed, 5);
});

test("a log written in pieces is the whole log, and games of one title stay apart", () => {
  const games = [1, 2, 3].map((seed) => playedGame({ ends: 1, seed }));
  const inPieces = (all) =>
    formatShotLog([], { firstGame: 5 }) +
    formatShotLog(all.slice(0, 1), { firstGame: 1 }) +
    formatShotLog(all.slice(1), { firstGame: 2 });
  expect(inPieces(games)).toBe(formatShotLog(games));
  const titled = games.map((game, at) => ({ ...game, title: at < 2 ? "Final" : "Other" }));
  expect(parseShotLog(inPieces(titled)).games.map(({ title }) => title)).toEqual([
    "Final",
    "Final",
    "Other",
  ]);
});

test("a name that a spreadsheet would run is written as text", () => {
  expect(
    formatShotLog([{ ...playedGame({ ends: 1 }), names: { red: "=1+1", yellow: "B" } }]),
  ).toContain(",'=1+1,");
});

test("stones listed in any order are followed through a simulated throw", () => {
  const random = new Random(testSeed(2));
  const { ends } = playedGame({ format: "doubles", ends: 40, seed: testSeed(3) });
  const verdicts = ends.flatMap(({ placed, shots }) =>
    shots.map(({ stones }, at) => {
      const owners = [...placed, ...shots.slice(0, at + 1)].map(({ team }) => team);
      const seen = random.shuffle(stones.filter(Boolean));
      const followed = followStones(shots[at - 1]?.stones ?? placed, seen, owners);
      return worstError(followed.stones, stones) === 0;
    }),
  );
  // Where two stones of one colour move at once, positions alone cannot always tell them apart.
  expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.92);
});

test("a raised stone keeps its number, and the shooter takes the next", () => {
  const [{ ends }] = parseShotLog(
    table("1,1,0,-3,R", "1,2,0,-3,R", "1,3,0,0,R", "1,3,0,-3.28,R"),
  ).games;
  expect(ends[0].shots[2].stones).toEqual([red(0, 0), null, red(0, -3.28)]);
});

describe("faults", () => {
  test("a stone that a diagram missed comes back under its number", () => {
    const log = parseShotLog(
      table("1,1,0,0,R", "1,2,1,0,Y", "1,3,1,0,Y", "1,3,-1,0,R", "1,3,0,0,R"),
    );
    const { shots } = log.games[0].ends[0];
    expect(shots[2].stones.filter(Boolean)).toHaveLength(3);
    expect(shots.map(({ isDoubtful }) => isDoubtful)).toEqual([undefined, true, true]);
    expect(log.games[0].warnings[0]).toMatchObject({ code: "extra-stone", line: 4 });
  });

  test.each([
    ["extra-stone", ["1,1,0,0,R", "1,1,1,0,R"], { format: "team" }],
    ["overlap", ["1,1,0,0,R", "1,2,0,0,R", "1,2,0.1,0,Y"]],
    ["missing-shot", ["1,1,0,0,R", "1,3,0,0,R"]],
    ["missing-end", ["2,1,0,0,R"]],
    ["short-end", ["1,1,0,0,R"]],
    [
      "bad-placement",
      ["1,0,0,0.5,R", "1,1,0,0.5,R", "1,1,0,-3.3,Y", "1,1,1,0,Y"],
      { format: "doubles" },
    ],
  ])("%s is a warning", (code, rows, options) => {
    expect(codesOf(parseShotLog(table(...rows), options))).toContain(code);
  });

  test("the next hammer overrides a last position that lacks the scoring stone", () => {
    const log = parseShotLog(table("1,1,1,0,R", "1,16,1,0,R", "2,1,0,0,Y"));
    expect(log.games[0].ends.map(({ points }) => points)).toEqual([[0, 1], undefined]);
    expect(codesOf(log)).toContain("count-disagrees");
  });

  test("each game has its own warnings, and the file its own", () => {
    const log = parseShotLog("game,end,shot,x,y,team\na,1,1,0,-3,R\nb,2,1,0,-3,R");
    const has = ({ warnings }, code) => warnings.some((warning) => warning.code === code);
    expect([log, ...log.games].map((part) => has(part, "missing-end"))).toEqual([
      false,
      false,
      true,
    ]);
    expect(log.warnings).toMatchObject([{ code: "unit-assumed" }]);
  });

  test("a bad row spoils its own game only", () => {
    const { games } = parseShotLog("game,shot,x_m,y_m,team\na,1,0,0,blue\nb,1,0,0,R");
    expect(games).toMatchObject([
      { title: "a", error: { line: 2, code: "bad-team" } },
      { title: "b", ends: [{}] },
    ]);
  });

  test.each([
    ["x,y,team\n0,0,R", "expected a table with a shot column"],
    ["shot,grade\n1,100", "the header has no positions"],
    [table("1,one,0,0,R"), 'line 2: shot "one" is not a whole number'],
    [table("1,1,0,3,R", "1,2,0,3,R", "1,2,1,4,Y"), "behind the back line"],
    [table("1,1,20,10,R", "1,2,20,10,R"), "set the unit"],
    ['{"stones":[]}', "found no shots"],
  ])("%j is refused", (text, message) => expect(() => parseShotLog(text)).toThrow(message));
});

describe("Digital Curling's log", () => {
  const played = playedGame({ seed: 3 });
  const text = serverLog(played);

  test("keeps its rules and a result when it is written as our table", () => {
    const game = { ...parseShotLog(text).games[0], result: "yellow" };
    const { ends, line, ...facts } = game;
    expect(facts.rules).toMatchObject({ strictHogLine: true });
    expect(parseShotLog(formatShotLog([game])).games).toMatchObject([facts]);
  });

  test("gives each position, the last one thrown again, with the calls and the points", () => {
    const [game] = parseShotLog(text).games;
    expect(game).toMatchObject({
      names: { red: "Ash" },
      scheduledEnds: 2,
      noTick: false,
      skill: "machine",
    });
    expect(game.ends).toMatchObject(played.ends.map(({ hammer, points }) => ({ hammer, points })));
    expect(Math.max(...errorsOf(game, played))).toBeLessThan(1e-6);
    expect(shotsOf(game)[20].called.angle).toBeCloseTo(shotsOf(played)[20].called.angle, 9);
  });

  test("is refused, with the line, where the hammer changes within an end", () => {
    const lines = text.split("\n");
    const changed = lines.with(6, lines[6].replace('"hammer":"team1"', '"hammer":"team0"'));
    expect(() => parseShotLog(changed.join("\n"))).toThrow("line 7: the hammer passes from yellow");
    const over = lines.slice(0, 7).with(6, lines[6].replace('"hammer":"team1"', '"hammer":null'));
    expect(shotsOf(parseShotLog(over.join("\n")).games[0])).toHaveLength(2);
  });

  test("is read as far as it goes when cut off, and as two games when doubled", () => {
    const cut = parseShotLog(text.slice(0, -30));
    expect([shotsOf(cut.games[0]).length, codesOf(cut)]).toEqual([31, ["cut-off", "unfinished"]]);
    expect(parseShotLog(text + text).games).toHaveLength(2);
  });
});

test("a doubles guard that is measured a little off its mark was not struck by the first draw", () => {
  const log = "shot,x_m,y_m,team\n1,0,0.46,Y\n1,0,-3.41,R\n1,0.03,-0.09,R";
  const [end] = parseShotLog(log, { format: "doubles" }).games[0].ends;
  expect(end.placed.map(({ y }) => y)).toEqual([0.46, -3.41]);
  expect(end.shots[0].stones.map(({ y }) => y)).toEqual([0.46, -3.41, -0.09]);
});

describe("tables that others made from results books", () => {
  const RADII = `end_number,shot_number,team_code,player_name,shot_type,team1_stone1_x,team1_stone1_y,team2_stone1_x,team2_stone1_y
1,1,ASH,ALDER A,Front,,,0,1.5
1,2,BIR,BEECH B,Front,-0.5,2,0,1.5`;

  test("one in radii of the house is known by its headings and guards, and says so", () => {
    const { games, warnings } = parseShotLog(RADII);
    expect(games[0].ends[0].shots[1]).toMatchObject({
      player: "BEECH B",
      stones: [
        { y: expect.closeTo(-2.74) },
        { x: expect.closeTo(-0.914), y: expect.closeTo(-3.66) },
      ],
    });
    expect(warnings).toMatchObject([
      { code: "unit-assumed", message: expect.stringContaining("radii") },
    ]);
    const inMetres = RADII.replaceAll("1.5", "-3").replace(",2,0,", ",-4,0,");
    expect(parseShotLog(inMetres).games[0].ends[0].shots[0].stones).toMatchObject([{ y: -3 }]);
  });

  test("a handle is a turn, and a guard that the first throw moved stood where it does all game", () => {
    const table = `EndID,ShotID,Handle,stone_1_x,stone_1_y,stone_2_x,stone_2_y,stone_3_x,stone_3_y,stone_4_x,stone_4_y
1,7,0,750,2200,750,900,750,650,0,0
2,7,1,750,2200,750,900,750,650,0,0
3,7,0,790,1850,700,2260,750,650,0,0`;
    const [{ ends }] = parseShotLog(table, { format: "doubles" }).games;
    expect(ends.map(({ shots }) => shots[0].turn)).toEqual(["cw", "ccw", "cw"]);
    expect(ends[2].placed[1]).toMatchObject({ x: 0, y: expect.closeTo(-4.26, 1) });
  });
});

test.each([
  ["2017-11-20", "", { date: "2017-11-20", noTick: false, rules: { guardStones: 4 } }],
  ["2017-11-20", "5", { rules: { guardStones: 5 } }],
  [
    "01/02/2017",
    "",
    { warnings: expect.arrayContaining([expect.objectContaining({ code: "no-date" })]) },
  ],
])("the date %s sets the guard rules that a table does not (%s)", (date, stones, expected) => {
  const table = `shot,x_m,y_m,team,date,guard_stones\n1,0,-3,R,${date},${stones}`;
  expect(parseShotLog(table).games[0]).toMatchObject(expected);
});

test("only the game that is asked for has its stones followed", () => {
  const table = "game,shot,x_m,y_m,team\nSemi,1,0,0,R\nFinal,1,0,-3,R";
  for (const game of [2, "final"])
    expect(parseShotLog(table, { game }).games).toMatchObject([
      { title: "Semi", ends: [] },
      { title: "Final", ends: [{ number: 1 }] },
    ]);
});

test("a game says whether its score was counted from the stones", () => {
  const gameOf = (header, cells) => {
    const rows = Array.from({ length: 16 }, (_, at) => `${at + 1},0,0,red${cells}`);
    return parseShotLog([`shot,x_m,y_m,team${header}`, ...rows].join("\n")).games[0];
  };
  expect(gameOf("", "")).toMatchObject({ isScoreFromStones: true, ends: [{ points: [1, 0] }] });
  expect(gameOf(",red_points,yellow_points", ",2,0").isScoreFromStones).toBeUndefined();
});
