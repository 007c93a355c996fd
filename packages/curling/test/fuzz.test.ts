import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import {
  formatShotLog,
  InputError,
  measureEnd,
  parseEnds,
  parseLineScores,
  parseServerMessage,
  parseShot,
  parseShotLog,
  parseStones,
  readText,
  renderHouse,
  renderScoreboard,
  simulate,
} from "../src/index";
import { DIGITAL_CURLING_SHOT, DIGITAL_CURLING_STATE, END_FILES, GAME_FILES } from "./files";
import { playedGame, SHOT_TABLES, serverLog } from "./logs";

const LOG_LINES = serverLog(playedGame({ ends: 1 })).split("\n");
const SHORT_GAME = playedGame({ format: "doubles", ends: 1 });
const PIECES = [
  ...",;\t\n \"'()[]{}:*#-.0129XxRW",
  "null",
  "1e999",
  "[]",
  "{}",
  "true",
  "__proto__",
  "山",
  "\u001b",
];

const OTHER_GAME_FILES = [
  "game,end,hammer,red,yellow,power_play\n1,1,red,2,0,left\n1,2,yellow,0,1,",
  "Elm\t1\t\t4\nPoints\t1\t2\t3\nOak\t\t\t3",
  "Elm     1     4\nScore   1  2  3\nOak           3",
  "{{Curlingbox\n| team1 = [[Elm]] {{X}}\n|1|0| |1\n| team2 = Oak\n|0|2| |2\n}}",
];

function mangle(text, random) {
  let mangled = text;
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const piece = random.below(4) ? PIECES[random.below(PIECES.length)] : "";
    const tokens = mangled.split(/("[^"]*"|[\w.]+)/);
    if (random.below(2)) tokens[random.below(tokens.length)] = piece;
    else tokens.splice(random.below(tokens.length), 0, piece);
    mangled = tokens.join("");
  }
  return mangled;
}

function useEnds(text) {
  for (const { stones } of parseEnds(text).ends) {
    measureEnd(stones);
    renderHouse(stones);
  }
}

test.each([
  ["parseEnds", [...Object.values(END_FILES), DIGITAL_CURLING_STATE], useEnds],
  [
    "parseLineScores",
    [...Object.values(GAME_FILES), ...OTHER_GAME_FILES],
    (text) => parseLineScores(text).games.map((game) => renderScoreboard(game)),
  ],
  [
    "parseStones",
    Object.values(END_FILES),
    (text) => measureEnd(parseStones(readText(text)).stones),
  ],
  [
    "parseShotLog",
    [...Object.values(SHOT_TABLES), LOG_LINES.slice(0, 7).join("\n"), formatShotLog([SHORT_GAME])],
    (text) => formatShotLog(parseShotLog(text).games),
  ],
  [
    "parseServerMessage",
    LOG_LINES.slice(0, 5).map((line) => JSON.stringify(JSON.parse(line).log)),
    parseServerMessage,
  ],
  ["parseShot", [DIGITAL_CURLING_SHOT], (text) => simulate([], parseShot(text))],
])("%s gives a usable result or an InputError", (_, samples, use) => {
  const random = new Random(testSeed(8));
  let used = 0;
  for (let round = 0; round < 1500; round++) {
    const text = mangle(samples[round % samples.length], random);
    try {
      use(text);
      used++;
    } catch (error) {
      expect(error, text).toBeInstanceOf(InputError);
    }
  }
  expect(used).toBeGreaterThan(30);
});

test.each([
  [parseEnds, 20e6],
  [parseLineScores, 10e6],
  [parseShot, 100e3],
  [parseShotLog, 20e6],
  [parseServerMessage, 10e6],
])("a reader refuses past its limit", (parse, limit) => {
  expect(() => parse(" ".repeat(limit + 1))).toThrow("over the limit");
});

test.each([
  [parseEnds, "ends"],
  [parseLineScores, "games"],
])("and past 100,000 records", (parse, records) => {
  expect(() => parse(JSON.stringify(new Array(100_001).fill([])))).toThrow(`100,000 ${records}`);
});

test("a table of 100,000 ends is read, and one more is refused before a bad row is met", () => {
  const rows = Array.from({ length: 100_000 }, (_, end) => `${end},0,0,R\n`).join("");
  const header = "end,x_m,y_m,team\n";
  expect(parseEnds(header + rows).ends).toHaveLength(100_000);
  const openQuote = `${rows.slice(0, 70_000)}\n1,"0,0,R\n`.replace(/.*\n(?=1,")/, "");
  expect(() => parseEnds(header + openQuote)).toThrow("closing quote");
  expect(() => parseEnds(`${header}${openQuote}${rows}last,0,0,R\n`)).toThrow("100,000 ends");
});
