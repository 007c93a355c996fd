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

test("each option overrides its own part of the position", () => {
  const options = { team: "red", skill: "club", endsLeft: 1, rules: { guardStones: 4 } };
  expect(nextThrowIn(STATE, options)).toMatchObject({
    skill: "club",
    rules: { guardStones: 4, strictHogLine: true },
    game: { lead: 2, endsLeft: 1 },
  });
});

test("bare stones are an elite team's last, for points, and half a score is refused", () => {
  const position = parseStones("0,0,Y");
  expect(nextThrowIn(position)).toMatchObject({ stonesLeft: 1, skill: "elite", game: undefined });
  expect(() => nextThrowIn(position, { lead: 1 })).toThrow("both the lead and the ends left");
});
