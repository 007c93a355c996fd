import { testSeed } from "@games/internal/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/helpers";
import {
  checkSheet,
  formatSheet,
  handicapForScore,
  InputError,
  parseResults,
  summarizeSheet,
} from "../../index";

const OUTDOOR = `Lakeside Shoot,,,,,,,,
,,,,,,,After 72 Arrows,
Recurve - Men,,,,,,,,
Pos.,Athlete,Country,70m-1,70m-2,,Total,10+X,X
1,3- 016D ASH Tom,Lakeside,316/ 1,313/ 1,,629,17,4
1/2,Result List,,,,,,,
Lakeside Shoot,,,,,,,,
Recurve - Men Continue,,,,,,,,
Pos.,Athlete,Country,70m-1,70m-2,,Total,10+X,X
2,1- 005A BIRCH Ian,Lakeside,296/ 4,272/11,,568,8,2
,2- 001B CEDAR Max,Lakeside,,,,DNS,,
,,,,,,,After 144 Arrows,
Recurve - Women,,,,,,,,
,,,70m,60m,Tot.,,,
Pos.,Athlete,Country,,,,Total,10+X,X
,,,50m,30m,Tot.,,,
,,,308/ 1,322/ 1,630,,,
1,2- 013D ELM Ann,Lakeside,,,,"1,271",43,10
,,,311/ 1,330/ 1,641,,,
`;

const only = (text) => {
  const { lines, warnings } = parseResults(text);
  expect([lines.length, warnings]).toEqual([1, []]);
  return lines[0];
};

