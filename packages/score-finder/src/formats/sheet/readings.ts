// How the tables under each header of a sheet are read.
import { InputError, type Warning } from "@games/internal";
import { Mapping, type Statement } from "@games/internal/columns";
import type { Row } from "@games/internal/table";
import type { Bow } from "../../types";
import { bowReader } from "./bows";
import { categoryReader } from "./categories";
import { type Layout, layoutOf } from "./layout";
import { dateReader } from "./line-dates";
import type { Form } from "./rows";
import { Sample } from "./sample";
import { settleColumns } from "./settle-columns";
import type { SheetTable } from "./tables";
import { type SheetMapping, vocabulary } from "./vocabulary";

export interface Reading {
  readonly layout: Layout;
  readonly bowIn: (row: Row, ofHeading: Bow | undefined) => Bow | undefined;
  readonly categoryIn: ReturnType<typeof categoryReader>;
  readonly dateIn: ReturnType<typeof dateReader>;
  readonly hasDecimals: boolean;
  readonly warnings: readonly Warning[];
}

/** A header's mapping, and how to read its tables or why they cannot be read. */
export interface HeaderReading {
  readonly mapping: SheetMapping;
  reading: Reading | InputError;
}

function warnOfOrder({ results }: Layout, { line }: Row): Warning[] {
  const lengths = results[0]!.passes.map(({ distance }) => Number.parseInt(distance ?? "", 10));
  if (!lengths.some((length, index) => length > lengths[index - 1]!)) return [];
  const message =
    "the distances do not go from the longest down; the subtotals are taken in the order printed";
  return [{ code: "rising-distances", message, line }];
}

function readingOf(
  tables: readonly SheetTable[],
  statements: readonly Statement[],
  form: Form,
): HeaderReading {
  const sample = new Sample(tables.map(({ rows }) => rows));
  const { line, cells } = tables[0]!.header;
  const rows = form === "delimited" ? [] : tables.flatMap((table) => table.rows);
  const length = rows.reduce((most, row) => Math.max(most, row.cells.length), cells.length);
  const padded = Array.from({ length }, (_, at) => cells[at] ?? "");
  const mapping: SheetMapping = new Mapping({ line, cells: padded }, vocabulary(), statements);
  mapping.sample = sample.rows;
  settleColumns(mapping, sample);
  try {
    const layout = layoutOf(mapping, sample);
    const { score, passes } = layout.results[0]!;
    const hasDecimals = [score, ...passes.map(({ parts }) => parts[0]!)].some((column) =>
      sample.valuesOf(column).some((value) => !Number.isInteger(value)),
    );
    const warnings = warnOfOrder(layout, mapping.header);
    const readers = {
      bowIn: bowReader(mapping, sample),
      categoryIn: categoryReader(mapping, sample),
      dateIn: dateReader(mapping, layout.results.length),
    };
    return { mapping, reading: { layout, hasDecimals, warnings, ...readers } };
  } catch (error) {
    if (error instanceof InputError) return { mapping, reading: error };
    throw error;
  }
}

/** Beside tables of scores, a table that has only points is a league's. */
function setAsidePoints(headers: readonly HeaderReading[]): void {
  const isPoints = ({ mapping }: HeaderReading) =>
    !mapping.has("subtotal") &&
    mapping.all("score").every(({ details, source }) => details.points && source === "known");
  const readable = headers.filter(({ reading }) => !(reading instanceof InputError));
  const hasScores = (header: HeaderReading) =>
    !isPoints(header) && header.mapping.sample.length > 0;
  if (!readable.some(hasScores)) return;
  for (const header of readable.filter(isPoints)) {
    const { mapping } = header;
    const reason = "it has points, where other tables have scores";
    header.reading = mapping.ambiguous(reason, mapping.all("score")[0]!, "score", "league-points");
  }
}

/** The reading of each table. Those with the same header, as on each page of a list, share one. */
export function readingsOf(
  tables: readonly SheetTable[],
  statements: readonly Statement[],
  form: Form,
): HeaderReading[] {
  const keys = tables.map(({ header }) => header.cells.join("\n"));
  const alike = new Map(keys.map((key) => [key, [] as SheetTable[]]));
  for (const [at, key] of keys.entries()) alike.get(key)!.push(tables[at]!);
  const read = new Map(
    Array.from(alike, ([key, same]) => [key, readingOf(same, statements, form)]),
  );
  setAsidePoints([...read.values()]);
  return keys.map((key) => read.get(key)!);
}
