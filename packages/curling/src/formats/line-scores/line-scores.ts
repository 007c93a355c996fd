import {
  checkArray,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  cleanName,
  InputError,
  type Warning,
} from "@games/internal";
import {
  type Column,
  checkStatements,
  reportColumns,
  type Statement,
} from "@games/internal/columns";
import { respellKeys, tidyWord } from "@games/internal/json";
import type { Table, TableInput } from "@games/internal/table";
import { FORMATS, MOST_ENDS } from "../../rules/format-rules";
import { TEAMS } from "../../teams";
import type { EndScore } from "../../types";
import { isServerLog } from "../digital-curling/is-server-log";
import { isDigitalCurlingState, readDigitalCurlingState } from "../digital-curling/read-state";
import { isLiteral, isRecord, type Literal, readLiterals } from "../literals";
import { throwProblem } from "../recorded-end";
import { openInput, refuseTooMany } from "../text";
import { readClubBoards } from "./club-board";
import { isCurlingIoEvent, readCurlingIoEvent } from "./curling-io";
import { isWikiText, readCurlingboxes } from "./curlingbox";
import { endTerms } from "./end-columns";
import { readEndRows } from "./end-rows";
import {
  type FoundGames,
  type GameSource,
  type LineScoresForm,
  type ParseLineScoresOptions,
  type RawGame,
  type RecordedGame,
  readGame,
} from "./recorded-game";
import { withoutRepeats } from "./repeats";
import { SCORE_TERMS } from "./score-columns";
import { readScoreTable } from "./score-table";
import { genderIn, genderNamed } from "./titles";

const LIMIT = 10e6;
const KEYS = [
  "format",
  "scheduledEnds",
  "firstHammer",
  "ends",
  "names",
  "teams",
  "powerPlayEnds",
  "forfeitedBy",
  "result",
  "mayOmitBlank",
  "totals",
];

/** What `parseLineScores` returns. */
export interface ParsedLineScores {
  /** At least one, each ready for `scoreGame`. Of several, one that cannot be has an `error`. */
  readonly games: readonly RecordedGame[];
  readonly form: LineScoresForm;
  /** What each column of a table was taken for. Headers that are alike are given once. */
  readonly columns: readonly Column[];
  readonly warnings: readonly Warning[];
}

/** The argument of `scoreGame` as JSON, where `teams` may stand for `names`. It is checked later. */
function readOwnJson(value: unknown): RawGame {
  const game = respellKeys(checkObject(value, "game"), KEYS) as RawGame & {
    teams?: RawGame["names"];
  };
  const {
    format,
    scheduledEnds,
    firstHammer,
    ends,
    names = game.teams,
    powerPlayEnds,
    forfeitedBy,
    result,
    mayOmitBlank,
    totals,
  } = game;
  if (ends === undefined) {
    const reason =
      "the JSON has no ends; expected a game, an event of curling.io or a state of Digital Curling";
    throw new InputError("no-game", reason, { field: "ends" });
  }
  for (const [index, end] of checkArray(ends, "ends").entries())
    checkArray(end as readonly unknown[], `ends[${index}]`);
  return {
    format: tidyWord(format),
    scheduledEnds,
    firstHammer: tidyWord(firstHammer),
    ends: ends.map((end) =>
      end.map((points) => (tidyWord<unknown>(points) === "x" ? "X" : points)),
    ) as unknown as EndScore[],
    totals: respellKeys(totals, TEAMS),
    ...(names && { names: respellKeys(names, TEAMS) }),
    ...(powerPlayEnds && { powerPlayEnds }),
    ...(forfeitedBy && { forfeitedBy: tidyWord(forfeitedBy) }),
    ...(result && { result: tidyWord(result) }),
    ...(mayOmitBlank && { mayOmitBlank }),
  };
}

function gameIn(state: unknown): RawGame {
  const { lineScore } = readDigitalCurlingState(state);
  if (lineScore) return lineScore;
  throw new InputError("no-game", "the state has no scores; expected them beside its stones");
}

