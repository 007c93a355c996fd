import { bigMap } from "../../test/big-map";
import type { Features } from "../feature";
import {
  arenaPage,
  baseGame,
  cloisterSave,
  envRequests,
  labMessage,
  largestGame,
} from "./carcassonne-inputs";

const games = {
  small: { what: "base game for 2", files: baseGame },
  large: { what: "every set for 6", files: largestGame },
};
const mapOf = (side: number) => ({
  what: `${(side * side).toLocaleString("en")} tiles`,
  files: () => ({ "map.csv": bigMap(side).csv }),
});
const RECORD = 'const record = parseRecord(read("game.json"));';
const LATE_GAME = `${RECORD} const game = replay(record, { move: record.moves.length - 20 });`;

export default {
  modules: ["@games/carcassonne"],
  verbs: [
    { name: "replay", line: "carcassonne replay game.json --events -o board.png", ...games },
    {
      name: "hint",
      line: "carcassonne hint game.json --move $ARGS",
      small: { ...games.small, args: "35" },
      large: { ...games.large, args: "100" },
    },
    { name: "review, PDF", line: "carcassonne review game.json -o review.pdf", ...games },
    {
      name: "play",
      line: "carcassonne play --seed 30 $ARGS",
      small: { what: "expert against greedy", args: "--bots expert,greedy" },
      large: {
        what: "every set for 6 at level 4",
        args: `--sets all --bots ${Array(6).fill("expert-4")}`,
      },
    },
    {
      name: "arena",
      line: "carcassonne arena --bots expert-4,greedy --seed 30 --games $ARGS",
      small: { what: "2 games", args: "2" },
      large: { what: "50 games", args: "50" },
    },
    {
      name: "env",
      line: "carcassonne env --auto-reset --games 32",
      small: { what: "32 steps", stdin: () => envRequests(32, 1) },
      large: { what: "32,000 steps", stdin: () => envRequests(32, 1000) },
    },
    {
      name: "map, PDF",
      line: "carcassonne map map.csv -o map.pdf",
      small: mapOf(8),
      large: mapOf(45),
    },
    {
      name: "map, PNG",
      line: "carcassonne map map.csv -o map.png",
      small: mapOf(8),
      large: mapOf(170),
    },
  ],
  functions: [
    { name: "replay", setup: RECORD, call: "replay(record)", ...games },
    { name: "suggestMoves", setup: LATE_GAME, call: "suggestMoves(game)", ...games },
    { name: "renderGame", setup: LATE_GAME, call: "renderGame(game)", ...games },
    { name: "observe", setup: LATE_GAME, call: "observe(game)", ...games },
    {
      name: "checkMap",
      setup: 'const { placements } = parsePlacements(read("map.csv"));',
      call: "checkMap(placements)",
      small: mapOf(8),
      large: mapOf(170),
    },
  ],
  readers: [
    {
      name: "a Board Game Arena page",
      call: "parseGame(input)",
      make: arenaPage,
      pastLimit: () => arenaPage(1).padEnd(5e6 + 1),
    },
    {
      name: "a CarcassonneLab link",
      call: "parseGame(input)",
      make: labMessage,
      pastLimit: () => labMessage(1).padEnd(1e6 + 1),
    },
    {
      name: "a JCloisterZone save",
      call: "parseGame(input)",
      make: cloisterSave,
      pastLimit: () => cloisterSave(1).padEnd(1e6 + 1),
    },
    {
      name: "placements",
      call: "parsePlacements(input)",
      make: (times) => bigMap(Math.round(Math.sqrt(1000 * times))).csv,
      pastLimit: () => "U,1,0,0\n".padEnd(10e6 + 1),
    },
  ],
} satisfies Features;