describe("parseResults", () => {
  test("reads past titles, page breaks and repeated headers, and joins a line of three rows", () => {
    const men = { heading: "Recurve - Men", round: "wa720-70" };
    expect(parseResults(OUTDOOR)).toEqual({
      lines: [
        {
          line: 5,
          name: "ASH Tom",
          ...men,
          score: 629,
          subtotals: [316, 313],
          tens: 17,
          xCount: 4,
        },
        {
          line: 10,
          name: "BIRCH Ian",
          ...men,
          score: 568,
          subtotals: [296, 272],
          tens: 8,
          xCount: 2,
        },
        {
          line: 18,
          name: "ELM Ann",
          heading: "Recurve - Women",
          round: "wa1440-70",
          score: 1271,
          subtotals: [308, 322, 311, 330],
          tens: 43,
          xCount: 10,
        },
      ],
      warnings: [{ code: "no-score", line: 11, message: 'CEDAR Max has no score ("DNS")' }],
    });
  });

  test("gives the same lines from UTF-16 with semicolons and CRLF", () => {
    const saved = `\ufeff${OUTDOOR.replaceAll(",", ";").replace('"1;271"', "1 271").replaceAll("\n", "\r\n")}`;
    expect(parseResults(Buffer.from(saved, "utf16le"))).toEqual(parseResults(OUTDOOR));
  });

  test.each([
    ["Name,H/S/G\nAsh,133/731/19", { hits: 133, score: 731, golds: 19 }],
    ["Name,Score/Hits/Golds\nAsh,731/133/19", { hits: 133, score: 731, golds: 19 }],
    ["Name,Score\nAsh,133/731/19", { hits: 133, score: 731, golds: 19 }],
    ["Golds,Score,Archer,Hits\n0,7,Ash,1", { hits: 1, score: 7, golds: 0 }],
    [
      "Name,100 yds,,80 yds,,Score\n,H,S,H,S,\nAsh,40,200,20,100,300",
      { score: 300, subtotals: [200, 100], hitsByPass: [40, 20], hits: 60 },
    ],
    ["Platz;Schütze;1;2;Ringe\n1;Ash;104,2;105,0;209,2", { score: 209.2, subtotals: [104.2, 105] }],
    ["Name,70m-2,70m-1,Total,Points\nAsh,313,316,629,8", { score: 629, subtotals: [316, 313] }],
    [
      ",60 yds,,50 yds,,,\nName,Hits,Score,Hits,Score,Hits,Score\nAsh,40,200,20,100,60,300",
      { score: 300, subtotals: [200, 100], hitsByPass: [40, 20], hits: 60 },
    ],
    ["Name,Score,10.0,９\nAsh,567.0,33.0,２２", { score: 567, tens: 33, nines: 22 }],
    ["Rk,Name,Total\n1,Ash,583-21x", { score: 583, xCount: 21 }],
    ["Clt;Nom;Total;10;9\n1;Ash;567;33;22", { score: 567, tens: 33, nines: 22 }],
    [
      "Hely;Versenyző;70m-1;70m-2;Összesen;10+X;X\n1;Ash;316;;629;17;4",
      { score: 629, subtotals: [316, null], tens: 17, xCount: 4 },
    ],
  ])("reads %j", (text, figures) => {
    expect(only(text)).toEqual({
      line: text.split("\n").length,
      name: "Ash",
      heading: "",
      ...figures,
    });
  });

  test.each([
    ["York - Gents Longbow", "york"],
    ["Ladies Bristol II Round", "bristol-ii"],
    ["Portsmouth: Compound", "portsmouth-compound"],
    ["WA18 - Recurve", "wa18"],
    ["York Archers Open Meeting", undefined],
    ["York - Hereford", undefined],
    ["Recurve - Men", undefined],
  ])("takes the heading %j for the round %s", (heading, round) => {
    expect(only(`${heading},\nName,Score\nAsh,500`).round).toBe(round);
  });

  test.each([
    ["Plokkvibu Naised", "wa18-compound-triple"],
    ["Recurve Men", "wa18"],
    ["Férfi", undefined],
  ])("at 18 m, the bow in %j settles the round as %s", (heading, round) => {
    const sheet = `,,After 60 Arrows,\n${heading},,,\nName,18m-1,18m-2,Tot.\nAsh,280,280,560`;
    expect(only(sheet).round).toBe(round);
  });

  test("a heading between archers needs no new header, and golds on a ten-zone round are tens", () => {
    const { lines } = parseResults(
      "Name,Score,Golds\nYork,,\nAsh,800,20\nPortsmouth,,\nElm,560,28",
    );
    expect(lines.map(({ round, tens }) => [round, tens])).toEqual([
      ["york", undefined],
      ["portsmouth", 28],
    ]);
  });

  test("a heading may share its row with the number of arrows", () => {
    const sheet = "Recurve - Men,,,After 72 Arrows\nName,70m-1,70m-2,Total\nAsh,316,313,629";
    expect(only(sheet)).toMatchObject({ heading: "Recurve - Men", round: "wa720-70" });
  });

  test.each([
    ["Name,Score,Total\nAsh,500,1440", "several-scores"],
    ["Name,Score,Golds (outer)\nAsh,500,14", "unknown-column"],
    ["Name,30m,50m,Score\nAsh,300,200,500", "rising-distances"],
    ["Name,Class,Club,Score\nElm,S,Lakeside,\nAsh,S,Lakeside,500", "no-score"],
    ["Name,Club,Score\nElm,Lakeside,\nAsh,Lakeside,500", "no-score"],
  ])("%j is read with the warning %s", (text, code) => {
    const { lines, warnings } = parseResults(text);
    expect([lines.map(({ name }) => name), warnings.map((warning) => warning.code)]).toEqual([
      ["Ash"],
      [code],
    ]);
  });

  test.each(["10.0", "10.00", "10,00", "1.0E+01", "1,00E+01", "1e1"])(
    "a spreadsheet may format the heading of the tens as %s",
    (heading) => {
      expect(only(`Name;Score;${heading};X\nAsh;650;24;9`)).toMatchObject({ tens: 24, xCount: 9 });
    },
  );

  test("a count in exponent form may have been rounded, so it is left out with a warning", () => {
    const { lines, warnings } = parseResults("Name,Score,1E+01\nAsh,650,2E+01");
    expect(lines).toEqual([{ line: 2, name: "Ash", heading: "", score: 650 }]);
    expect(warnings).toMatchObject([{ code: "unreadable-cell", line: 2 }]);
  });

  test("nothing is dropped in silence", () => {
    const { lines, warnings } = parseResults(
      "Name,Score,X\nAsh,6O1,3\nBirch,600,?\nCedar, Max,590,2\nElm,1,271,9\nFir,,4",
    );
    expect(lines).toEqual([{ line: 3, name: "Birch", heading: "", score: 600 }]);
    expect(warnings.map(({ line, code }) => `${line} ${code}`)).toEqual([
      "2 unreadable-score",
      "3 unreadable-cell",
      "4 no-score",
      "5 extra-cells",
      "6 no-score",
    ]);
  });

  test.each([
    ["", "no-header"],
    ["Ash,600\nBirch,590", "no-header"],
    ["x".repeat(2_000_001), "too-large"],
    [`Name,Score\n${"A,1\n".repeat(50_001)}`, "too-large"],
  ])("refuses sheet %#", (text, code) => {
    expect(refusal(() => parseResults(text)).code).toBe(code);
  });

  test("a damaged sheet gives lines with scores, or an InputError", () => {
    const scraps = fc.constantFrom(
      "",
      ",",
      "\n",
      '"',
      "/",
      "X",
      "Total",
      "70m",
      "9",
      "-",
      "\u001b",
      "1e999",
    );
    const damage = fc.array(fc.tuple(fc.nat(OUTDOOR.length), fc.nat(12), scraps), { maxLength: 8 });
    const property = fc.property(damage, (cuts) => {
      const text = cuts.reduce(
        (whole, [at, length, scrap]) => whole.slice(0, at) + scrap + whole.slice(at + length),
        OUTDOOR,
      );
      try {
        const results = parseResults(text);
        expect(results.lines.every(({ score }) => score >= 0)).toBe(true);
        expect(JSON.stringify(results)).not.toMatch(/u001b|undefined|":null/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: testSeed(11), numRuns: 400 });
  });
});

describe("checkSheet", () => {
  const verdictsOf = (text, options) => checkSheet(parseResults(text).lines, options);

  test("gives each line its verdict, handicap and card, and no bad line stops the rest", () => {
    const sheet = "Name,Score,10,9\nAsh,571,24,21\nBirch,57.1,,\nCedar,596,56,4\nElm,0,0,0";
    const lines = verdictsOf(sheet, { round: "wa18_compound_triple" });
    expect(lines.map(({ verdict, handicap, likely }) => [verdict, handicap, likely?.card])).toEqual(
      [
        ["impossible", null, undefined],
        [null, null, undefined],
        ["ordinary", handicapForScore(596, "wa18-compound-triple"), [0, 56, 4, 0, 0, 0, 0]],
        ["ordinary", null, [0, 0, 0, 0, 0, 0, 60]],
      ],
    );
    expect(lines[1].reasons[0]).toContain("whole number");
  });

  test("the hits at each distance are checked too", () => {
    const sheet = (hits) =>
      `National,,,,,\nName,60 yds,,50 yds,,Score\n,H,S,H,S,\nAsh,${hits},200,23,121,321`;
    expect([40, 41, 49].map((hits) => verdictsOf(sheet(hits))[0].verdict)).toEqual([
      "ordinary",
      "impossible",
      "impossible",
    ]);
  });

  test("columns that a line's round has no use for do not count against it", () => {
    const sheet = `Name,Round,D1,D2,D3,D4,Score,10,X
      Ash,WA 70m,316,313,,,629,17,4
      Cedar,York,344,301,164,,809,0,0
      Elm,WA 18m Compound,295,299,,,594,54,54`;
    expect(verdictsOf(sheet).map(({ reasons }) => reasons)).toEqual([[], [], []]);
  });

  test("a line without a round is not checked, and says so", () => {
    expect(verdictsOf("Name,Score\nAsh,600")[0]).toMatchObject({
      verdict: null,
      reasons: [expect.stringContaining("which round")],
    });
  });
});

test("a checked sheet is written as CSV, in which a name is no formula", () => {
  const { lines } = parseResults("Name,Score,10+X,X\n=Ash,599,59,45\nBirch,571,24,9");
  const [header, ash, birch] = formatSheet(checkSheet(lines, { round: "wa18" })).split("\n");
  expect(header).toMatch(/^line,name,.*,verdict,handicap,card,reasons$/);
  expect(ash).toMatch(/^2,'=Ash,,wa18,599,,59,.*,X×45 10×14 9×1,$/);
  expect(birch).toMatch(/^3,Birch,.*,impossible,,,"24 tens allow at most 564/);
});

test("a summary has the doubtful lines first, and counts each verdict", () => {
  const sheet = "Name,Score,10\nAsh,567,33\nBirch,57.1,\nCedar,571,24\nElm,596,56";
  const { lines, text } = summarizeSheet(checkSheet(parseResults(sheet).lines, { round: "wa18" }));
  expect(lines.map(({ name }) => name)).toEqual(["Cedar", "Birch", "Ash", "Elm"]);
  expect(text).toBe("4 lines: 1 impossible, 1 unchecked, 2 ordinary");
  expect(summarizeSheet([]).text).toBe("No line has a score");
});

test("a line tells which round of its own a chosen one replaced", () => {
  const { lines } = parseResults(
    "Name,Score,Round\nAsh,560,Portsmouth\nBirch,560,wa18\nCedar,560,",
  );
  const checked = checkSheet(lines, { round: "WA18" });
  expect(checked.map(({ round, replacedRound }) => [round, replacedRound])).toEqual([
    ["wa18", "portsmouth"],
    ["wa18", undefined],
    ["wa18", undefined],
  ]);
});
