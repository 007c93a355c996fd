import { describe, expect, test } from "vitest";
import { parseLineScores } from "../../index";

const read = (text, options) => parseLineScores(text.replaceAll("|", "\n"), options);

describe("a row of the hammer", () => {
  const PASTED = "Elm Park 0 2 0 1 3|Oak 1 0 1 0 2";
  const SAVED = "Team,1,2,3,4,Total|Elm Park,0,2,0,1,3|Oak,1,0,1,0,2";

  test.each([
    `${PASTED}|Hammer Oak Elm Park Oak Elm Park`,
    `${PASTED}|Hammer: Oak`,
    `${PASTED}|HAMMER o e o e`,
    `${PASTED}|Hammer Y R Y R`,
    `${PASTED}|Hammer 2 1 2 1`,
    `${PASTED}|LSFE yellow`,
    `${SAVED}|Hammer,Oak,Elm Park,Oak,Elm Park,`,
    `${SAVED}|Hammer,Oak,,,Elm,`,
    `${SAVED}|Hammer: Oak,,,,,`,
  ])("gives the first hammer in %s", (text) => {
    const { games, warnings } = read(`${text}|${text}`, { scheduledEnds: 4 });
    expect(games.map(({ firstHammer, title }) => [firstHammer, title])).toEqual([
      ["yellow", undefined],
      ["yellow", undefined],
    ]);
    expect(warnings).toEqual([]);
  });

  test.each([
    [`${SAVED}|Hammer,Oak,Oak,Oak,Elm Park,`, "yellow", "gives yellow the hammer in end 2"],
    [`${SAVED}|Hammer,,Oak,,,`, null, "gives yellow the hammer in end 2"],
    [`${SAVED.replace("Park", "Park*")}|Hammer,Oak`, "red", "gives yellow the hammer in end 1"],
    [`${SAVED}|Hammer,Fir,Oak,Fir,Oak,`, null, '"Fir" is not plainly one of the teams'],
    [`${SAVED.replace("Oak", "Rowan")}|Hammer,R,,,,`, null, '"R" is not plainly one'],
  ])("is checked in %s", (text, firstHammer, message) => {
    const { games, warnings } = read(text);
    expect(games.map((game) => game.firstHammer)).toEqual([firstHammer]);
    expect(warnings).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test("is not a team or a cup whose name starts so", () => {
    const { games } = read(`${PASTED}|Hammer Hill 2 0 0 1 3|Oak 0 1 1 0 2|Hammer Cup|${PASTED}`);
    expect(games.map(({ names, title }) => [names.red, title])).toEqual([
      ["Elm Park", undefined],
      ["Hammer Hill", undefined],
      ["Elm Park", "Hammer Cup"],
    ]);
  });
});

test.each([
  ["Event,Sex,Team,1,2,Total|Cup,M,Elm,2,0,2|,,Oak,0,1,1|,F,Elm,2,0,2|,,Oak,0,1,1", "Cup"],
  ["event,gender,game,end,Elm,Oak|Cup,men,1,1,2,0|Cup,women,1,1,0,1", "Cup"],
  ["Men|Draw 1|Elm 2 0 2|Oak 0 1 1|Women|Draw 1|Elm 2 0 2|Oak 0 1 1", undefined],
  ['{"event":"Cup","gender":"M","ends":[[1,0]]}|{"event":"Cup","game":"Ladies","ends":[]}', "Cup"],
])("%s has the men's game and then the women's", (text, event) => {
  expect(read(text).games.map((game) => [game.event, game.gender])).toEqual([
    [event, "men"],
    [event, "women"],
  ]);
});

test("a gender holds for the draws under it, until a title names doubles", () => {
  const game = "Elm 2 0 2|Oak 0 1 1";
  const { games } = read(`Women|Draw 1|${game}|Draw 2|${game}|Mixed doubles|${game}`);
  expect(games.map(({ gender }) => gender)).toEqual(["women", "women", undefined]);
});

describe("a results page", () => {
  const FINAL = "Final|Elm * 2 0 1 0 3|Oak 0 1 0 1 2";
  const DRAW = "Draw 1|Elm 0 0 1 0 1|Oak * 1 1 0 1 3";
  const eventsIn = (text) => read(text).games.map(({ event }) => event);

  test.each([
    ["Elm World Curling Championships 2004", "Elm World Curling Championships 2004"],
    ["2018–19 Curling World Cup – First Leg", "2018–19 Curling World Cup"],
    ["Draw 2, 2024 Brier", "2024 Brier"],
    ["Consolation Cup", undefined],
    ["Championship round 2024", undefined],
    ["Monday League 4 March 2024", undefined],
  ])("titled %s is of the event %s", (title, event) => {
    expect(eventsIn(`${title}|Print|${DRAW}|${FINAL}`)).toEqual([event, event]);
  });

  test("is of the event that it names first, until another's title stands over a game", () => {
    const top = "2024 Elm Open|Qualified by|2023 Oak Cup|Teams|Results";
    const aside = "See also|2022 Fir Cup|Teams|Results|Print";
    expect(eventsIn(`${top}|${DRAW}|${aside}|${FINAL}|2025 Elm Open|${DRAW}`)).toEqual([
      "2024 Elm Open",
      "2024 Elm Open",
      "2025 Elm Open",
    ]);
  });

  test("gives the final at its top once, under the headings of its place", () => {
    const { games, warnings } = read(`${FINAL}|Men|${DRAW}|${FINAL}`, { scheduledEnds: 4 });
    expect(games.map(({ title, gender }) => [title, gender])).toEqual([
      ["Draw 1", "men"],
      ["Final", "men"],
    ]);
    expect(warnings).toMatchObject([{ code: "repeated-game", line: 2 }]);
  });

  test("keeps a men's and a women's final with the same score", () => {
    expect(read(`Men|${FINAL}|Women|${FINAL}`).games).toHaveLength(2);
  });
});
