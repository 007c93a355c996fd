import {
  checkArray,
  checkInteger,
  checkObject,
  checkOptions,
  checkString,
  decodeText,
  InputError,
  show,
  type TextInput,
} from "@games/internal";
import { parseJson } from "@games/internal/json";
import { setNames, tableOf } from "../sets/sets";
import type { GameRecord } from "../types";

const LARGEST_FILE = 1e6;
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
  return record;
}

const tidied = (word: string) => word.trim().toLowerCase();

/** Gives the words of a typed record their proper letter case. What is no known word stays. */
function respell(record: GameRecord): GameRecord {
  const ids = setNames.flatMap((set) => Object.keys(tableOf(set)));
  const known = new Map([...setNames, ...ids].map((word) => [tidied(word), word]));
  const own = new Set(Array.isArray(record.tiles) ? record.tiles.map((kind) => kind?.id) : []);
  const spell = <Word extends string>(word: Word) =>
    typeof word !== "string" || own.has(word) ? word : ((known.get(tidied(word)) ?? word) as Word);
  const spellField = ([key, value]: [string, unknown]) => {
    if (typeof value !== "string") return [key, value];
    if (key === "spot") return [key, value.trim().toUpperCase()];
    return [key, key === "figure" ? tidied(value) : spell(value)];
  };
  const spellMove = (move: GameRecord["moves"][number]) =>
    move?.constructor === Object ? Object.fromEntries(Object.entries(move).map(spellField)) : move;
  return {
    ...record,
    sets: record.sets.map(spell),
    moves: record.moves.map(spellMove),
    ...(record.deck && { deck: record.deck.map(spell) }),
  };
}

/** Reads the JSON of a game record, of up to 1 MB. Give it to `replay`, which checks the moves. */
export function parseRecord(input: TextInput): GameRecord {
  const text = decodeText(input, LARGEST_FILE);
  if (!text.trim()) throw new InputError("not-a-record", "the input is empty; expected a record");
  return respell(checkRecord(parseJson(text) as GameRecord));
}

function toJson(value: unknown, field: string): string {
  try {
    return JSON.stringify(value);
  } catch {
    throw new InputError("wrong-type", `${field} holds a value that JSON cannot`, { field });
  }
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
