import { checkObject, InputError } from "@games/internal";
import { tidyWord } from "@games/internal/json";
import { checkRecord } from "../game/check-record";
import { everySet, tableOf } from "../sets/sets";
import type { GameRecord } from "../types";

const mapValues = (object: object, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Gives the words of a typed record their proper letter case. What is no known word stays. */
export function respell(record: GameRecord): GameRecord {
  const ids = everySet().flatMap((set) => Object.keys(tableOf(set)));
  const known = new Map([...everySet(), ...ids].map((word) => [tidyWord(word), word]));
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

/**
 * A record as the text of a file: JSON with a line for each move.
 *
 * @param record From `game.toRecord()` or `parseRecord`.
 */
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
