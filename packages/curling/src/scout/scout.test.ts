import { describe, expect, test } from "vitest";
import { playedGame } from "../../test/logs";
import { quickReview } from "../../test/reviews";
import {
  describeScouting,
  formatScouting,
  parseLineScores,
  renderScouting,
  renderScoutingPages,
  Scout,
  scoutGame,
} from "../index";

const ELM_OAK = "Elm * 0 2 0 0 1 0 3 X 6|Oak 0 0 1 1 0 1 0 X 3";
const OAK_ELM = "Oak 0 0 1 1 0 1 0 X 3|Elm * 0 2 0 0 1 0 3 X 6";
const FIR_ELM = "Fir * 1 0 2 0 0 0 1 0 1 5|Elm 0 1 0 0 2 0 0 1 0 4";

/** Each file is a text of line scores, or a log. */
function scouted(files, options) {
  const scout = new Scout(options);
  for (const [at, file] of files.entries()) {
    if (typeof file !== "string") scout.addLog(file, `file ${at + 1}`);
    else
      for (const game of parseLineScores(file.replaceAll("|", "\n")).games)
        scout.addScore(game, `file ${at + 1}`);
  }
  return scout.report();
}

const teamsIn = ({ events }) => events.flatMap(({ teams }) => teams);
const codesIn = (list) => list.map(({ code }) => code);

/** A log of these ends, as `[hammer, red's points less yellow's]`, with a few stones thrown in each. */
function logOf(ends, { players = [], offset = 0, ...rest } = {}) {
  return {
    format: "team",
    scheduledEnds: 8,
    ...rest,
    ends: ends.map(([hammer, net], at) => ({
      number: at + 1,
      hammer,
      placed: [],
      points: [Math.max(net, 0), Math.max(-net, 0)],
      shots: [1, 2].map((number) => {
        const team = (number === 2) === (hammer === "red") ? "red" : "yellow";
        const stones = [
          ...new Array(number - 1).fill(null),
          { x: 0, y: offset - at / 4 - 1, team },
        ];
        return { number, team, stones, player: team === "red" ? players[0] : undefined };
      }),
    })),
  };
}

const [R, Y] = ["red", "yellow"];
const ELM_OAK_ENDS = [
  [R, 0],
  [R, 2],
  [Y, -1],
  [R, -1],
  [R, 1],
  [Y, -1],
  [R, 3],
];
const names = { red: "Elm", yellow: "Oak" };

describe("a team's figures", () => {
  test("are counted from its side of each game", () => {
    const report = scouted([`${ELM_OAK}|${FIR_ELM}`], { team: " ELM" });
    // With the hammer Elm made 0 2 -1 1 3 and then 1 0 2 1; without it, -1 -1 and then -1 -2 0 -1 -1.
    expect(teamsIn(report)).toMatchObject([
      {
        name: "Elm",
        record: { games: 2, won: 1, lost: 1, tied: 0, undecided: 0 },
        points: { for: 10, against: 8, ends: 16 },
        withHammer: { ends: 9, for: 10, against: 1, blanks: 2 },
        withoutHammer: { ends: 7, for: 0, against: 7, blanks: 1 },
        efficiencies: {
          hammer: { count: 3, of: 7 },
          force: { count: 5, of: 6 },
          steal: { count: 0, of: 7 },
          stealDefense: { count: 1, of: 9 },
        },
        firstEnd: { withHammer: { won: 1, lost: 0 }, withoutHammer: { won: 0, lost: 1 } },
        lastEnd: { withHammer: { won: 1, lost: 0 }, withoutHammer: { won: 0, lost: 1 } },
        shots: null,
      },
    ]);
    expect(report.events[0].field.efficiencies.hammer).toMatchObject({ count: 4, of: 13 });
  });

  test("leave out the ends whose hammer is not known, and say so", () => {
    const report = scouted([ELM_OAK.replace("*", "")], { team: "Elm" });
    expect(teamsIn(report)).toMatchObject([
      {
        points: { for: 6 },
        withHammer: { ends: 3, for: 4 },
        firstEnd: { withHammer: { games: 0 } },
      },
    ]);
    expect(codesIn(report.warnings)).toEqual(["no-hammer"]);
  });

  test("take no missing end of a log for a blank, nor guess that game's result", () => {
    const log = logOf(ELM_OAK_ENDS, { names });
    const report = scouted([{ ...log, ends: log.ends.toSpliced(1, 1) }], { team: "Elm" });
    expect(teamsIn(report)).toMatchObject([
      { record: { undecided: 1 }, withHammer: { ends: 4, blanks: 1 } },
    ]);
    const whole = scouted([log], { team: "Elm" });
    expect(teamsIn(whole)[0].record.won).toBe(1);
    expect(codesIn(whole.warnings)).toEqual(["conceded-assumed"]);
  });

  test.each([
    ["Elk", "did you mean Elm?"],
    ["Sycamore", "expected Elm or Oak"],
  ])("are refused for %s", (team, message) =>
    expect(() => scouted([ELM_OAK], { team })).toThrow(message),
  );
});

