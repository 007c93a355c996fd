import { buildBaseline, runQuietly } from "../../../../packages/score-finder/bench/peers";
import { clubSheet, wa1440Sheet } from "../../../../packages/score-finder/bench/sheets";
import { medianMs } from "../../../../tools/timing";
import type { Content, Features } from "../feature";
import { pdf, rifleSheet, webPage, workbook } from "./score-finder-inputs";

const sized = (make: (lines: number) => Content, small: number, large: number, noun = "lines") => {
  const input = (count: number) => ({
    what: `${count.toLocaleString("en")} ${noun}`,
    files: () => ({ sheet: make(count) }),
  });
  return { small: input(small), large: input(large) };
};

const baseline = (mode: "csv" | "visit") => ({
  name: "the C baseline",
  timeMs() {
    const program = buildBaseline();
    const work = () => runQuietly(program!, ["1350", "20", "150", mode]);
    return program ? medianMs(work, { timeMs: 0, runs: 3 }) : undefined;
  },
});

const CHECK_SHEET = "score-finder sheet sheet --round wa1440-90";
const WA_1440 =
  'round: "wa1440-90", score: 1240, xCount: 12, tens: 37, subtotals: [285, 312, 309, 334]';
const USUAL = { what: "1418 with 48 Xs in 150", args: "score: 1418, xCount: 48, shots: 150" };

export default {
  modules: ["@games/score-finder"],
  verbs: [
    {
      name: "list, CSV",
      line: "score-finder list $ARGS --format csv",
      small: { what: "914,000 cards", args: "1418 48 150" },
      large: { what: "52 million cards", args: "1350 20 150" },
      peer: baseline("csv"),
    },
    {
      name: "likely, PNG",
      line: "score-finder likely $ARGS -o likely.png",
      small: { what: "WA 720", args: "650 10 --round wa720-70" },
      large: {
        what: "PPC 1500 by match",
        args: "1391 43 --round ppc-1500 --subtotals 236,171,209,226,281,268",
      },
    },
    {
      name: "card",
      line: "score-finder card $ARGS",
      small: { what: "60 shots", args: "9,17,23,9,1,0,1 --round issf-air-pistol-60" },
      large: { what: "1,500 shots", args: "X=480 10=340 9=550 8=110 7=15 M=5 --target nra-b27" },
    },
    { name: "sheet, WA 1440", line: CHECK_SHEET, ...sized(wa1440Sheet, 50, 2000) },
    { name: "sheet, workbook", line: CHECK_SHEET, ...sized(workbook, 50, 500) },
    { name: "sheet, web page", line: CHECK_SHEET, ...sized(webPage, 50, 500) },
    { name: "sheet, PDF", line: CHECK_SHEET, ...sized(pdf, 50, 500) },
    {
      name: "sheet, decimal series",
      line: "score-finder sheet sheet --round issf-air-rifle-60",
      ...sized(rifleSheet, 30, 300),
    },
    {
      name: "season",
      line: "score-finder season sheet",
      ...sized(clubSheet, 200, 20_000, "scores"),
    },
    {
      name: "season, PDF",
      line: "score-finder season sheet -o season.pdf",
      ...sized(clubSheet, 200, 2000, "scores"),
    },
    {
      name: "handicap",
      line: "score-finder handicap $ARGS",
      small: { what: "1 score", args: "--round portsmouth --score 540" },
      large: { what: "a field round's table", args: "--round wa-field-24-red-marked --table" },
    },
    {
      name: "targets",
      line: "score-finder targets$ARGS",
      small: { what: "table" },
      large: { what: "JSON", args: " --json" },
    },
  ],
  functions: [
    {
      name: "findScorecards, count",
      call: "findScorecards({ $ARGS }).count",
      small: USUAL,
      large: { what: "12000 with 100 Xs in 1,500", args: "score: 12000, xCount: 100, shots: 1500" },
    },
    {
      name: "visit",
      setup: "const seen = { ones: 0 }; const see = (row) => { seen.ones ^= row[10]; }",
      call: "findScorecards({ $ARGS }).visit(see)",
      small: { ...USUAL, what: "914,000 cards" },
      large: { what: "52 million cards", args: "score: 1350, xCount: 20, shots: 150" },
      peer: baseline("visit"),
    },
    {
      name: "likelyScorecards",
      call: "likelyScorecards({ $ARGS })",
      small: USUAL,
      large: { what: "WA 1440 by distance", args: WA_1440 },
    },
    {
      name: "checkResult",
      call: "checkResult({ $ARGS })",
      small: {
        what: "an ordinary WA 18 m",
        args: 'round: "wa18", score: 560, tens: 28, nines: 25',
      },
      large: { what: "a mistyped WA 1440", args: WA_1440.replace("1240", "1204") },
    },
    {
      name: "checkSheet",
      setup: 'const { lines } = parseResults(read("sheet"))',
      call: 'checkSheet(lines, { round: "wa1440-90" })',
      ...sized(wa1440Sheet, 50, 500),
    },
    {
      name: "keepSeason",
      setup: 'const { lines } = parseResults(read("sheet"))',
      call: 'keepSeason([{ name: "club", lines }])',
      ...sized(clubSheet, 200, 20_000, "scores"),
    },
  ],
  readers: [
    {
      name: "a results sheet",
      call: "parseResults(input)",
      make: (times) => wa1440Sheet(500 * times),
      pastLimit: () => wa1440Sheet(45_000),
    },
  ],
} satisfies Features;
