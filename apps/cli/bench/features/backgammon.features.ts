import { GNUBG_TEXT, XG_PLAY } from "../../../../packages/backgammon-render/test/analyzed";
import { clubMatch } from "../../../../packages/backgammon-render/test/club-match";
import {
  gameRecord,
  matchRecord,
  xgFile,
} from "../../../../packages/backgammon-render/test/write-xg";
import type { Features, Input } from "../feature";
import {
  asSgf,
  asXg,
  clubMatches,
  idList,
  idsOf,
  matchOf,
  realMatches,
  sessionOf,
} from "./backgammon-inputs";
import { bgdiagram, gnubgAnalysis, gnubgPictures } from "./backgammon-peers";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const READ_IDS = `const ids = String(read("ids.txt")).split("\\n")`;
const READ_MATCHES = `const matches = (await import("node:fs")).readdirSync(".").map((file) => parseMatch(read(file)))`;
/** 412 × 346 is a few more pixels than GNU Backgammon's pictures have. */
const PEER_WIDTH = 412;
const XG_RECORD_BYTES = 2560;
const [EXPORT_HEAD = "", EXPORTED_MOVE = ""] = GNUBG_TEXT.split(/(?=Move number)/);

const bare = (length: number): Input => ({
  what: `a bare ${length}-point match`,
  files: () => ({ "0.mat": clubMatch(1, length) }),
});
const analyzed = (length: number): Input => ({
  what: `an analysed ${length}-point match`,
  files: () => ({ "0.xg": asXg(matchOf(length)) }),
});
const scoresTo = (length: number): Input => ({ what: `${length} points`, args: `${length}` });
const tableOf = (rows: number) =>
  ["id,caption", ...idsOf(rows).map((id, row) => `${id},Problem ${row + 1}`)].join("\n");

/** The text, repeated until it is just over a size in bytes. */
const past = (limit: number, text: string) => text.repeat(Math.floor(limit / text.length) + 1);

export default {
  modules: ["@games/backgammon-render", "@games/backgammon-render/engine"],
  verbs: [
    {
      name: "draw, as PNG",
      line: `backgammon draw ids.txt --format png --width ${PEER_WIDTH} -o out/`,
      small: idList(1),
      large: idList(300),
      peer: gnubgPictures,
    },
    {
      name: "info --analyze",
      line: "backgammon info ids.txt --analyze",
      small: idList(1),
      large: idList(300),
    },
    {
      name: "match --analyze",
      line: "backgammon match 0.mat --analyze",
      small: bare(1),
      large: bare(25),
    },
    {
      name: "match, as PDF",
      line: "backgammon match 0.xg -o out.pdf",
      small: analyzed(1),
      large: analyzed(25),
    },
    {
      name: "cards, as a deck",
      line: "backgammon cards . -o deck.txt",
      small: clubMatches(1),
      large: clubMatches(10),
    },
    {
      name: "report, as PDF",
      line: "backgammon report . --player North -o out.pdf",
      small: clubMatches(1),
      large: clubMatches(20),
    },
    {
      name: "board",
      line: "backgammon board --cell $ARGS -o out.png",
      small: { what: "600 pixels wide", args: "40" },
      large: { what: "6,000 pixels wide", args: "400" },
    },
  ],
  functions: [
    {
      name: "renderPosition",
      // Writing the bytes makes a string that was built in pieces pay for being joined.
      setup: `${READ_IDS}, bytes = Buffer.alloc(1 << 20)`,
      call: "ids.map((id) => bytes.write(renderPosition(id)))",
      small: idList(1),
      large: idList(1000),
      peer: bgdiagram,
    },
    {
      name: "legalPlays",
      setup: READ_IDS,
      call: "ids.map((id) => legalPlays(id).length)",
      small: idList(1),
      large: idList(1000),
    },
    {
      name: "analyzePosition",
      setup: READ_IDS,
      call: "ids.map((id) => analyzePosition(id).plays.length)",
      small: idList(1),
      large: idList(300),
    },
    {
      name: "analyzeMatch",
      setup: READ_MATCHES,
      call: "matches.map((match) => ratePlayers(analyzeMatch(match)))",
      small: bare(1),
      large: realMatches() ?? clubMatches(3),
      peer: gnubgAnalysis,
    },
    {
      name: "analyzeScores",
      call: `analyzeScores("${OPENING}", { matchLength: $ARGS })`,
      small: scoresTo(7),
      large: scoresTo(25),
    },
  ],
  readers: [
    {
      name: "4 games as .mat",
      call: "parseMatch(input)",
      make: sessionOf,
      pastLimit: () => matchOf(1) + past(2e6, "1) 31: 8/5 6/5    42: 8/4 6/4\n"),
    },
    {
      name: "4 analysed games as SGF",
      call: "parseMatch(input)",
      make: (times) => asSgf(sessionOf(times)),
      pastLimit: () => past(10e6, asSgf(sessionOf(1))),
    },
    {
      name: "4 analysed games as .xg",
      call: "parseMatch(input)",
      make: (times) => asXg(sessionOf(times)),
      pastLimit: () =>
        xgFile([matchRecord(), ...Array(Math.ceil(30e6 / XG_RECORD_BYTES)).fill(gameRecord())]),
    },
    {
      name: "50 moves of GNU Backgammon's text export",
      call: "parseMatch(input)",
      make: (times) => EXPORT_HEAD + EXPORTED_MOVE.repeat(50 * times),
      pastLimit: () => EXPORT_HEAD + past(10e6, EXPORTED_MOVE),
    },
    {
      name: "20 pasted analyses",
      call: "parsePositions(input)",
      make: (times) => `${XG_PLAY}\n`.repeat(20 * times),
      pastLimit: () => past(5e6, `${XG_PLAY}\n`),
    },
    {
      name: "a table of 100 positions",
      call: "parsePositions(input)",
      make: (times) => tableOf(100 * times),
      pastLimit: () => `id,caption\n${past(5e6, `${OPENING},Opening\n`)}`,
    },
  ],
} satisfies Features;
