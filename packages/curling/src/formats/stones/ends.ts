import { type ColumnRoles, checkOptions, InputError, type Warning } from "@games/internal";
import { type Column, checkStatements, reportColumns } from "@games/internal/columns";
import type { TableInput } from "@games/internal/table";
import type { Unit } from "../../types";
import { findStray } from "../frame/facts";
import { checkFrameOptions, type FrameOptions, settleFrame } from "../frame/settle-frame";
import { isLiteral } from "../literals";
import { type RecordedEnd, type StonesForm, throwProblem } from "../recorded-end";
import { openInput } from "../text";
import { readStoneLiterals } from "./stone-literals";
import { readStoneTable } from "./stone-table";
import { stoneTerms } from "./vocabulary";

const LIMIT = 20e6;

/** Options of `parseStones` and `parseEnds`. By default CSV and tuples are in inches, and objects in metres. */
export interface ParseEndsOptions extends FrameOptions {
  /** What some of a table's columns hold, as `{ Side: "team" }`. */
  readonly columns?: ColumnRoles | undefined;
}

/** What `parseEnds` returns. */
export interface ParsedEnds {
  /** At least one. Of several, one that cannot be read has an `error`. */
  readonly ends: readonly RecordedEnd[];
  /** The unit in which the file was read, by name or in metres. */
  readonly unit: Unit | number;
  readonly form: StonesForm;
  /** What each column of a table was taken for. */
  readonly columns: readonly Column[];
  readonly warnings: readonly Warning[];
}

/** What `parseStones` returns. */
export interface ParsedStones extends Omit<RecordedEnd, "error">, Omit<ParsedEnds, "ends"> {}

/**
 * Reads one end or many, up to 20 MB and 100,000 ends, from a table (x, y, team, and optionally event,
 * game and end), JSON, JSON Lines, Python tuples or Digital Curling's JSON. The stones come back in metres.
 *
 * @param input Text, bytes, or rows of cells.
 * @param options The unit, the direction of y and the columns' roles, where the file does not say.
 */
export function parseEnds(input: TableInput, options: ParseEndsOptions = {}): ParsedEnds {
  checkFrameOptions(checkOptions(options, "options", ["unit", "yAxis", "columns"]));
  const statements = checkStatements(options.columns, stoneTerms());
  const table = openInput(input, LIMIT);
  const { form, ends, frame, mappings, warnings } =
    typeof table === "string" && isLiteral(table)
      ? readStoneLiterals(table, options.unit !== undefined)
      : readStoneTable(table, statements);
  const { columns, warnings: guesses } = reportColumns(mappings, statements);
  if (ends.length === 1 && ends[0]!.error) throwProblem(ends[0]!.error);
  const positions = ends.map(({ stones }) => stones);
  const { unit, warnings: doubts } = settleFrame(positions, frame, options);
  const strays = ends.flatMap(({ stones, line }) => {
    const message = findStray(stones);
    return message
      ? [{ code: "off-sheet", message, ...(ends.length > 1 && line && { line }) }]
      : [];
  });
  return { ends, unit, form, columns, warnings: [...guesses, ...warnings, ...doubts, ...strays] };
}

/**
 * Reads the stones of one end, in any form that `parseEnds` takes, and refuses a file of many.
 *
 * @param input Text, bytes, or rows of cells.
 * @param options The unit, the direction of y and the columns' roles, where the file does not say.
 */
export function parseStones(input: TableInput, options: ParseEndsOptions = {}): ParsedStones {
  const { ends, ...reading } = parseEnds(input, options);
  if (ends.length > 1) {
    const reason = `the input holds ${ends.length} ends; expected the stones of one`;
    throw new InputError("many-ends", reason, { line: ends[1]!.line });
  }
  return { ...ends[0]!, ...reading };
}