describe("a game given twice", () => {
  test.each([
    ["in one file", [`${ELM_OAK}|${OAK_ELM}`]],
    ["in two files", [ELM_OAK, `Final|${OAK_ELM}`]],
    ["first with no hammer", [ELM_OAK.replace("*", ""), ELM_OAK]],
    ["first with no names", [`Final|${ELM_OAK.replace(/Elm|Oak/g, "")}`, `Final|${OAK_ELM}`]],
    ["as two logs", [logOf(ELM_OAK_ENDS, { names }), logOf(ELM_OAK_ENDS, { offset: 0.03 })]],
  ])("%s counts once", (_, files) => {
    const report = scouted(files, { team: "Elm" });
    expect([report.games, codesIn(report.leftOut)]).toEqual([1, ["copy"]]);
    expect(teamsIn(report)[0].firstEnd.withHammer.won).toBe(1);
  });

  test.each([
    ["by its teams", { names }],
    ["by its ends", {}],
    ["by its title", { title: "Final", names: { red: "ELM Park", yellow: "OAK Hill" } }],
  ])("as a log is joined %s to its line score, whose points stand", (_, labels) => {
    const log = logOf(ELM_OAK_ENDS.with(6, [R, 2]), { ...labels, players: ["Ann Ash"] });
    const report = scouted([`Final|${OAK_ELM}`, log], { team: "Elm" });
    expect([report.games, codesIn(report.warnings)]).toEqual([1, ["joined", "points-differ"]]);
    expect(teamsIn(report)).toMatchObject([
      { points: { for: 6 }, players: [{ name: "Ann Ash", thrown: 7, gained: { shots: 7 } }] },
    ]);
  });

  test.each([
    ["under other titles in one file", [`Draw 1|${ELM_OAK}|Final|${ELM_OAK}`]],
    ["by the men and by the women", [`Men|${ELM_OAK}`, `Women|${ELM_OAK}`]],
    ["by the other team", [ELM_OAK, ELM_OAK.replace(/Elm(.*)Oak/, "Oak$1Elm")]],
    ["by other teams", [ELM_OAK, ELM_OAK.replace("Oak", "Yew")]],
    ["with other stones", [logOf(ELM_OAK_ENDS), logOf(ELM_OAK_ENDS, { offset: 0.5 })]],
  ])("is not the same score made %s", (_, files) => expect(scouted(files).games).toBe(2));

  test.each([
    [[`Final|${ELM_OAK}`, `Final|${ELM_OAK.replace("3 X 6", "2 X 5")}`]],
    [[ELM_OAK, logOf(ELM_OAK_ENDS.with(6, [R, 2]).with(1, [R, 1]), { names })]],
    [[ELM_OAK, logOf(ELM_OAK_ENDS, { names: { red: "ELP", yellow: "OAH" } })]],
  ])("is told of where that is in doubt", (files) => {
    const report = scouted(files);
    expect([report.games, codesIn(report.warnings)[0]]).toEqual([2, "may-be-copy"]);
  });
});

