import type { Features, Input } from "../feature";
import {
  bareShots,
  endsTable,
  lineScores,
  position,
  resultsBook,
  serverLogs,
  shotLog,
} from "./curling-inputs";

const file = (what: string, make: () => string | Uint8Array, args = ""): Input => ({
  what,
  files: () => ({ in: make() }),
  args,
});

const ONE_END = file("1 end", () => position(8));
const ONE_SCORE = file("1 line score", () => lineScores(1));
const MANY_SCORES = file("10,000 line scores", () => lineScores(10_000));
const THROWS = {
  small: file("1 stone", () => position(1)),
  large: file("15 stones", () => position(15)),
};
const LOGS = {
  small: file("a game of 2 ends", () => shotLog(1, 2)),
  large: file("a game of 10 ends", () => shotLog(1)),
};
const BOOKS = {
  small: file("a book of 1 game", () => resultsBook(1)),
  large: file("a book of 5 games", () => resultsBook(5)),
};
const STONES = 'const { stones } = parseStones(read("in"))';

export default {
  modules: ["@games/curling"],
  verbs: [
    {
      name: "score",
      line: "curling score in",
      small: ONE_END,
      large: file("10,000 ends", () => endsTable(10_000)),
    },
    {
      name: "score to PNG",
      line: "curling score in -o out.png",
      small: ONE_END,
      large: file("60 ends", () => endsTable(60)),
    },
    { name: "game", line: "curling game in", small: ONE_SCORE, large: MANY_SCORES },
    { name: "fit", line: "curling fit in", small: ONE_SCORE, large: MANY_SCORES },
    {
      name: "simulate",
      line: "curling simulate in --team yellow --speed 3.5 --angle 0.0186 --turn ccw",
      ...THROWS,
    },
    {
      name: "aim",
      line: "curling aim $ARGS",
      small: { what: "a draw", args: "0 0" },
      large: { what: "a hit, drawn", args: "1 0.5 --weight peel -o out.png" },
    },
    {
      name: "best",
      line: "curling best in --team red --stones-left $ARGS",
      small: file("1 stone, last throw", () => position(1), "1"),
      large: file("14 stones, 2 throws left", () => position(14), "2"),
    },
    { name: "review", line: "curling review in", ...LOGS },
    { name: "review to PDF", line: "curling review in -o out.pdf", ...LOGS },
    { name: "convert", line: "curling convert in -o out.csv", ...BOOKS },
    { name: "scout", line: "curling scout in", small: ONE_SCORE, large: MANY_SCORES },
    {
      name: "scout to PDF",
      line: "curling scout in -o out.pdf",
      small: LOGS.large,
      large: file("the shots of 30 games", () => shotLog(30)),
    },
    {
      name: "play",
      line: "curling play --seed 1 $ARGS",
      small: { what: "1 end, searching", args: "--players elite,simple --ends 1" },
      large: { what: "100 simple games", args: "--players simple,simple:club --games 100" },
    },
  ],
  functions: [
    { name: "measureEnd", setup: STONES, call: "measureEnd(stones)", ...THROWS },
    {
      name: "simulate",
      setup: `${STONES}; const shot = aim(stones[0], { team: "yellow", weight: "peel" })`,
      call: "simulate(stones, shot)",
      ...THROWS,
    },
    {
      name: "forecastEnd",
      setup: STONES,
      call: 'forecastEnd(stones, { hammer: "yellow", stonesLeft: 16 - stones.length })',
      ...THROWS,
    },
    {
      name: "bestShots",
      setup: STONES,
      call: 'bestShots(stones, { team: "red", stonesLeft: $ARGS })',
      small: file("1 stone, last throw", () => position(1), "1"),
      large: file("14 stones, 2 throws left", () => position(14), "2"),
    },
    {
      name: "reviewGame",
      setup: 'const [game] = parseShotLog(read("in")).games',
      call: "reviewGame(game)",
      ...LOGS,
    },
    { name: "renderHouse", setup: STONES, call: "renderHouse(stones)", ...THROWS },
  ],
  readers: [
    {
      name: "1,000 ends",
      call: "parseEnds(input)",
      make: (times) => endsTable(1000 * times),
      pastLimit: () => endsTable(100_001),
    },
    {
      name: "1,000 line scores",
      call: "parseLineScores(input)",
      make: (times) => lineScores(1000 * times),
      pastLimit: () => lineScores(100_001),
    },
    {
      name: "a table of 5 games' shots",
      call: "parseShotLog(input)",
      make: (times) => shotLog(5 * times),
      pastLimit: () => bareShots(100_001),
    },
    {
      name: "a log of Digital Curling",
      call: "parseShotLog(input)",
      make: serverLogs,
      pastLimit: () =>
        serverLogs(1)
          .repeat(100)
          .slice(0, 20e6)
          .padEnd(20e6 + 1),
    },
  ],
} satisfies Features;
