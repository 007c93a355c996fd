import {
  checkArray,
  checkBoolean,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  cleanName,
  InputError,
  listWords,
  show,
  type Warning,
} from "@games/internal";
import { nearNames } from "@games/internal/near-names";
import type { RecordedGame } from "../formats/line-scores/recorded-game";
import { checkLoggedGame } from "../formats/shot-log/check";
import { checkLineScore, swapColors } from "../line-score/line-score";
import type { LoggedGame } from "../play/logged-game";
import { SKILLS, type Skill } from "../play/skill";
import { TEAMS } from "../teams";
import { eventsOf } from "./events";
import { GameLedger } from "./ledger";
import { keyOf, outlineOfLog, placeOf } from "./outline";
import { type ScoutedGame, type ScoutGameOptions, scoutGame } from "./scout-game";
import type { CountedGame } from "./team-figures";
import type { GamePlace, LeftOut, ScoutingReport } from "./types";

const MOST_LISTED = 12;

/** Options of a `Scout`. */
export interface ScoutOptions {
  /** The only team to report on, in any letter case. */
  readonly team?: string | undefined;
  /** Adds up a team's games of all events. Formats and genders stay apart. */
  readonly acrossEvents?: boolean | undefined;
  /** The standard that the shots are held to; by default each log's own, or else `elite`. */
  readonly skill?: Skill | undefined;
}

const namesIn = (games: readonly CountedGame[]) =>
  games.flatMap(({ names }) => TEAMS.map((side) => names[side]));

/** The team as the files spell it, or an error that suggests the near ones. */
function spellingOf(team: string, all: readonly string[]): string {
  const names = [...new Set(all)];
  const found = names.find((name) => keyOf(name) === keyOf(team));
  if (found !== undefined) return found;
  // A results book has NOR for Norway.
  const codes = names.filter((name) => name.length > 2 && keyOf(team).startsWith(keyOf(name)));
  const spelt = names.map((name) => ({ name, spellings: [name, ...name.split(" ")] }));
  const near = codes.length > 0 ? codes : nearNames(spelt, team);
  const listed = [
    ...names.slice(0, MOST_LISTED),
    ...(names.length > MOST_LISTED ? ["another"] : []),
  ];
  const expected =
    near.length > 0
      ? `did you mean ${listWords(near, "or")}?`
      : `expected ${listWords(listed, "or")}`;
  throw new InputError("unknown-team", `no team is called ${show(team)}; ${expected}`, {
    field: "team",
  });
}

const fileNamed = (file: string | undefined) =>
  file === undefined ? null : cleanName(checkString(file, "file"));

/**
 * Gathers the games of an event, and reports on its teams and players. Add all line scores first,
 * and then the logs. Each game counts once, and only its score is kept.
 *
 * @example
 * const scout = new Scout({ team: "Ash" });
 * scout.addScore(parseLineScores("Ash * 0 2 0 1 X 3\nBirch 1 0 0 0 X 1").games[0]);
 * scout.report().events[0].teams[0].record.won; // => 1
 */
export class Scout {
  readonly #options: ScoutOptions;
  readonly #ledger: GameLedger;
  readonly #leftOut: LeftOut[] = [];

