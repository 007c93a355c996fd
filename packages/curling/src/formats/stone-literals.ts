// Stones as JSON or Python: a list of stones, an object with `stones`, or many of either.
import { cleanText, InputError, show } from "@games/internal";
import type { Stone, Unit } from "../types";
import { isDigitalCurlingState, readDigitalCurlingState } from "./digital-curling";
import { isRecord, type Literal, readLiterals } from "./literals";
import {
  asProblem,
  LABELS,
  type RawEnds,
  type RecordedEnd,
  readStone,
  teamNamed,
} from "./recorded-end";
import { refuseTooMany } from "./text";

function property(record: Record<string, unknown>, name: RegExp): unknown {
  return record[Object.keys(record).find((key) => name.test(key.trim())) ?? ""];
}

function isEnd(value: unknown): boolean {
  if (isRecord(value)) return "stones" in value || "state" in value;
  return Array.isArray(value) && value.every((item) => typeof item === "object");
}

/** Reads the ends of one file, and notes the units that the forms of its stones imply. */
class EndReader {
  readonly units = new Set<Unit>();
  isUnitStated = false;

  read({ value, line, error }: Literal): RecordedEnd {
    const labels: Record<string, string | number> = line ? { line } : {};
    for (const label of LABELS) {
      const given = isRecord(value) ? value[label] : undefined;
      if (["string", "number"].includes(typeof given)) labels[label] = cleanText(String(given));
    }
    if (error) return { ...labels, stones: [], error };
    try {
      return { ...labels, ...this.readEnd(value) };
    } catch (thrown) {
      return { ...labels, stones: [], error: asProblem(thrown, line) };
    }
  }

  private readEnd(given: unknown): RecordedEnd {
    const value = isRecord(given) && isRecord(given.state) ? given.state : given;
    if (isDigitalCurlingState(value)) {
      this.units.add("m");
      this.isUnitStated = true;
      return readDigitalCurlingState(value);
    }
    const list = isRecord(value) ? value.stones : value;
    if (!Array.isArray(list)) {
      const reason = 'found no stones; expected a list of [x, y, team] or of { "x", "y", "team" }';
      throw new InputError("no-stones", reason);
    }
    const { hammer: hammerName, thrown } = isRecord(value) ? value : {};
    const hammer = teamNamed(hammerName);
    return {
      stones: list.map((item, index) => this.readItem(item, `stones[${index}]`)),
      ...(hammer && { hammer }),
      ...(typeof thrown === "number" && { thrown }),
    };
  }

  private readItem(item: unknown, field: string): Stone | null {
    if (item === null) return null;
    if (isRecord(item)) {
      this.units.add("m");
      const values = [/^x$/i, /^y$/i, /^(team|colou?r)$/i].map((name) => property(item, name));
      return readStone(values, { field });
    }
    if (Array.isArray(item) && item.length === 3) {
      this.units.add("in");
      return readStone(item, { field });
    }
    const reason = `${field} is ${show(item)}; expected [x, y, team] or { x, y, team }`;
    throw new InputError("bad-shape", reason, { field });
  }
}

function splitIntoEnds(literals: Literal[]): Literal[] {
  const first = literals.find(({ error }) => !error)?.value;
  if (literals.length > 1) {
    if (isEnd(first)) return literals;
    // A stone on each line.
    return [literals.find(({ error }) => error) ?? { value: literals.map(({ value }) => value) }];
  }
  const list = isRecord(first) && !isEnd(first) ? first.ends : first;
  return Array.isArray(list) && isEnd(list[0]) ? list.map((value) => ({ value })) : literals;
}

export function readStoneLiterals(text: string, isUnitGiven: boolean): RawEnds {
  const reader = new EndReader();
  const literals = splitIntoEnds(readLiterals(text));
  refuseTooMany(literals.length, "end");
  const ends = literals.map((literal) => reader.read(literal));
  const { units, isUnitStated } = reader;
  if (units.size > 1 && (isUnitStated || !isUnitGiven)) {
    const reason =
      "the file mixes tuples, which are in inches, with objects in metres; use one form";
    throw new InputError("wrong-unit", reason, { field: "unit" });
  }
  return { ends, unit: [...units][0] ?? "m", isUnitStated, warnings: [] };
}
