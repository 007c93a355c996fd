import { describe, expect, test } from "vitest";
import { wastedLastStone } from "../../test/logs";
import { red, yellow } from "../../test/positions";
import { quickReview } from "../../test/reviews";
import {
  aim,
  describeTotals,
  describeTurningPoints,
  forecastEnd,
  parseShotLog,
  renderReview,
  renderReviewedEnd,
  reviewGame,
} from "../index";

const LYING = [red(1.5, 0)];
const DRAW = aim({ x: 0, y: 0 }, { team: "yellow" });
const THROUGH = { ...DRAW, speed: 3, angle: 0 };

const missed = reviewGame(wastedLastStone(DRAW));

describe("a last stone that is thrown away", () => {
  test("costs all that the position was worth", () => {
    const game = { lead: 0, endsLeft: 1 };
    const { winProbability } = forecastEnd(LYING, {
      hammer: "yellow",
      stonesLeft: 1,
      skill: "elite",
      game,
    });
    expect(missed.shots[1]).toMatchObject({
      position: "fourth",
      name: "out of play",
      task: "draw",
      before: { winProbability },
      after: { expectedPoints: -1, winProbability: 0 },
      gain: { winProbability: -winProbability },
    });
    expect(missed.totals.yellow.gain).toEqual(missed.shots[1].gain);
    expect(missed.positions.at(-1)).toMatchObject({ team: "yellow", position: "fourth", shots: 1 });
  });

  test("is a poor throw if a draw was called, and a poor call if it was meant", () => {
    const faultOf = (called) => quickReview(wastedLastStone(called)).turningPoints[0].fault;
    expect([missed.turningPoints[0].fault, faultOf(THROUGH), faultOf(undefined)]).toEqual([
      "throw",
      "call",
      null,
    ]);
    expect(missed.turningPoints[0].better.winProbability).toBeGreaterThan(0.85);
    expect(describeTurningPoints(missed)[0].heading).toMatch(
      /^End 1, shot 16: <Birch> fell from .+ to 0%$/,
    );
  });

  test("is drawn with its letter and its better call, and names stay text", () => {
    const [overview, sheet] = [renderReview(missed), renderReviewedEnd(missed, 1)];
    for (const svg of [overview, sheet]) expect(svg).toMatch(/>A<.*Best call/s);
    expect(sheet).toContain("Ash steals 1");
    expect(overview + sheet).not.toContain("<Birch>");
    expect(() => renderReviewedEnd(missed, 2)).toThrow("end is 2");
  });
});

test("a log is judged at its own skill, or else at elite, and the same each time", () => {
  expect(quickReview({ ...wastedLastStone(DRAW), skill: "machine" }).skill).toBe("machine");
  expect(reviewGame(wastedLastStone(DRAW), { skill: "elite" })).toEqual(missed);
});

test("the words give each turning point its letter and shot, and each team its players", () => {
  expect(describeTurningPoints(missed)).toMatchObject([{ letter: "A", shotIndex: 1 }]);
  const { headings, rows } = describeTotals(missed);
  const players = ["lead", "second", "third", "fourth"];
  expect(rows.map(({ label }) => label)).toEqual(["Ash", ...players, "<Birch>", ...players]);
  expect(headings).toEqual(["shots", "points", "chance", "by calls", "by throws"]);
  expect(rows[0].figures).toEqual(["0", "0.00", "0.0", "", ""]);
  expect(rows[5].figures.join(" ")).toMatch(/^1 −1\.\d\d −\d\d\.\d \S+ −\d\d\.\d$/);
});

test("a shot after a gap in the log is in no total", () => {
  expect([missed.shots[0].isDoubtful, missed.totals.red.shots]).toEqual([true, 0]);
});

test("the official score overrides the stones, unless it is another game's", () => {
  const game = wastedLastStone();
  const official = (ends) => ({ lineScore: { format: "team", scheduledEnds: 1, ends } });
  expect(quickReview(game, official([[2, 0]])).shots[1].after).toEqual({
    expectedPoints: -2,
    winProbability: 0,
  });
  expect(() => quickReview(game, official([[0, 2]]))).toThrow("check that it is this game's");
});

test("in doubles each shot starts where the last one ended, and two players share five stones", () => {
  const placed = [yellow(0, 0.465), red(0, -3.4)];
  const shots = Array.from({ length: 4 }, (_, at) => ({
    number: at + 1,
    team: at % 2 ? "yellow" : "red",
    stones: [
      ...placed,
      ...[red(0, 0.15), yellow(0, -0.16), red(0.1, -0.5), yellow(-0.2, -0.6)].slice(0, at + 1),
    ],
  }));
  const review = quickReview({
    format: "doubles",
    scheduledEnds: 8,
    ends: [{ number: 1, hammer: "yellow", placed, shots }],
  });
  expect(review.shots.map(({ position }) => position)).toEqual([
    "first and last",
    "first and last",
    "middle",
    "middle",
  ]);
  expect(review.shots[0].name).toBe("freeze");
  for (const [at, { before }] of review.shots.slice(1).entries())
    expect(before.winProbability + review.shots[at].after.winProbability).toBeCloseTo(1, 9);
});

test.each([
  [0, "throw"],
  [2, null],
  [4, "call"],
])("a costly shot graded %d of 4 is put down to: %s", (grade, fault) => {
  const log = `shot,x_m,y_m,team,grade\n15,1.5,0,R,3\n16,1.5,0,R,${grade}`;
  const [game] = parseShotLog(log, { scheduledEnds: 1 }).games;
  expect(quickReview(game).turningPoints).toMatchObject([{ grade: 25 * grade, fault }]);
});

test("players are named, and a percentage leaves out throw-throughs and shots with no grade", () => {
  const calls = [
    "Ann,Draw,75",
    "Bob,Draw,",
    "Ann,Through,0",
    "Bob,Guard,50",
    "Ann,Draw,100",
    "Cy,Draw,25",
  ];
  const rows = calls.map((call, at) => `${at + 1},,,,Y,${call}`);
  const [game] = parseShotLog(
    ["shot,x_m,y_m,team,hammer,player,task,grade", ...rows].join("\n"),
  ).games;
  const review = quickReview(game);
  expect(review.shots[5]).toMatchObject({ player: "Cy", grade: 25 });
  expect(review.players).toMatchObject([
    { team: "red", player: "Ann", position: "lead", shots: 3, percentage: 87.5 },
    { team: "yellow", player: "Bob", position: "lead", shots: 2, percentage: 50 },
    { team: "yellow", player: "Cy", position: "second", shots: 1, percentage: 25 },
  ]);
  expect(renderReview(review)).toMatch(/Ann, lead.*88%/);
  expect(renderReviewedEnd(review, 1)).toContain(">Cy<");
});
