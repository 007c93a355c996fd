import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkOptions,
  checkString,
  InputError,
  show,
} from "@games/internal";
import type { GameRecord } from "../types";

const FORMAT = "carcassonne-record";
const KEYS = [
  "format",
  "version",
  "players",
  "sets",
  "rules",
  "names",
  "tiles",
  "moves",
  "deck",
  "seed",
  "draws",
  "tileInHand",
  "finished",
] as const;

/** Checks that a value is a record of this version. Its options and moves are for `replay` to judge. */
export function checkRecord(record: GameRecord): GameRecord {
  const { format, version, players, sets, moves, deck = [] } = checkObject(record, "the record");
  if (format !== FORMAT) {
    const came = format === undefined ? "missing" : show(format);
    const reason = `this is no Carcassonne record: format is ${came}; expected "${FORMAT}"`;
    throw new InputError("not-a-record", reason, { field: "format" });
  }
  if (version !== 1) {
    const came = version === undefined ? "missing" : show(version);
    const reason = `the record's version is ${came}; this release reads only version 1`;
    throw new InputError("unknown-version", reason, { field: "version" });
  }
  checkOptions(record, "the record", KEYS);
  checkInteger(players, "players");
  checkArray(sets, "sets");
  checkArray(moves, "moves");
  for (const [index, id] of checkArray(deck, "deck").entries()) checkString(id, `deck[${index}]`);
  if (record.finished !== undefined) checkBoolean(record.finished, "finished");
  if (record.deck && (record.draws === "manual" || record.tileInHand !== undefined)) {
    const other = record.draws === "manual" ? 'draws: "manual"' : "tileInHand";
    const reason = `deck fixes what is drawn, and so does ${other}; leave one of them out`;
    throw new InputError("bad-deck", reason, { field: "deck" });
  }
  return record;
}
