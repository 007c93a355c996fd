// The game of a log that is to be reviewed, with its official score and its warnings.
import { type ColumnRoles, checkOptions, InputError, show, type Warning } from "@games/internal";
import type { Column } from "@games/internal/columns";
import type { TableInput } from "@games/internal/table";
import { parseLineScores } from "../formats/line-scores/line-scores";
import { throwProblem } from "../formats/recorded-end";
import type { ParsedShotLog } from "../formats/shot-log/parse";
import { swapColors } from "../line-score/line-score";
import type { LoggedGame } from "../play/logged-game";
import { opponentOf, TEAMS } from "../teams";
import type { LineScore } from "../types";

/** Options of `chooseGame`. */
export interface ChooseGameOptions {
  /** Its number from 1, or its title in any case. By default, the first that could be read. */
  readonly game?: number | string | undefined;
  /** Official scores, as `parseLineScores` reads them. Of several, the one with its title is taken. */
  readonly lineScores?: TableInput | undefined;
  /** What some columns of `lineScores` hold. */
  readonly columns?: ColumnRoles | undefined;
}

/** What `chooseGame` returns. Pass its `game` and `lineScore` to `reviewGame`. */
export interface ChosenGame {
  readonly game: LoggedGame;
  /** Its place in the log, from 1. */
  readonly number: number;
  readonly lineScore: LineScore | undefined;
  /** What each column of `lineScores` was taken for. */
  readonly columns: readonly Column[];
  /** The file's and the game's, without those that the official score settles. */
  readonly warnings: readonly Warning[];
  /** Whether one of them is about points that were read from the stones. */
  readonly isScoreDoubtful: boolean;
}

const ABOUT_POINTS = ["close-count", "count-disagrees"];
const SETTLED_BY_SCORE = [...ABOUT_POINTS, "ends-assumed"];

/** Whether a warning is about points that were read from the stones. */
export const isAboutPoints = ({ code }: Warning) => ABOUT_POINTS.includes(code);

function indexOfGame(games: readonly LoggedGame[], wanted: number | string | undefined): number {
  if (wanted === undefined)
    return Math.max(
      0,
      games.findIndex(({ error }) => !error),
    );
  const text = String(wanted).toLowerCase();
  if (/^\d+$/.test(text) && games[Number(text) - 1]) return Number(text) - 1;
  const index = games.findIndex(({ title }) => title?.toLowerCase() === text);
  if (index >= 0) return index;
  const reason = `there is no game ${show(wanted)}; give a number from 1 to ${games.length}, or a title such as ${show(games[0]!.title ?? "Final")}`;
  throw new InputError("out-of-range", reason, { field: "game" });
}

/** A line score's first row need not be the log's red, and the teams' names show where it is not. */
function inColorsOf({ names }: LoggedGame, score: LineScore): LineScore {
  const { names: own } = score;
  const isSwapped = TEAMS.every((team) => names?.[team] && names[team] === own?.[opponentOf(team)]);
  return isSwapped && names!.red !== names!.yellow ? swapColors(score) : score;
}

function officialScore(input: TableInput, roles: ColumnRoles | undefined, logged: LoggedGame) {
  const { title, format } = logged;
  try {
    const { games, columns } = parseLineScores(input, { format, columns: roles });
    const game = games.length === 1 ? games[0] : games.find((one) => title && one.title === title);
    if (game?.error) throwProblem(game.error);
    if (game) return { lineScore: inColorsOf(logged, game), columns };
    const reason = `none of the ${games.length} line scores has the title ${show(title ?? "")}; give this game's alone`;
    throw new InputError("no-game", reason);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    // The field tells a fault of the scores from one of the log.
    const { code, reason, line, columns } = thrown;
    throw new InputError(code, reason, { line, columns, field: "lineScores" });
  }
}

/**
 * Picks a game of `parseShotLog`'s result for review, and finds its official score.
 *
 * @param log What `parseShotLog` returned.
 * @param options The game's number or title, and a file of official line scores.
 */
export function chooseGame(
  log: Pick<ParsedShotLog, "games" | "warnings">,
  options: ChooseGameOptions = {},
): ChosenGame {
  const { game: wanted, lineScores } = checkOptions(options, "options", [
    "game",
    "lineScores",
    "columns",
  ]);
  const index = indexOfGame(log.games, wanted);
  const game = log.games[index]!;
  if (game.error) throwProblem(game.error);
  const { lineScore, columns = [] } =
    lineScores === undefined ? {} : officialScore(lineScores, options.columns, game);
  const unread = wanted === undefined && log.games.find(({ error }) => error)?.error;
  const warnings = [
    ...(unread ? [{ ...unread, message: `a game could not be read: ${unread.message}` }] : []),
    ...log.warnings,
    ...(game.warnings ?? []),
  ].filter(({ code }) => !(lineScore && SETTLED_BY_SCORE.includes(code)));
  const isScoreDoubtful = warnings.some(isAboutPoints);
  return { game, number: index + 1, lineScore, columns, warnings, isScoreDoubtful };
}
