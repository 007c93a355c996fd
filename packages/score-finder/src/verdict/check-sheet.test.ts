import { describe, expect, test } from "vitest";
import { checkSheet, formatSheet, handicapForScore, parseResults, summarizeSheet } from "../index";
import { rateLines } from "./check-sheet";

const verdictsOf = (text, options) => checkSheet(parseResults(text).lines, options);
const only = (text, round) => verdictsOf(text, { round })[0];

describe("checkSheet", () => {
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

test("a line that cannot be read is unchecked in the lines, the CSV and the counts", () => {
  const lines = verdictsOf("Name,Score,10\nAsh,6O2,20\nBirch,571,2A\nElm,567,33", {
    round: "wa18",
  });
  expect(lines.map(({ verdict, reasons }) => [verdict, ...reasons])).toEqual([
    [null, 'Cannot read the score "6O2".'],
    [null, 'Cannot read "2A" under "10".'],
    ["ordinary"],
  ]);
  expect(formatSheet(lines)).toContain('\n2,Ash,,wa18,,,,,,,,unchecked,,,"Cannot read the score');
  expect(summarizeSheet(lines).text).toBe("3 lines: 2 unchecked, 1 ordinary");
});

describe("the option round", () => {
  const roundsOf = (text, round) =>
    verdictsOf(text, { round }).map((line) => [line.round, line.replacedRound].join());

  test("is for the lines that have none, and tells of an unknown one that it replaced", () => {
    const sheet = "Name,Score,Round\nAsh,560,Portsmouth\nBirch,560,Club 60\nCedar,560,";
    expect(roundsOf(sheet, "WA18")).toEqual(["portsmouth,", "wa18,Club 60", "wa18,"]);
    expect(verdictsOf(sheet)[1]).toMatchObject({
      verdict: null,
      reasons: ['There is no round "Club 60".'],
    });
  });

  test("is not taken by a line that was shot at another distance", () => {
    const sheet =
      "Name,70m-1,70m-2,Total\nAsh,316,313,629\nName,30m-1,30m-2,Total\nElm,316,313,629";
    expect(verdictsOf(sheet, { round: "wa720-70" }).map(({ reasons }) => reasons)).toEqual([
      [],
      [expect.stringContaining("shot at 30 m")],
    ]);
  });

  test("replaces the heading's round only on a sheet of one event", () => {
    const sheet = "Portsmouth,\nName,Score\nAsh,560";
    expect(roundsOf(sheet, "portsmouth-triple")).toEqual(["portsmouth-triple,portsmouth"]);
    expect(roundsOf(`${sheet}\nClub 60,\nElm,560`, "wa18")).toEqual(["portsmouth,", "wa18,"]);
  });
});

// In the Archery GB tables, 580 on a Portsmouth is 13 for a compound and 29 for other bows.
describe("bows", () => {
  test.each([
    ["Class", ["Compound", "Recurve"]],
    ["Category", ["Gents Compound", "Ladies Recurve"]],
    ["Division", ["C", "B"]],
    ["Cat.", ["CU18W", "RM"]],
    ["Bow", ["C", "R"]],
    ["Bow", ["Comp", "LB"]],
    ["Bowstyle", ["CU", "BB"]],
    ["Bow Class", ["Compound Barebow", "Recurve Barebow"]],
  ])("a column %s of %j has a compound and another bow", (heading, [first, second]) => {
    const handicaps = (lines) => lines.map(({ handicap }) => handicap);
    const sheet = `Name,${heading},Score,Round\nAsh,${first},580,R\nBirch,${second},580,R`;
    expect(handicaps(verdictsOf(sheet.replace(/,R$/gm, ",Portsmouth")))).toEqual([13, 29]);
    for (const round of ["portsmouth", "portsmouth-compound"])
      expect(handicaps(verdictsOf(sheet.replace(/,R$/gm, ","), { round }))).toEqual([13, 29]);
  });

  test.each([
    ["Compound Men,\nName,Score\nAsh,580", [13]],
    ["Name,Score\nCompound,\nMen,\nAsh,580\nWomen,\nElm,580\nRecurve,\nFir,580", [13, 13, 29]],
    ["Name,Score\n(Compound),\nAsh,580", [13]],
    ["Name,Class,Score\nAsh,C,580\nElm,A,580", [29, 29]],
    ["Recurve Cadets,,\nName,Class,Score\nAsh,CM,580", [29]],
    ["Name,Class,Score\nAsh,C,580", [null]],
    ["Name,Bow,Score\nAsh,Wheelie,580", [null]],
    ["Recurve and Compound,\nName,Score\nAsh,580", [null]],
  ])("%j on a Portsmouth has the handicaps %j", (sheet, handicaps) => {
    const lines = verdictsOf(sheet, { round: "portsmouth" });
    expect(lines.map(({ handicap }) => handicap)).toEqual(handicaps);
  });

  test("a bow that is not known matters only where a compound scores differently", () => {
    const sheet = "Name,Bow,Score\nAsh,Wheelie,580";
    expect(only(sheet, "portsmouth").reasons[0]).toContain("whether the bow is a compound");
    expect(only(sheet, "york").verdict).toBe("ordinary");
  });
});

describe("passes", () => {
  test.each(["0/ 0", "", "DNF"])("a half of %j was not shot, and has no misses", (half) => {
    const line = only(`Name,70m-1,70m-2,Tot.,10+X,X\nAsh,330/ 1,${half},330,14,5`, "wa720-70");
    expect(line).toMatchObject({
      verdict: "ordinary",
      handicap: 16,
      partShots: 36,
      notes: [
        "This is a part round, so any handicap is for the 36 shots that scored at 70 m, not for all 72.",
      ],
    });
    expect(line.likely.card.reduce((sum, shots) => sum + shots)).toBe(36);
    expect(line.likely.text).not.toContain("M");
  });

  test("columns for some of a round's distances are a part of it", () => {
    const passes = [73.152, 54.864].map((distanceM, at) => ({
      shots: [48, 24][at],
      distanceM,
      target: "wa-122",
      scoring: "five-zone",
    }));
    expect(only("Name,80 yds,60 yds,Score\nAsh,300,180,480", "york")).toMatchObject({
      verdict: "ordinary",
      partShots: 72,
      handicap: handicapForScore(480, { passes }),
    });
  });

  test("a double that cannot be parted is checked whole, and says so", () => {
    const sheet =
      "Name,Round,R1,R2,Score\nAsh,Double Portsmouth,,,1102\nElm,Double Portsmouth,560,550,1101";
    const [ash, elm] = verdictsOf(sheet);
    // 551 on one Portsmouth is 42.
    expect(ash).toMatchObject({ verdict: "ordinary", handicap: 42, partShots: 120 });
    expect(ash.notes.at(-1)).toContain("double round");
    expect(elm.reasons[0]).toBe("The subtotals 560 + 550 make 1110, not 1101.");
  });

  test("spare columns of zeros leave a whole round whole", () => {
    const line = only("Name,D1,D2,D3,D4,Score\nAsh,324,324,0,0,648", "wa720-70");
    expect([line.handicap, line.notes]).toEqual([19, []]);
  });

  test.each([
    ["240-20x,178-10x,230-8x,238-14x,590-30x,1476-82x", undefined],
    ["240-20x,178-10x,230-8x,238-14x,590-30x,1476-72x", "The Xs add up to 82, not 72."],
    ["240-25,178-10,230-8,238-9,590-30,1476-82", "There are 25 Xs in match 1, but only 24 shots."],
    ["240-20x,178-10x,230-24x,238-14x,590-30x,1476", expect.stringContaining("24 Xs in match 3")],
  ])("the matches %s of a PPC have the reason %j", (cells, reason) => {
    const sheet = `Name,Match 1,Match 2,Match 3,Match 4,Match 5,Total\nAsh,${cells}`;
    expect(only(sheet, "ppc-1500").reasons[0]).toEqual(reason);
  });

  test("the stages of a pistol match must add up", () => {
    const round = { passes: [20, 30, 20, 20].map((shots) => ({ shots, target: "nra-b8" })) };
    expect(only("Name,SF,NMC,TF,RF,Total,X\nAsh,184,288,196,188,865,30", round).reasons[0]).toBe(
      "The subtotals 184 + 288 + 196 + 188 make 856, not 865.",
    );
  });

  test.each([
    ["66,344,47,301,24,164,139", /^The hits add up to 137, not 139\.$/],
    ["73,345,47,301,24,164,144", /^There are 73 hits at 100 yd, but only 72 shots\.$/],
    ["36,344,47,301,24,164,107", /misses at 100 yd/],
  ])("a York of %s names its passes by distance", (cells, reason) => {
    const score = cells
      .split(",")
      .filter((_, at) => at % 2)
      .reduce((sum, cell) => sum + +cell, 0);
    const sheet = `Name,100 yds,,80 yds,,60 yds,,Hits,Score\n,H,S,H,S,H,S,,\nAsh,${cells},${score}`;
    const reasons = only(sheet, "york").reasons.join(" ");
    expect(reasons).toMatch(reason);
    expect(reasons).not.toMatch(/p\d:/);
  });

  test("the two courses of a field round need only add up", () => {
    const sheet = (score) => `Name,D1,D2,Tot.\nAsh,170,170,${score}`;
    const verdicts = [340, 341].map(
      (score) => only(sheet(score), "wa-field-24-blue-marked").verdict,
    );
    expect(verdicts).toEqual(["ordinary", "impossible"]);
  });
});

describe("counts", () => {
  test.each([
    ["Name,X,10,9,8,7,M,Total\nAsh,48,34,55,12,1,0,1418", "ppc-1500", "X×48 10×34 9×55 8×12 7×1"],
    ["Name,X,10,9,8,7,M,Total\nAsh,48,82,55,12,1,0,1418", "ppc-1500", "X×48 10×34 9×55 8×12 7×1"],
    ["Name,Tot.,6,5\nAsh,340,14,30", "wa-field-24-blue-marked", "6×14 5×30 "],
    ["Name,Score,11,10\nAsh,562,8,18", "wa660-70", "X×8 10×18 "],
  ])("the rings of %j are its card", (sheet, round, card) => {
    const { verdict, likely } = only(sheet, round);
    expect([verdict, likely.text.slice(0, card.length)]).toEqual(["ordinary", card]);
  });

  test.each([
    [
      "Name,X,10,9,8,7,Score\nAsh,10,15,30,14,3,650",
      "wa720-70",
      "The rings add up to 653, not 650.",
    ],
    ["Name;Gesamt;IZ\nAsh;378;39", "issf-air-pistol-40", "39 Xs make at least 390, not 378."],
    // 3 × 10.9 + 57 × 10.1, and on the 50 m face 3 × 10.9 + 57 × 10.3.
    ["Name,Total,Inner Tens\nAsh,640.0,3", "issf-air-rifle-60", "at most 608.4, not 640.0."],
    ["Name,Total,Inner Tens\nAsh,640.0,3", "issf-50m-prone", "at most 619.8, not 640.0."],
  ])("%j is impossible on %s", (sheet, round, reason) => {
    const { verdict, reasons } = only(sheet, round);
    expect([verdict, reasons[0]]).toEqual(["impossible", expect.stringContaining(reason)]);
  });

  test("a decimal card has its inner tens in the rings from 10.2 up", () => {
    const { verdict, likely } = only("Name,Total\nAsh,628.4-52x", "issf-air-rifle-60");
    const inner = likely.card.filter((_, at) => Number(likely.columns[at]) > 10.15);
    expect([verdict, inner.reduce((sum, shots) => sum + shots)]).toEqual(["ordinary", 52]);
  });

  test("a count that the face lacks is set aside with a note", () => {
    expect(only("Name,Score,Hits,Golds,X\nAsh,300,60,60,45", "worcester")).toMatchObject({
      verdict: "ordinary",
      handicap: handicapForScore(300, "worcester"),
      notes: ["The Worcester round has no Xs, so they are set aside."],
    });
  });

  test("zeros that the score belies were not recorded, unless a count inside them was", () => {
    const lines = verdictsOf(`Name,Round,Score,Hits,Golds,Xs
      Ash,National,400,0,0,0
      Birch,Portsmouth,580,60,42,0
      Cedar,WA 70m,650,72,0,0
      Elm,WA 70m,650,72,0,9`);
    expect(lines.map(({ verdict, notes }) => [verdict, notes.length])).toEqual([
      ["ordinary", 1],
      ["ordinary", 1],
      ["ordinary", 1],
      ["impossible", 0],
    ]);
    expect(lines[1].handicap).toBe(29);
  });
});

test("where an X is worth 11, a reason counts the elevens and the tens apart", () => {
  const { lines } = parseResults("Name,Score,11,10\nAsh,578,8,18");
  const [{ reasons }] = checkSheet(lines, { round: "wa660-70" });
  // 8 × 11 + 18 × 10 + 34 × 9
  expect(reasons[0]).toMatch(/8 elevens and exactly 18 tens.* at most 574, not 578/);
  expect(formatSheet(checkSheet(lines, { round: "wa660-70" }))).toContain(",578,,18,8,");
});

test("an export's 0 tens beside its golds, or 0 golds beside its tens, were not recorded", () => {
  const { lines } = parseResults("Name,Score,Golds,Tens\nAsh,561,29,0\nBirch,561,0,29");
  expect(checkSheet(lines, { round: "portsmouth" })).toMatchObject([
    { verdict: "ordinary", notes: ["The tens are 0, so they are taken as not recorded."] },
    { verdict: "ordinary", notes: ["The golds are 0, so they are taken as not recorded."] },
  ]);
});

test.each([
  ["a team's total", 216, "Total\nAsh,1635", null],
  ["a score at half time", 36, "Total\nAsh,320", null],
  ["a score in the middle of a pass", 48, "70m-1,70m-2,Total\nAsh,320,105,425", null],
  ["a first pass", 36, "70m-1,70m-2,Total\nAsh,320,0,320", "ordinary"],
  ["the one pass of an archer who retired", 72, "70m-1,70m-2,Total\nAsh,320,0,320", "ordinary"],
])("%s, after %i arrows, is checked only if the round fits", (_, shots, table, verdict) => {
  const line = only(`Women [After ${shots} Arrows]\nName,${table}`, "wa720-70");
  expect(line).toMatchObject({ shots, verdict });
  expect(line.partShots).toBe(verdict ? 36 : undefined);
  expect(line.reasons).toEqual(verdict ? [] : [expect.stringContaining(`after ${shots} shots`)]);
});

test("the score of an archer who retired earns no handicap for the round", () => {
  const { lines } = parseResults(
    "Portsmouth\nName,Score,Remarks\nAnn Ash,250,Retired\nBob Birch,561,PB",
  );
  expect(checkSheet(lines)).toMatchObject([
    {
      score: 250,
      verdict: null,
      handicap: null,
      reasons: ['The round was not finished ("Retired").'],
    },
    { verdict: "ordinary", handicap: 38 },
  ]);
});

test("arithmetic alone gives the same handicaps, notes and plain faults", () => {
  const { lines } = parseResults(`Name,Round,D1,D2,Score,Hits,Golds
    Ash,Portsmouth,280,281,561,60,29
    Birch,WA 70m,330,,330,0,0
    Cedar,Portsmouth,285,286,571,60,24
    Elm,Portsmouth,300,301,601,,
    Fir,Club 60,200,200,400,,`);
  const gist = ({ verdict, handicap, notes, reasons }) => [verdict, handicap, notes, reasons[0]];
  expect(rateLines(lines).map(gist)).toEqual(checkSheet(lines).map(gist));
  expect(rateLines(lines).map(({ handicap }) => handicap)).toEqual([38, 16, null, null, null]);
});

test("a line whose round is not known is still held to its own sums", () => {
  const lines = verdictsOf(`After 60 Arrows,,,,,
Recurve - Under 13,,,,,
Name,15m-1,15m-2,Total,10,9
Ash,284,282,566,31,25
Birch,284,282,556,31,25
Cedar,286,285,571,24,21`);
  expect(lines.map(({ verdict, reasons }) => [verdict, ...reasons])).toEqual([
    [null, "The sheet gives 60 shots at 15 m, but not the round, so only its sums are checked."],
    ["impossible", "The subtotals 284 + 282 make 566, not 556."],
    ["impossible", "24 tens allow at most 564, not 571."],
  ]);
});

test("a decimal score keeps its tenth where that is 0", () => {
  const sheet = "Name,1,2,3,4,Total\nAsh,104.0,104.5,104.5,105.0,418.0";
  const decimal = verdictsOf(sheet, { round: "issf-air-rifle-40" });
  expect(formatSheet(decimal)).toContain(",418.0,104.0 + 104.5 + 104.5 + 105.0,");
  expect(only("Name,Score\nAsh,418", "wa18").scoreText).toBe("418");
});
