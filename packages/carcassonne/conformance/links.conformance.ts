// Real Board Game Arena games in the two forms that tournament sites keep, and the faults of readers.
import { deepStrictEqual, notDeepStrictEqual, throws } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatRecord, Game, parseGame } from "@games/carcassonne";
import { agreement } from "../../../tools/reference-data";
import { toArenaArchive, toLabLink } from "../test/other-formats";

function listLogs(folder: string) {
  return readdirSync(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
}

/** What the site itself says: its turns in its own numbers, and its result in the order of play. */
function factsOf(log) {
  const notices = log.data.data.flatMap(({ data }) => data);
  const turns = [];
  const names = new Set();
  for (const { type, args } of notices) {
    if (type === "playPartisan") turns.at(-1).pos = +args.pos;
    if (type !== "playTile") continue;
    turns.push({ type: +args.type, x: +args.x, y: +args.y, ori: +args.ori });
    names.add(args.player_name);
  }
  const { result } = notices.findLast(({ args }) => args.args?.result).args.args;
  return { turns, rows: [...names].map((name) => result.find((row) => row.name === name)) };
}

function checkForm(log, write) {
  const facts = factsOf(log);
  const { record, game, warnings } = parseGame(write(facts));
  deepStrictEqual(record, parseGame(JSON.stringify(log)).record);
  const scores = facts.rows.map(({ score }) => +score);
  deepStrictEqual([game.isOver, game.scores, warnings], [true, scores, []]);
  deepStrictEqual(parseGame(formatRecord(record)).game.events, game.events);
}

const checkLink = (log) =>
  checkForm(log, ({ turns, rows }) =>
    toLabLink(
      turns,
      rows.map(({ name }) => name),
    ),
  );

const checkArchive = (log) =>
  checkForm(log, ({ rows }) => {
    const players = rows.map(({ player, name }) => ({ id: player, name })).reverse();
    return JSON.stringify(toArenaArchive(log, players));
  });

function listFaults(folder: string) {
  const read = (name, options) => parseGame(readFileSync(join(folder, name)), options);
  return [
    () => throws(() => read("carcassonnelab-link.txt"), /move 1: this CarcassonneLab link/),
    () => {
      const { data } = JSON.parse(readFileSync(join(folder, "bga-archive-envelope.json"), "utf8"));
      const plain = parseGame(JSON.stringify({ status: 1, data: { data: data.logs } }));
      deepStrictEqual(read("bga-archive-envelope.json").record, plain.record);
    },
    () => {
      const { game } = read("save-invents-a-tile.jcz");
      deepStrictEqual(
        [game.player, game.tileInHand, game.toRecord().deck],
        [1, undefined, undefined],
      );
    },
    () => {
      const tie = "starter-loses";
      deepStrictEqual(read("review-real-game-2.json", { tie }).game.rules.tie, tie);
    },
    // The case of default-deck.mjs.
    () => {
      notDeepStrictEqual(new Game().toRecord().deck, new Game().toRecord().deck);
      deepStrictEqual(new Game({ seed: 7 }).view().toRecord().deck, undefined);
    },
  ];
}

export default function run(folder: string) {
  const inGame = (name) => join(folder, "carcassonne", name);
  const logs = ["at-the-table/bga", "more-logs"].flatMap((name) => listLogs(inGame(name)));
  return [
    agreement("carcassonne: real games as CarcassonneLab links", logs, checkLink),
    agreement("carcassonne: real games in the archive's form", logs, checkArchive),
    agreement("carcassonne: faults of imported games", listFaults(inGame("faults")), (check) =>
      check(),
    ),
  ];
}