describe("teams of one name", () => {
  const game = (event, points) =>
    JSON.stringify({ event, names, firstHammer: "red", scheduledEnds: 1, ends: [[points, 0]] });
  const FILE = [game("Cup Men", 1), game("Cup Women", 2), game("Open Men", 3)].join("|");
  const scores = (report) => teamsIn(report).map(({ points }) => points.for);

  test("are kept apart by event, and always by gender", () => {
    expect(scores(scouted([FILE], { team: "Elm" }))).toEqual([1, 2, 3]);
    expect(scores(scouted([FILE], { team: "Elm", acrossEvents: true }))).toEqual([4, 2]);
  });

  test("are told apart by their players where nothing else does", () => {
    const logs = ["Ann Ash", "Bob Birch", "ANN ASH"].map((player, offset) =>
      logOf(ELM_OAK_ENDS, { names, players: [player], offset }),
    );
    expect(teamsIn(scouted(logs, { team: "Elm" }))).toMatchObject([
      { name: "Elm (Ann Ash)", record: { games: 2 }, players: [{ games: 2, thrown: 14 }] },
      { name: "Elm (Bob Birch)", record: { games: 1 } },
    ]);
  });

  test("are counted together only with a warning, where no file says more", () => {
    expect(codesIn(scouted([ELM_OAK, FIR_ELM]).warnings)).toEqual(["no-event", "no-gender"]);
  });

  test("take the event of a log that has another game of their file", () => {
    const log = logOf(ELM_OAK_ENDS, { names, event: "Cup Women" });
    const report = scouted([`${ELM_OAK}|${FIR_ELM}`, log], { team: "Elm" });
    expect(report.events).toMatchObject([{ name: "Cup Women", gender: "women", games: 2 }]);
  });
});

describe("a player", () => {
  const CALLS = [
    ["Draw", "cw", 100],
    ["draw", "ccw", 50],
    ["Guard", "cw", 75],
    ["Take-out", "cw", 0],
    ["Through", "cw", 100],
    ["Draw", "cw", undefined],
    ["Double Take-out", undefined, 25],
  ];
  const plain = logOf(ELM_OAK_ENDS, { names, players: ["Ann Ash"] });
  const ends = plain.ends.map((end, at) => {
    const [task, turn, grade] = CALLS[at];
    return { ...end, shots: end.shots.map((shot) => ({ ...shot, task, turn, grade })) };
  });
  const report = scouted([{ ...plain, ends }], { team: "Elm" });

  test("has the mean grade, without throw-throughs and shots that have none", () => {
    expect(teamsIn(report)[0].players).toMatchObject([
      {
        position: "lead",
        thrown: 7,
        percentage: { shots: 5, percent: 50 },
        cw: { shots: 3, percent: 175 / 3 },
        ccw: { shots: 1, percent: 50 },
        draws: { percentage: { shots: 3, percent: 75 } },
        takeOuts: { percentage: { shots: 2, percent: 12.5 } },
        tasks: [
          { task: "Draw", thrown: 3, percentage: { percent: 75 }, cw: { percent: 100 } },
          { task: "Guard" },
          { task: "Take-out" },
          { task: "Double Take-out" },
          { task: "Through", percentage: { shots: 0, percent: null } },
        ],
        gained: { interval: null },
      },
    ]);
  });

  test("has each rate with its count, in words and in CSV", () => {
    const { table } = describeScouting(report).find(({ topic }) => topic === "turns");
    expect(table).toContainEqual([
      "Ann Ash",
      "58% (3)",
      "50% (1)",
      "75% (3)",
      "88% (2)",
      "50% (1)",
      "13% (2)",
      "0% (1)",
    ]);
    const [head, ...rows] = formatScouting(report)
      .split("\n")
      .map((row) => row.split(","));
    const cells = rows.map((row) => Object.fromEntries(row.map((cell, at) => [head[at], cell])));
    expect(cells[0]).toMatchObject({ row: "team", won: "1", hammer_count: "2", hammer_of: "4" });
    expect(cells.find(({ row }) => row === "player task")).toMatchObject({
      player: "Ann Ash",
      task: "Draw",
      graded_shots: "2",
      graded_percent: "75",
    });
  });

  test("gains what the review gives, with Student's interval", () => {
    const played = playedGame({ format: "doubles", ends: 2 });
    const ends = played.ends.map((end) => ({
      ...end,
      shots: end.shots.map(({ called: _, ...shot }) => shot),
    }));
    const unplanned = { ...played, ends };
    const gains = quickReview(unplanned).shots.flatMap(({ team, gain }) =>
      team === "red" ? gain.expectedPoints : [],
    );
    const sum = (values) => values.reduce((all, value) => all + value);
    const reach =
      2.262 * Math.sqrt((10 * sum(gains.map((gain) => (gain - sum(gains) / 10) ** 2))) / 9);
    // It may cross to a worker and back as JSON.
    const judged = JSON.parse(JSON.stringify(scoutGame(unplanned)));
    expect(teamsIn(scouted([judged], { team: "red" }))[0].shots.gained).toEqual({
      shots: 10,
      total: expect.closeTo(sum(gains), 9),
      interval: [expect.closeTo(sum(gains) - reach, 2), expect.closeTo(sum(gains) + reach, 2)],
    });
  });
});

