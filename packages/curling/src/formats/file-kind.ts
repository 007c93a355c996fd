import { checkOptions, unlessRefused } from "@games/internal";
import { checkStatements, findHeader, type Statement } from "@games/internal/columns";
import type { Table, TableInput } from "@games/internal/table";
import { isServerLog } from "./digital-curling/is-server-log";
import { parseLineScores } from "./line-scores/line-scores";
import { isLiteral } from "./literals";
import { logTerms } from "./shot-log/columns";
import { LIMIT, type ParseShotLogOptions } from "./shot-log/parse";
import { parseEnds } from "./stones/ends";
import { openInput } from "./text";

const SAMPLE_CHARACTERS = 100_000;
const SAMPLE_ROWS = 2000;

/** The kinds of file that `parseShotLog`, `parseLineScores` and `parseEnds` read. */
export type FileKind = "shot-log" | "line-scores" | "stones";

function hasShotColumn(table: Table, statements: readonly Statement[]): boolean {
  let hasShots = false;
  // No header is accepted, since that would refuse a stated column that this table lacks.
  findHeader(table, logTerms(), statements, (mapping) => {
    hasShots ||= mapping.has("shot");
    return false;
  });
  return hasShots;
}

function startOf(table: Table): TableInput {
  if (typeof table !== "string") return table.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
  const end = table.indexOf("\n", SAMPLE_CHARACTERS);
  return end < 0 ? table : table.slice(0, end);
}

/**
 * Which reader a file is for, or null if its start suits none.
 *
 * @param input Text, bytes or rows of cells, of up to 20 MB.
 * @param options The `columns` with which a log would be read, if its shot column has another name.
 * @example
 * kindOfFile("Ash * 0 2 0 1 3\nBirch 1 0 1 0 2"); // => "line-scores"
 */
export function kindOfFile(
  input: TableInput,
  options: Pick<ParseShotLogOptions, "columns"> = {},
): FileKind | null {
  const { columns } = checkOptions(options, "options", ["columns"]);
  const statements = checkStatements(columns, logTerms());
  const table = openInput(input, LIMIT);
  const isJson = typeof table === "string" && isLiteral(table);
  if (isJson ? isServerLog(table) : hasShotColumn(table, statements)) return "shot-log";
  const start = startOf(table);
  if (unlessRefused(() => parseLineScores(start))?.games.some(({ error }) => !error))
    return "line-scores";
  return unlessRefused(() => parseEnds(start))?.ends.some(({ error }) => !error) ? "stones" : null;
}
