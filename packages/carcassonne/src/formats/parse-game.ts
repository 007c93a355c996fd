// Reads a game in any of its formats: a link, or three of JSON that are told apart by their keys.
import {
  checkObject,
  checkOneOf,
  checkOptions,
  decodeText,
  InputError,
  refuseCrowded,
  show,
  type TextInput,
  tooLarge,
  type Warning,
} from "@games/internal";
import { parseJson } from "@games/internal/json";
import { checkRecord } from "../game/check-record";
import type { Game } from "../game/game";
import { positionOf } from "../game/position-of";
import { replay } from "../game/replay";
import { replayKnown } from "../game/replay-known";
import { isOneStartShort, START_TILE_ADVICE } from "../game/start-tile";
import type { GameRecord, Rules } from "../types";
import { isArenaLog } from "./arena-notices";
import { cutOutLog } from "./arena-page";
import { readArenaLog } from "./board-game-arena";
import { readLabLink } from "./carcassonne-lab";
import { findLink } from "./find-link";
import type { ImportedGame, LoggedScores } from "./imported";
import { isCloisterSave, readCloisterSave } from "./jcloisterzone";
import { refuseXmlSave } from "./jcloisterzone-version";
import { refuseOtherKind, refusePage } from "./other-kinds";
import { respell } from "./record";

const LARGEST_FILE = 1e6;
// A log of a whole game takes 200 KB, and several times that if indented or saved as UTF-16.
const LARGEST_LOG = 5e6;
const MOST_LOG_OBJECTS = 100_000;
/** What shows a record or a save, in which a link would be only a name. */
const OWN_KEYS = /"carcassonne-record"|"appVersion"|"setup"/;

/** What `parseGame` is told beside its input. */
export interface ParseGameOptions {
  /** The rule for a tie, which no log, link or save states. It replaces a record's own, with a warning. */
  readonly tie?: Rules["tie"];
}

/** What `parseGame` reads. */
export interface ParsedGame {
  readonly record: GameRecord;
  /** The game after all the record's moves, as `replayKnown` gives it. */
  readonly game: Game;
  readonly warnings: Warning[];
}

function readAnyFormat(input: TextInput): ImportedGame {
  refuseOtherKind(input);
  const text = decodeText(input, LARGEST_LOG);
  const isLog = /"(packet|move)_id"/.test(text);
  if (!isLog && text.length > LARGEST_FILE) throw tooLarge(LARGEST_FILE);
  if (!text.trim()) throw new InputError("not-a-record", "the input is empty; expected a record");
  refuseXmlSave(text);
  const link = isLog || OWN_KEYS.test(text) ? undefined : findLink(text);
  if (link) return readLabLink(link);
  if (isLog) refuseCrowded(text, "{[", MOST_LOG_OBJECTS, "object");
  const source = isLog ? cutOutLog(text) : text;
  refusePage(source);
  const json = parseJson(source);
  if (isArenaLog(json)) return readArenaLog(json);
  if (isCloisterSave(json)) return readCloisterSave(json);
  return { record: respell(checkRecord(json as GameRecord)), warnings: [], logged: [] };
}

function scoresAt({ events, names }: Game, { move, final }: LoggedScores): number[] {
  const scores = names.map(() => 0);
  for (const event of events) {
    if (event.move <= move && (final || !event.final)) scores[event.player]! += event.points;
  }
  return scores;
}

/** The first place where a log's own scores are not those of the rules. */
function compareScores(game: Game, logged: readonly LoggedScores[]): Warning | undefined {
  const { names, isOver } = game;
  const list = (scores: readonly number[]) =>
    scores.map((score, player) => `${names[player]} ${score}`).join(", ");
  for (const entry of logged) {
    const { move, final, scores } = entry;
    if (final && !isOver) {
      const message = `the site ended the game with tiles left, at ${list(scores)}`;
      return { code: "ended-early", message, move };
    }
    const ours = scoresAt(game, entry);
    if (`${ours}` === `${scores}`) continue;
    const when = final ? "after this move and the final scoring" : "after this move";
    const message = `${when} the log has ${list(scores)}, but the rules give ${list(ours)}`;
    return { code: "scores-differ", message, move };
  }
  return undefined;
}

function checkStartTile(record: GameRecord, game: Game): Warning | undefined {
  if (game.isOver || record.deck || !isOneStartShort(positionOf(game), [])) return undefined;
  const message = `the record ends one tile short, a D; ${START_TILE_ADVICE}`;
  return { code: "start-tile-left", message, field: "rules.riverStartTile" };
}

function withTie(imported: ImportedGame, tie: Rules["tie"]): ImportedGame {
  if (tie === undefined) return imported;
  const { record, warnings } = imported;
  const { tie: stated = tie } = checkObject(record.rules ?? {}, "rules");
  const message = `the record's rule for a tie, ${show(stated)}, is replaced by "${tie}"`;
  const replaced = stated === tie ? [] : [{ code: "tie-replaced", message, field: "rules.tie" }];
  return {
    ...imported,
    record: { ...record, rules: { ...record.rules, tie } },
    warnings: [...warnings, ...replaced],
  };
}

/**
 * Reads what `parseRecord` does and replays it. What is odd but usable, such as a log whose own
 * scores differ from ours, comes back in `warnings`.
 *
 * @param input A file's bytes or text, or a link. Its format is told by its content.
 * @param options The rule for a tie; by default the record's own, or a shared win.
 */
export function parseGame(input: TextInput, options: ParseGameOptions = {}): ParsedGame {
  const { tie } = checkOptions(options, "options", ["tie"]);
  if (tie !== undefined) checkOneOf(tie, "tie", ["shared", "starter-loses"]);
  const { record, warnings, logged } = withTie(readAnyFormat(input), tie);
  const game = replayKnown(record);
  const found = [compareScores(game, logged), checkStartTile(record, game)];
  return { record, game, warnings: [...warnings, ...found.flatMap((warning) => warning ?? [])] };
}

/**
 * Reads a game record, a JCloisterZone save or a text with a CarcassonneLab link, of up to 1 MB, or
 * a Board Game Arena log of up to 5 MB. Give the result to `replay`, which checks the moves. A log
 * whose own scores differ from ours is refused, with the move; `parseGame` opens it with a warning.
 *
 * @param input A file's bytes or text, or a link. Its format is told by its content.
 */
export function parseRecord(input: TextInput): GameRecord {
  const { record, logged } = readAnyFormat(input);
  const found = logged.length > 0 ? compareScores(replay(record), logged) : undefined;
  if (found?.code !== "scores-differ") return record;
  throw new InputError(found.code, found.message, { move: found.move });
}
