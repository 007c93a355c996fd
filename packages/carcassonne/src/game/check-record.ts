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
import type { GameRecord, Resignation } from "../types";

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
  "resignations",
  "deck",
  "seed",
  "draws",
  "tileInHand",
  "finished",
] as const;

function checkResignations({ resignations = [], moves }: GameRecord): void {
  let min = 0;
  for (const [index, entry] of checkArray(resignations, "resignations").entries()) {
    const field = `resignations[${index}]`;
    checkOptions(checkObject(entry, field), field, ["player", "afterMove"]);
    min = checkInteger(entry.afterMove, `${field}.afterMove`, { min, max: moves.length });
  }
}

/** Whoever types a record may write `{"resign": 1}` among its moves, and so need not count them. */
function liftResignations(record: GameRecord): GameRecord {
  const moves: GameRecord["moves"][number][] = [];
  const resignations: Resignation[] = [];
  for (const [index, entry] of record.moves.entries()) {
    if (entry?.constructor !== Object || !("resign" in entry)) {
      moves.push(entry);
      continue;
    }
    const field = `moves[${index}]`;
    if (record.resignations !== undefined) {
      const reason = `${field} is a resignation, but the record lists those in resignations; give them all in one place`;
      throw new InputError("bad-resignation", reason, { field });
    }
    const { resign } = checkOptions<{ resign: unknown }>(entry, field, ["resign"]);
    const player = checkInteger(resign, `${field}.resign`, { min: 0, max: record.players - 1 });
    resignations.push({ player, afterMove: moves.length });
  }
  return resignations.length > 0 ? { ...record, moves, resignations } : record;
}

/**
 * Checks that a value is a record of this version, and gives it in its usual form. Its options and
 * moves are for `replay` to judge.
 */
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
  checkResignations(record);
  for (const [index, id] of checkArray(deck, "deck").entries()) checkString(id, `deck[${index}]`);
  if (record.finished !== undefined) checkBoolean(record.finished, "finished");
  if (record.deck && (record.draws === "manual" || record.tileInHand !== undefined)) {
    const other = record.draws === "manual" ? 'draws: "manual"' : "tileInHand";
    const reason = `deck fixes what is drawn, and so does ${other}; leave one of them out`;
    throw new InputError("bad-deck", reason, { field: "deck" });
  }
  return liftResignations(record);
}
