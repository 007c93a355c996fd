import {
  checkOneOf,
  checkOptions,
  InputError,
  type TextInput,
  type Warning,
} from "@games/internal";
import type { Unit } from "../../types";
import { isLiteral } from "../literals";
import { type RecordedEnd, throwProblem } from "../recorded-end";
import { readText } from "../text";
import {
  findStray,
  refuseOtherUnit,
  refuseWrongUnit,
  scaleToMetres,
  UNITS,
  warnOfUnitInTitle,
} from "../units";
import { readStoneLiterals } from "./stone-literals";
import { readStoneTable } from "./stone-table";

const LIMIT = 20e6;

/** Options of `parseStones` and `parseEnds`. */
export interface ParseEndsOptions {
  /** The file's unit. By default CSV and tuples are in inches, and objects in metres. */
  readonly unit?: Unit | undefined;
}

/** What `parseEnds` returns. */
export interface ParsedEnds {
  /** At least one. Of several, one that cannot be read has an `error`. */
  readonly ends: readonly RecordedEnd[];
  /** The unit in which the file was read. */
  readonly unit: Unit;
  readonly warnings: readonly Warning[];
}

/** What `parseStones` returns. */
export interface ParsedStones extends Omit<RecordedEnd, "error">, Omit<ParsedEnds, "ends"> {}

/**
 * Reads one end or many, up to 20 MB and 100,000 ends, from CSV (x, y, team, and optionally event, game and end),
 * JSON, JSON Lines, Python tuples or Digital Curling's JSON. The stones come back in metres.
 */
export function parseEnds(input: TextInput, options: ParseEndsOptions = {}): ParsedEnds {
  const { unit: given } = checkOptions(options, "options", ["unit"]);
  if (given !== undefined) checkOneOf(given, "unit", UNITS);
  const text = readText(input, LIMIT);
  const raw = isLiteral(text) ? readStoneLiterals(text, Boolean(given)) : readStoneTable(text);
  if (raw.ends.length === 1 && raw.ends[0]!.error) throwProblem(raw.ends[0]!.error);
  refuseOtherUnit(given, raw.isUnitStated ? raw.unit : undefined);

  const unit = given ?? raw.unit;
  const positions = raw.ends.map(({ stones }) => stones);
  refuseWrongUnit(positions, unit, raw.isUnitStated || Boolean(given));
  for (const stones of positions) scaleToMetres(stones, unit);
  const { ends } = raw;
  const strays = ends.flatMap(({ stones, line }) => {
    const message = findStray(stones);
    return message
      ? [{ code: "off-sheet", message, ...(ends.length > 1 && line && { line }) }]
      : [];
  });
  const doubts = given || raw.isUnitStated ? [] : warnOfUnitInTitle(text, unit);
  return { ends, unit, warnings: [...raw.warnings, ...doubts, ...strays] };
}

/** Reads the stones of one end, in any form that `parseEnds` takes, and refuses a file of many. */
export function parseStones(input: TextInput, options: ParseEndsOptions = {}): ParsedStones {
  const { ends, unit, warnings } = parseEnds(input, options);
  if (ends.length > 1) {
    const reason = `the input holds ${ends.length} ends; expected the stones of one`;
    throw new InputError("many-ends", reason, { line: ends[1]!.line });
  }
  return { ...ends[0]!, unit, warnings };
}
