import { expect, test } from "vitest";
import { nextThrowIn, parseStones } from "../index";

const EMPTY = new Array(8).fill(null);
const STATE = parseStones(
  JSON.stringify({
    end: 1,
    shot: 5,
    hammer: "team1",
    stones: { team0: EMPTY, team1: EMPTY },
    scores: { team0: [2, null, null], team1: [0, null, null] },
  }),
);

test("a Digital Curling state gives the turn, the score, its rules and a machine's skill", () => {
  expect(nextThrowIn(STATE)).toMatchObject({
    team: "yellow",
    stonesLeft: 11,
    skill: "machine",
    noTick: false,
    rules: { strictHogLine: true },
    game: { lead: -2, endsLeft: 2 },
  });
  expect(STATE.shooterNumbers.yellow).toBe(11);
});

test("the lead is that of the team that is said to throw", () => {
  expect(nextThrowIn(STATE, { team: "red" }).game).toEqual({ lead: 2, endsLeft: 2 });
});

test("bare stones are for an elite red team, and give no turn or score", () => {
  expect(nextThrowIn(parseStones("0,0,Y"))).toEqual({ team: "red", skill: "elite" });
});
