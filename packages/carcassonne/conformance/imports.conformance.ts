import { deepStrictEqual, match } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseGame, parseRecord, replay } from "@games/carcassonne";
import { agreement, readJsonLines } from "../../../tools/reference-data";
import { toCloisterSave } from "../test/other-formats";

function listFiles(folder: string) {
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  return Object.keys(expected).map((name) => ({
    bytes: readFileSync(join(folder, name)),
    ...expected[name],
  }));
}

function checkFile({ bytes, names, record, final }) {
  deepStrictEqual(parseRecord(bytes), { ...record, names });
  const { game, warnings } = parseGame(bytes);
  deepStrictEqual([game.isOver, game.scores, warnings], [true, final, []]);
}

function checkLostDiscards({ id, record, expected }) {
  const { game } = parseGame(JSON.stringify(toCloisterSave(record)));
  deepStrictEqual([game.isOver, game.scores], [true, expected.final], id);
}

function checkPrintedRiver(bytes) {
  const { record, game, warnings } = parseGame(bytes);
  deepStrictEqual([game.isOver, game.tileInHand.id], [false, "D"]);
  match(warnings[0].message, /riverStartTile/);
  deepStrictEqual(replay({ ...record, rules: { riverStartTile: "removed" } }).isOver, true);
}

export default function run(folder: string) {
  const table = join(folder, "carcassonne/at-the-table");
  const withDiscards = ["../games.jsonl", "abbot-games.jsonl"]
    .flatMap((name) => readJsonLines(join(table, name)))
    .filter(({ record }) => record.moves.some((move) => move.discard));
  const river = readFileSync(join(table, "river-83-tile-game.json"));
  return [
    agreement("carcassonne: Board Game Arena logs", listFiles(join(table, "bga")), checkFile),
    agreement("carcassonne: JCloisterZone saves", listFiles(join(table, "jcz")), checkFile),
    agreement("carcassonne: games saved without their discards", withDiscards, checkLostDiscards),
    agreement("carcassonne: the printed River of 83 tiles", [river], checkPrintedRiver),
  ];
}
