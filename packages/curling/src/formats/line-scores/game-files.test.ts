import { describe, expect, test } from "vitest";
import { parseLineScores, renderScoreboard, scoreGame } from "../../index";

function read(text, options) {
  const { games, warnings } = parseLineScores(text, options);
  const codes = warnings.map(({ code }) => code);
  return { ...games[0], ...scoreGame(games[0]), games, codes, warnings };
}

function event(state, [ash, birch], [ashResult, birchResult] = [], name = "League") {
  const position = (team_id, end_scores, result) => ({
    team_id,
    end_scores,
    result,
    first_hammer: team_id === 1,
  });
  const game_positions = [position(1, ash, ashResult), position(2, birch, birchResult)];
  const teams = [
    { id: 1, name: "Ash" },
    { id: 2, name: "Birch" },
  ];
  return JSON.stringify({
    name,
    number_of_ends: 4,
    teams,
    stages: [{ games: [{ state, game_positions }] }],
  });
}

describe("curling.io", () => {
  const LEVEL = [
    [1, 0, 2, 0],
    [0, 2, 0, 1],
  ];

  test.each([
    ["lost", "won"],
    ["conceded", null],
    ["time_ran_out", "won"],
  ])("a leader whose result is %s has lost, with a warning", (...results) => {
    expect(
      read(
        event(
          "complete",
          [
            [3, 0],
            [0, 1],
          ],
          results,
        ),
      ),
    ).toMatchObject({
      winner: "yellow",
      codes: ["result-disagrees"],
      summary: "Birch beat Ash, though it trailed 1–3 after 2 ends.",
    });
  });

  test("a level game can be won on a tie-break", () => {
    expect(read(event("complete", LEVEL, ["lost", "won"]))).toMatchObject({
      winner: "yellow",
      codes: [],
    });
  });

  test.each([[["tied", "tied"]], [[]]])("a complete, level game is a tie, given %j", (results) => {
    expect(read(event("complete", LEVEL, results))).toMatchObject({
      winner: null,
      isOver: true,
      nextHammer: null,
      summary: "Ash and Birch finished in a tie, 3–3 after 4 ends.",
    });
    expect(read(event("active", LEVEL)).isOver).toBe(false);
  });

  test.each([
    ["Coupe de double mixte", "doubles"],
    ["Mixed-Doppel Cup", "doubles"],
    ["Double Knockout Bonspiel", "team"],
  ])("%s is of the format %s", (name, format) => {
    expect(read(event("active", LEVEL, [], name)).format).toBe(format);
  });

  test("a live game's last 0–0 leaves the hammer open in doubles, where a blank moves it", () => {
    const live = (name) =>
      read(
        event(
          "active",
          [
            [2, 0],
            [0, 0],
          ],
          [],
          name,
        ),
      );
    expect(live("Doubles").nextHammer).toBe(null);
    expect(live("Doubles").warnings[0].message).toMatch(/blank or the end in play.*next hammer/);
    expect(live("League").nextHammer).toBe("yellow");
  });
});

describe("a row for each end", () => {
  test.each([
    "end,red,yellow\n1,1,0\n2,0,3\n3,2,0",
    "Final\nYellow;End;Red\n3;2;\n0;1;1\n0;3;2\n3;Total;3",
    "End\tAsh\tBirch\n1\t1\t0\n2\t0\t3\n3\t2\t0",
  ])("%j is one game", (text) => {
    const { games, ends } = read(text);
    expect([games.length, ends]).toEqual([
      1,
      [
        [1, 0],
        [0, 3],
        [2, 0],
      ],
    ]);
  });

  test("a title or a team with the word in its name is no header", () => {
    expect(read("West End Cup\nEast End 1 0 2 0 3\nOak 0 1 0 1 2").names.red).toBe("East End");
    expect(read("West End Cup\nElm 1 0 2 0 3\nOak 0 1 0 1 2").totals).toEqual({
      red: 3,
      yellow: 2,
    });
  });

  const HEADER =
    "match_id,end_number,team1_code,team2_code,team1_score_this_end,team2_score_this_end,team1_score_after,team2_score_after,hammer_team_code\n";

  test("names, the hammer and running totals are read, game by game", () => {
    const { games } = read(
      `${HEADER}1,1,ELM,OAK,0,1,0,1,OAK\n2,1,FIR,YEW,2,0,2,0,FIR\n1,2,ELM,OAK,0,1,0,2,ELM`,
    );
    expect(games).toMatchObject([
      {
        names: { red: "ELM", yellow: "OAK" },
        firstHammer: "yellow",
        ends: [
          [0, 1],
          [0, 1],
        ],
      },
      { names: { red: "FIR", yellow: "YEW" }, firstHammer: "red", ends: [[2, 0]] },
    ]);
  });

  test("a hammer against the rules is pointed out", () => {
    expect(read(`${HEADER}1,1,A,B,0,1,0,1,B\n1,2,A,B,0,1,0,2,B`).codes).toContain("hammer-in-file");
  });

  test.each([
    ["end,red,yellow\n1,1,0\n3,0,1", "end 2 has no row"],
    ["end,red,yellow\n1,1,0\n1,0,1", "line 3: end 1 comes twice"],
    [`${HEADER}1,1,A,B,0,1,0,2,B`, "total of 2"],
  ])("%j is refused", (text, message) => expect(() => read(text)).toThrow(message));
});

