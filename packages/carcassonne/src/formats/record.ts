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
import { tidyWord } from "@games/internal/json";
import { knownSets, tableOf } from "../sets/sets";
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

const mapValues = (object: object, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Gives the words of a typed record their proper letter case. What is no known word stays. */
export function respell(record: GameRecord): GameRecord {
  const ids = knownSets.flatMap((set) => Object.keys(tableOf(set)));
  const known = new Map([...knownSets, ...ids].map((word) => [tidyWord(word), word]));
  const own = new Set(Array.isArray(record.tiles) ? record.tiles.map((kind) => kind?.id) : []);
  const spell = <Word extends string>(word: Word) =>
    typeof word !== "string" || own.has(word)
      ? word
      : ((known.get(tidyWord(word)) ?? word) as Word);
  const spellField = (value: unknown, key: string) => {
    if (typeof value !== "string") return value;
    if (key === "spot") return value.trim().toUpperCase();
    return key === "figure" ? tidyWord(value) : spell(value);
  };
  const spellMove = <Entry extends object>(move: Entry) =>
    move?.constructor === Object ? (mapValues(move, spellField) as Entry) : move;
  return {
    ...record,
    sets: record.sets.map(spell),
    moves: record.moves.map(spellMove),
    ...(record.deck && { deck: record.deck.map(spell) }),
    ...(record.tileInHand && { tileInHand: spell(record.tileInHand) }),
    ...(record.draws && { draws: tidyWord(record.draws) }),
    ...(record.rules?.constructor === Object && { rules: mapValues(record.rules, tidyWord) }),
  };
}

function toJson(value: unknown, field: string): string {
  try {
    const json: string | undefined = JSON.stringify(value);
    if (json !== undefined) return json;
  } catch {
    // A bigint or a cycle is refused as a function is.
  }
  throw new InputError("wrong-type", `${field} holds a value that JSON cannot`, { field });
}

/** A record as the text of a file: JSON with a line for each move. */
export function formatRecord(record: GameRecord): string {
  for (const [at, move] of checkRecord(record).moves.entries()) checkObject(move, `moves[${at}]`);
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => {
    if (key !== "moves" || record.moves.length === 0) return `  "${key}": ${toJson(value, key)}`;
    const moves = record.moves.map((move) => `    ${toJson(move, key)}`);
    return `  "moves": [\n${moves.join(",\n")}\n  ]`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