  /**
   * @param options The only team to report on, whether to add up events, and the skill.
   */
  constructor(options: ScoutOptions = {}) {
    const {
      team,
      acrossEvents = false,
      skill,
    } = checkOptions(options, "options", ["team", "acrossEvents", "skill"]);
    if (team !== undefined) checkString(team, "team");
    if (skill !== undefined) checkOneOf(skill, "skill", SKILLS);
    this.#options = { team, skill, acrossEvents: checkBoolean(acrossEvents, "acrossEvents") };
    this.#ledger = new GameLedger(
      team === undefined ? undefined : keyOf(team),
      (game, code, message) => this.#leaveOut(game, code, message),
    );
  }

  /**
   * Adds a game of `parseLineScores`.
   *
   * @param game A line score. One with an `error` is listed as left out.
   * @param file The name by which the report points to the game.
   */
  addScore(game: RecordedGame, file?: string): void {
    const { error, title = "", event = "", gender = "men" } = checkObject(game, "game");
    checkString(title, "game.title");
    checkString(event, "game.event");
    checkOneOf(gender, "game.gender", ["men", "women"]);
    if (error) this.#leaveOutBad(game, error, file);
    else this.#ledger.addScore(checkLineScore(game), fileNamed(file));
  }

  /**
   * Adds a game of `parseShotLog` or `parseResultsBook`, or what `scoutGame` has made of one.
   *
   * @param game A game shot by shot. One with an `error` is listed as left out.
   * @param file The name by which the report points to the game.
   */
  addLog(game: LoggedGame | ScoutedGame, file?: string): void {
    if ("lineScore" in checkObject(game, "game")) {
      const scouted = game as ScoutedGame;
      checkLineScore(scouted.lineScore);
      checkArray(scouted.ends, "game.ends");
      this.#ledger.addLog(scouted, fileNamed(file));
      return;
    }
    const logged = checkLoggedGame(game as LoggedGame);
    if (logged.error) this.#leaveOutBad(logged, logged.error, file);
    else this.addLog(scoutGame(logged, this.optionsFor(logged)), file);
  }

  /**
   * The options with which to call `scoutGame` on a log elsewhere, as in a worker.
   *
   * @param game A log that is yet to be added, after all the line scores have been.
   */
  optionsFor(game: LoggedGame): ScoutGameOptions {
    const { team, skill } = this.#options;
    const match = this.#ledger.scoreOf(outlineOfLog(checkLoggedGame(game), null));
    if (!match?.isSure) return { team, skill };
    const { names, ...score } = match.isSwapped ? swapColors(match.game.score) : match.game.score;
    return { team, skill, lineScore: { ...score, ...(match.game.teams && { names }) } };
  }

  /**
   * Refuses a mistyped team before the slow work.
   *
   * @param toCome The names of the teams in the logs that are yet to be added.
   */
  checkTeam(toCome: readonly string[]): void {
    const { team } = this.#options;
    const others = checkArray(toCome, "toCome").map((name) => checkString(name, "a team's name"));
    if (team === undefined) return;
    const names = [...namesIn(this.#ledger.close().games), ...others];
    if (names.length > 0) spellingOf(team, names);
  }

  /**
   * Notes a file that could not be read, so that the report lists it.
   *
   * @param file The file's name.
   * @param message Why it could not be read.
   */
  reject(file: string, message: string): void {
    this.#leaveOut(
      placeOf({}, fileNamed(checkString(file, "file"))),
      "bad-file",
      checkString(message, "message"),
    );
  }

  /** The figures of the games so far. It throws if there are some, and none of the wanted team. */
  report(): ScoutingReport {
    const { team, acrossEvents = false } = this.#options;
    const { games, warnings } = this.#ledger.close();
    const name = team === undefined || games.length === 0 ? null : spellingOf(team, namesIn(games));
    const events = eventsOf(
      games,
      { wanted: name === null ? undefined : keyOf(name), acrossEvents },
      warnings,
    );
    return {
      team: name,
      games: games.length,
      loggedGames: games.filter(({ players }) => players).length,
      skills: [...this.#ledger.skills],
      events,
      leftOut: [...this.#leftOut],
      warnings,
    };
  }

  #leaveOutBad(game: RecordedGame | LoggedGame, error: Warning, file?: string): void {
    const place = placeOf({ ...game, line: error.line ?? game.line }, fileNamed(file));
    this.#leaveOut(place, "bad-game", checkString(error.message, "game.error.message"));
  }

  #leaveOut({ file, line, title }: GamePlace, code: LeftOut["code"], message: string): void {
    this.#leftOut.push({ file, line, title, code, message });
  }
}