describe("marks", () => {
  test.each(["{{X}}", "{{Hammer}}", "[[File:Hammer-icon.png|15px]]"])(
    "a Curlingbox with %s",
    (mark) => {
      const box = `Intro\n{{Curlingbox8\n|sheet=C\n|team1={{flagicon|SCO}} [[Elm Park (club)|Elm]]\n|1|0|0|2|0|0|0|X| |3\n|team2=''{{NOR}}'' ${mark}\n|0|2|1|0|0|3|1|X| |''7''\n}}`;
      expect(read(box)).toMatchObject({
        names: { red: "Elm", yellow: "NOR" },
        scheduledEnds: 8,
        firstHammer: "yellow",
        totals: { red: 3, yellow: 7 },
        line: 2,
      });
    },
  );

  test("a picture's alternative text marks the hammer, and is no part of the name", () => {
    expect(
      read("Sheet\t1\t2\t3\t4\tFinal\nElm\t0\t1\t0\t0\t1\nOak (has hammer)\t1\t0\t2\t0\t3"),
    ).toMatchObject({
      names: { yellow: "Oak" },
      firstHammer: "yellow",
    });
  });

  const marked = (cell) => `Team 1 2 3 4 Total\nElm * 1 0 ${cell} 0 4\nOak 0 1 0 1 2`;

  test.each(["3P", "3pp", "3(PP)", "P3"])("%s is a power play, and so doubles", (cell) => {
    expect(read(marked(cell))).toMatchObject({ format: "doubles", powerPlayEnds: [3] });
  });

  test("a star is a power play in doubles, and a warning otherwise", () => {
    expect(read(marked("3*"), { format: "doubles" }).powerPlayEnds).toEqual([3]);
    expect(read(marked("3*")).codes).toEqual(["star-ignored"]);
  });
});

describe("a club's board", () => {
  const ENDS = [
    [1, 0],
    [0, 0],
    [0, 3],
    [2, 0],
  ];

  test.each([
    ["Elm\t1\t\t4\t\nPoints\t1\t2\t3\t4\nOak\t\t\t3\t", ENDS],
    ["League night\nElm     1     4\nScore   1  2  3  4\nOak           3", ENDS],
    ["Elm,1,,4,,2\n,1,2,3,4,Blank\nOak,,,3,,5", [...ENDS, [0, 0]]],
  ])("%j is read", (text, ends) => {
    expect(read(text)).toMatchObject({ names: { red: "Elm", yellow: "Oak" }, ends });
  });

  test.each([
    ["Elm\t4\t\t1\nPoints\t1\t2\t3\nOak\t\t3\t", 'line 1: the card "1" is out of place'],
    ["Elm 1 4\nPoints 1 2 3\nOak 3", "line the rows up"],
  ])("%j is refused", (text, message) => expect(() => read(text)).toThrow(message));

  test("is drawn with each end at its running total, and blanks apart", () => {
    const svg = renderScoreboard(
      { format: "team", scheduledEnds: 8, ends: ENDS },
      { board: "club" },
    );
    const xsOf = (text) =>
      [...svg.matchAll(/<text([^>]*bold[^>]*)>([^<]*)/g)]
        .filter((found) => found[2] === text)
        .map(([, attributes]) => / x="([\d.]+)"/.exec(attributes)[1]);
    const [[point3, card3], [, card4], [, card2], [blank]] = ["3", "4", "2", "Blank"].map(xsOf);
    expect([card3, card4, card2]).toEqual([point3, point3, blank]);
  });
});