test("two logs with the same stones are two games where one file numbers them", () => {
  const scout = new Scout();
  for (const title of ["1", "2", "2"]) scout.addLog(logOf(ELM_OAK_ENDS, { title }), "a.csv");
  expect(scout.report()).toMatchObject({ games: 2, leftOut: [{ title: "2", code: "copy" }] });
});

test("what cannot be counted is listed", () => {
  const scout = new Scout();
  const text = `${ELM_OAK}|Fir 1 0 2|Yew 1 1 2|Ash X X|Box X X`.replaceAll("|", "\n");
  for (const game of parseLineScores(text).games) scout.addScore(game, "a.txt");
  scout.reject("b.png", "this is a picture");
  expect(describeScouting(scout.report()).at(-1).lines).toEqual([
    expect.stringMatching(/^Left out a.txt, line 3: end 1 has both teams scoring/),
    "Left out a.txt, line 5: it has no ends and no result.",
    "Left out b.png: this is a picture.",
  ]);
});

test("a line score may not come after a log", () => {
  expect(() => scouted([logOf(ELM_OAK_ENDS), ELM_OAK])).toThrow("add the line scores first");
});

test("a long report has pages of one size, with every team on them and its name as text", () => {
  const games = Array.from({ length: 40 }, (_, at) => ELM_OAK.replace("Oak", `<Oak${at}>`));
  const report = scouted([games.join("|")]);
  const pages = renderScoutingPages(report, { paper: "letter" });
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(page).toContain('width="816" height="1056"');
  for (const picture of [pages.join(""), renderScouting(report)])
    expect(picture.match(/>&lt;Oak\d+&gt;</g)).toHaveLength(80);
});

test("a game that is given twice is of the competition that either copy names", () => {
  const { events } = scouted([ELM_OAK, `2024 Elm Open|Men|Final|${ELM_OAK}|Draw 1|${FIR_ELM}`]);
  expect(events).toMatchObject([{ name: "2024 Elm Open", gender: "men", games: 2 }]);
});

test("a log joins its line score, though the two title an event's games differently", () => {
  const log = logOf(ELM_OAK_ENDS, {
    event: "2024 Elm Open",
    title: "Elm v Oak, Session 1",
    names: { red: "Elm", yellow: "Oak" },
  });
  const report = scouted([`2024 Elm Open|Draw 1|${ELM_OAK}`, log]);
  expect(report).toMatchObject({ games: 1, loggedGames: 1 });
});

test("the report says what it is made from", () => {
  const [summary] = describeScouting(scouted([FIR_ELM, logOf(ELM_OAK_ENDS)]));
  expect(summary.lines[0]).toBe("From 2 games, 1 of them with shot data.");
});
