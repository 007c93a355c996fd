// How the verbs take line scores and tables of end outcomes.
import {
  type Format,
  type LoggedGame,
  type OutcomeTable,
  type ParsedLineScores,
  parseLineScores,
  type RecordedGame,
  type Team,
  toLineScore,
} from "@games/curling";
import { decodeText } from "@games/internal";
import { parseJson } from "@games/internal/json";
import { type Command, Option } from "commander";
import { type ColumnFlag, columnOption, reportReading } from "../../io/columns";
import { readInput } from "../../io/input";
import { integer } from "../../verb";
import { type OfficialGames, officialGames, readBookOrTable } from "./logged-games";
import { reportFaults } from "./many";
import { formatOption, parseTeam } from "./stones";
import { readAs } from "./wrong-file";

const TABLE_LIMIT = 100e3;

export interface LineScoreFlags extends ColumnFlag {
  readonly format?: Format;
  readonly ends?: number;
  readonly firstHammer?: Team;
}

export const EXAMPLE_GAME = String.raw`printf 'Ash * 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3\n'`;

export function addLineScoreOptions(command: Command): Command {
  return command
    .argument(
      "[file]",
      "line scores as pasted text, a table, a club's board, wiki text, JSON, a results book or Digital Curling's log; - for standard input",
    )
    .addOption(formatOption())
    .option(
      "--ends <count>",
      "the scheduled ends (default: as the file shows)",
      integer({ min: 1, max: 100 }),
    )
    .option(
      "--first-hammer <team>",
      "red (the first row) or yellow, where the file has no mark",
      parseTeam,
    )
    .addOption(columnOption());
}

export interface ReadLineScores extends Omit<ParsedLineScores, "form"> {
  readonly form: ParsedLineScores["form"] | OfficialGames["form"];
}

type GamesFlags = LineScoreFlags & { readonly game?: number };

/** The faults of diagrams do not touch the official score. */
const ABOUT_DIAGRAMS = ["overlap", "extra-stone", "stones-miscounted", "diagram-disagrees"];

async function lineScoresIn(
  logs: AsyncIterable<LoggedGame> | Iterable<LoggedGame>,
  { game: wanted, firstHammer }: GamesFlags,
): Promise<RecordedGame[]> {
  const games: RecordedGame[] = [];
  for await (const game of logs) {
    const warnings = game.warnings?.filter(({ code }) => !ABOUT_DIAGRAMS.includes(code));
    if (wanted === undefined || wanted === games.length + 1)
      reportFaults({ title: game.title, warnings }, games.length);
    const score = toLineScore(game);
    games.push({ ...score, firstHammer: score.firstHammer ?? firstHammer ?? null });
  }
  return games;
}

export async function readGames(
  file: string | undefined,
  flags: GamesFlags,
): Promise<ReadLineScores> {
  const { format, ends: scheduledEnds, firstHammer, column: columns, game } = flags;
  const source = await readBookOrTable(file, { format, scheduledEnds, game });
  const logs = officialGames(source, flags);
  if (logs) {
    return {
      games: await lineScoresIn(logs.games, flags),
      form: logs.form,
      columns: [],
      warnings: [],
    };
  }
  const read = readAs("line-scores", source.table!, () =>
    parseLineScores(source.table!, { format, scheduledEnds, firstHammer, columns }),
  );
  reportReading(read);
  return read;
}

export function tableOption(): Option {
  return new Option("--table <file>", "end outcomes for the chance of winning, from fit --json");
}

/** The library checks the table when it is used. */
export async function readTable(path: string | undefined): Promise<OutcomeTable | undefined> {
  if (path === undefined) return undefined;
  return parseJson(decodeText(await readInput(path), TABLE_LIMIT)) as OutcomeTable;
}
