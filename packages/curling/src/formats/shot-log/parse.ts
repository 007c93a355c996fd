import {
  checkInteger,
  checkOneOf,
  checkOptions,
  InputError,
  type TextInput,
  type Warning,
} from "@games/internal";
import type { LoggedGame } from "../../play/logged-game";
import { FORMATS, MOST_ENDS } from "../../rules/format-rules";
import { BACK_LINE, STONE_RADIUS } from "../../sheet";
import type { Format, Stones, Unit } from "../../types";
import { USUAL_ENDS } from "../line-scores/recorded-game";
import { isLiteral } from "../literals";
import { asProblem, throwProblem } from "../recorded-end";
import { readText } from "../text";
import {
  likeliestUnit,
  refuseOtherUnit,
  refuseWrongUnit,
  scaleToMetres,
  UNIT_NAMES,
  UNITS,
} from "../units";
import type { RawLog, Warn } from "./raw";
import { readServerLog } from "./read-dcl2";
import { readLogTable } from "./read-table";
import { settleGame } from "./settle-game";

/** Options of `parseShotLog`: what a table may not say. */
export interface ParseShotLogOptions {
  /** By default doubles if the ends start with placed stones or have ten shots, or else the team game. */
  readonly format?: Format | undefined;
  /** By default 8, or 10 for a team game that goes past the eighth end. */
  readonly scheduledEnds?: number | undefined;
  /** By default the unit in the headings, or else the one in which the numbers make sense. */
  readonly unit?: Unit | undefined;
}

/** What `parseShotLog` returns. */
export interface ParsedShotLog {
  /** At least one. Of several, one that cannot be read has an `error`. */
  readonly games: readonly LoggedGame[];
  /** About the whole file. Each game has `warnings` of its own. */
  readonly warnings: readonly Warning[];
}

const LIMIT = 20e6;
// Past this many for one game, its log is no record of a game, and the rest are left unsaid.
const MOST_WARNINGS = 100;

function refuseFlippedIce(positions: readonly Stones[]): void {
  const count = (isSo: (y: number) => boolean) =>
    positions.reduce(
      (sum, stones) => sum + stones.filter((stone) => stone && isSo(stone.y)).length,
      0,
    );
  const reach = BACK_LINE + 2 * STONE_RADIUS;
  if (count((y) => y > reach) <= 2 + count((y) => y < -reach)) return;
  const reason =
    "the stones lie behind the house; expected y from the pin in the direction of travel, with guards negative";
  throw new InputError("wrong-frame", reason, { field: "y" });
}

function bringToMetres(
  games: readonly RawLog[],
  stated: Unit | undefined,
  given: Unit | undefined,
  warn: Warn,
): void {
  refuseOtherUnit(given, stated);
  const positions = games.flatMap(({ ends }) =>
    [...ends.values()].flatMap(({ shots }) => [...shots.values()].map(({ stones }) => stones)),
  );
  const unit = given ?? stated ?? likeliestUnit(positions);
  if (given ?? stated) refuseWrongUnit(positions, unit, true);
  else warn("unit-assumed", `the table states no unit; read it as ${UNIT_NAMES[unit]}`);
  for (const stones of positions) scaleToMetres(stones, unit);
  refuseFlippedIce(positions);
}

function readTable(
  text: string,
  options: ParseShotLogOptions,
  warnAbout: (game?: number) => Warn,
): LoggedGame[] {
  const { games, unit } = readLogTable(text, warnAbout());
  bringToMetres(games, unit, options.unit, warnAbout());
  return games.map((raw, at) => {
    try {
      if (raw.error) throwProblem(raw.error);
      return settleGame(raw, options, warnAbout(at));
    } catch (thrown) {
      const { title, line } = raw;
      const error = asProblem(thrown);
      return {
        title,
        line,
        format: options.format ?? "team",
        scheduledEnds: USUAL_ENDS,
        ends: [],
        error,
      };
    } finally {
      raw.ends.clear();
    }
  });
}

/**
 * Reads games shot by shot, up to 20 MB and 100,000 shots: Digital Curling's .dcl2, or a table with
 * a shot column, whose rows are stones or whole positions. Each stone keeps its index through an end.
 */
export function parseShotLog(input: TextInput, options: ParseShotLogOptions = {}): ParsedShotLog {
  const {
    format = "team",
    scheduledEnds = 1,
    unit = "m",
  } = checkOptions(options, "options", ["format", "scheduledEnds", "unit"]);
  checkOneOf(format, "format", FORMATS);
  checkInteger(scheduledEnds, "scheduledEnds", { min: 1, max: MOST_ENDS });
  checkOneOf(unit, "unit", UNITS);

  const warnings: Warning[] = [];
  const ofGames: Warning[][] = [];
  const warnAbout = (game?: number): Warn => {
    const list = game === undefined ? warnings : [];
    if (game !== undefined) ofGames[game] = list;
    return (code, message, line) => {
      if (list.length < MOST_WARNINGS - 1)
        list.push(Object.assign({ code, message }, line && { line }));
      else
        list[MOST_WARNINGS - 1] = {
          code: "more-faults",
          message: "the game has more faults than are listed",
        };
    };
  };
  const text = readText(input, LIMIT);
  if (isLiteral(text) && format === "doubles") {
    const reason =
      "the format is given as doubles, but Digital Curling 3 plays only the team game; leave it out";
    throw new InputError("conflicting-options", reason, { field: "format" });
  }
  const games = isLiteral(text)
    ? readServerLog(text, warnAbout)
    : readTable(text, options, warnAbout);
  if (games.length === 0)
    throw new InputError("no-shots", "found no shots; the log has no game in it");
  if (games.length === 1 && games[0]!.error) throwProblem(games[0]!.error);
  return { games: games.map((game, at) => ({ ...game, warnings: ofGames[at] ?? [] })), warnings };
}
