// A sheet's file and its columns, in the worker, for the sheet and for the season.
import { formatRows, readDocument, readText } from "@games/documents";
import {
  listColumns,
  type ParseResultsOptions,
  parseResults,
  type TableInput,
} from "@games/score-finder";
import { attempt, badInput, refusal } from "../../../work/attempt";

/** A file as text. One that no choice of columns could make a sheet of is refused. */
export async function openSheet(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const document = await readDocument(bytes);
  const text = document ? formatRows(document.rows) : await readText(bytes);
  if (!/[^\s,;|"]/.test(text)) throw badInput("it is blank");
  const { problem } = attempt(() => parseResults(text));
  if (problem && problem.field !== "columns") throw refusal(problem);
  return {
    text,
    losses: document?.warnings ?? [],
    starts: document?.kind === "workbook" && document.parts.length > 1 ? document.parts : [],
  };
}

/** The columns come with a refusal too, since that is where they are settled. */
export function readSheet(text: TableInput, options: ParseResultsOptions) {
  const { value: results, problem } = attempt(() => parseResults(text, options));
  const tables = attempt(() => listColumns(text, { columns: options.columns })).value ?? [];
  // The menus mark their guesses themselves.
  const warnings = results?.warnings.filter(({ code }) => code !== "guessed-column") ?? [];
  return { results, problem, tables, warnings };
}