function sourcesIn({ value, line, error }: Literal): GameSource[] {
  if (isCurlingIoEvent(value)) return readCurlingIoEvent(value);
  if (isDigitalCurlingState(value)) return [{ ...(line && { line }), read: () => gameIn(value) }];
  const games = Array.isArray(value) ? value : [value];
  refuseTooMany(games.length, "game");
  return games.map((game) => {
    const labelOf = (...keys: string[]) =>
      cleanName(
        keys
          .map((key) => isRecord(game) && game[key])
          .filter((label) => ["string", "number"].includes(typeof label))
          .join(" "),
      );
    const title = labelOf("title", "event", "game");
    return {
      title,
      event: labelOf("event"),
      gender: genderNamed(labelOf("gender")) ?? genderIn(title),
      ...(line && { line }),
      read: () => (error ? throwProblem(error) : readOwnJson(game)),
    };
  });
}

function readJson(text: string): FoundGames {
  // Each of a log's states has the scores so far, and would be taken for a game of its own.
  if (isServerLog(text))
    throw new InputError("no-game", "this is a shot log of Digital Curling; expected line scores");
  const file = readLiterals(text, "game");
  const literals = file.lines ? [...file.lines()] : [file];
  const has = (isSo: (value: unknown) => boolean) => literals.some(({ value }) => isSo(value));
  const own = has(isDigitalCurlingState) ? "digital-curling" : "json";
  return { form: has(isCurlingIoEvent) ? "curling.io" : own, sources: literals.flatMap(sourcesIn) };
}

function readTable(
  table: Table,
  statements: readonly Statement[],
  options: ParseLineScoresOptions,
): FoundGames {
  const byEnds = readEndRows(table, statements, options);
  if (byEnds) return byEnds;
  const boards = readClubBoards(table);
  if (boards) return { form: "club-board", sources: boards };
  return readScoreTable(table, statements, options.scheduledEnds);
}

function findGames(
  table: Table,
  statements: readonly Statement[],
  options: ParseLineScoresOptions,
): FoundGames {
  if (typeof table !== "string") return readTable(table, statements, options);
  if (isWikiText(table)) return { form: "curlingbox", sources: readCurlingboxes(table) };
  return isLiteral(table) ? readJson(table) : readTable(table, statements, options);
}

/**
 * Reads one game or many, up to 10 MB and 100,000 games: line scores pasted from a results page or
 * saved from a spreadsheet, a row for each end, a club's board, Wikipedia's template, an event of
 * curling.io, a state of Digital Curling, or the JSON that `scoreGame` takes.
 *
 * @param input Text, bytes, or rows of cells.
 * @param options The format, the scheduled ends, the first hammer and the columns' roles.
 */
export function parseLineScores(
  input: TableInput,
  options: ParseLineScoresOptions = {},
): ParsedLineScores {
  const {
    format = "team",
    scheduledEnds = 1,
    firstHammer = "red",
  } = checkOptions(options, "options", ["format", "scheduledEnds", "firstHammer", "columns"]);
  checkOneOf(format, "format", FORMATS);
  checkInteger(scheduledEnds, "scheduledEnds", { min: 1, max: MOST_ENDS });
  checkOneOf(firstHammer, "firstHammer", TEAMS);

  const statements = checkStatements(options.columns, [...SCORE_TERMS, ...endTerms()]);

  const found = findGames(openInput(input, LIMIT), statements, options);
  const { form, sources, mappings = [] } = found;
  if (sources.length === 0) {
    const reason =
      "found no line score; expected a row for each team, such as: Ash * 0 2 0 0 1 0 3 X 6";
    throw new InputError("no-game", reason);
  }
  refuseTooMany(sources.length, "game");
  const { columns, warnings } = reportColumns(mappings, statements);
  warnings.push(...(found.warnings ?? []));
  const games: RecordedGame[] = [];
  // Each is let go as it is read, so that the file is not held twice over.
  for (sources.reverse(); sources.length > 0; )
    games.push(readGame(sources.pop()!, options, warnings));
  if (games.length === 1 && games[0]!.error) throwProblem(games[0]!.error);
  return { games: withoutRepeats(games, warnings), form, columns, warnings };
}
