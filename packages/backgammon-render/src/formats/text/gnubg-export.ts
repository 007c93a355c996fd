// GNU Backgammon's text export, in English: a heading for each game, and for each action its two
// IDs, a board, what was done and the analysis. A file holds one game; several may be joined.
import { cleanName, InputError, unlessRefused } from "@games/internal";
import { findId } from "../../position/ids/find-id";
import { readPlay } from "../../position/notation";
import { OPENING, opponentOf, PLAYERS } from "../../rules/board";
import type { MatchWarning, PerPlayer, Player, Position } from "../../types";
import {
  atLine,
  type CubeEntry,
  checkEntryCount,
  checkPlayCount,
  cleanComment,
  type Entry,
  type GameRecord,
  type MatchRecord,
  type WrittenAnalysis,
} from "../record/record";
import { isoDate } from "../record/tags";
import { isPlayRow, type PrintedAnalysis, readAnalysisRows } from "./analysis-rows";

const LONGEST_LINE = 1000;
/** The IDs stand among the first lines of an action. */
const ID_LINES = 6;
const HEADING =
  /^The score \(after (\d+) games?\) is: (.{0,100}?) (\d{1,9}), (.{0,100}?) (\d{1,9})(?: \(match to (\d+) points?.*)?$/i;
const ACTION_START = /^Move number \d+:/i;
const ACTION_END = /^(Game statistics for|(Match|Session) statistics|Output generated)/i;
const ACTION_LINE = /^\* .* (moves(?= \S+\/)|cannot move$|doubles$|accepts$|rejects$)(.*)/i;
const WIN = /^(.*) wins (\d{1,9}) points?$/i;
const ANNOTATION = /^Annotation:$/i;
const TAG = /^(Date|Event|Round|Place|Annotator): *(.*)/;
const TAG_NAMES: Readonly<Record<string, string>> = { Place: "Site", Annotator: "Transcriber" };
const CUBE_ACTIONS: Readonly<Record<string, CubeEntry["type"]>> = {
  doubles: "double",
  accepts: "take",
  rejects: "drop",
};

/** The lines from a heading or an action's start up to the next. */
interface Section {
  readonly line: number;
  readonly lines: readonly string[];
}

function sectionsOf(text: string): Section[] {
  const sections: { line: number; lines: string[] }[] = [];
  let isOpen = false;
  text.split("\n").forEach((raw, index) => {
    const content = raw.trim();
    const isStart =
      content.length <= LONGEST_LINE && (HEADING.test(content) || ACTION_START.test(content));
    if (isStart) checkEntryCount(sections.push({ line: index + 1, lines: [] }));
    isOpen = isStart || (isOpen && !ACTION_END.test(content));
    if (isOpen) sections.at(-1)!.lines.push(content);
  });
  return sections;
}

function firstMatch(lines: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  const found = lines.find((text) => text.length <= LONGEST_LINE && pattern.test(text));
  return found === undefined ? undefined : pattern.exec(found)!;
}

/** After a double, the figures are printed for the player who answers. */
function forTheDoubler(analysis: WrittenAnalysis): WrittenAnalysis {
  const { cube, chances, inMatchChances } = analysis;
  const turn = (value: number) => (inMatchChances?.cube ? 1 - value : -value);
  return {
    ...analysis,
    cube: cube && {
      noDouble: turn(cube.noDouble),
      doubleTake: turn(cube.doubleTake),
      doublePass: turn(cube.doublePass),
    },
    chances: chances && {
      win: Number((1 - chances.win).toFixed(6)),
      winGammon: chances.loseGammon,
      winBackgammon: chances.loseBackgammon,
      loseGammon: chances.winGammon,
      loseBackgammon: chances.winBackgammon,
    },
  };
}

/** What the export says of one position: its analysis, its comment, and any cube action. */
export function readGnubgNotes({ line, lines }: Section, position: Position) {
  const annotation = lines.findIndex((text) => ANNOTATION.test(text.trim()));
  const body = annotation < 0 ? lines : lines.slice(0, annotation);
  const remarks = lines.slice(body.length + 1).map((text) => text.trim());
  const end = remarks.findIndex((text) => ACTION_END.test(text));
  const printed = readAnalysisRows(body, line, "");
  const turned: PrintedAnalysis | undefined =
    printed && position.offer ? { ...printed, analysis: forTheDoubler(printed.analysis) } : printed;
  const [, word = "", play = ""] =
    firstMatch(
      body.map((text) => text.trim()),
      ACTION_LINE,
    ) ?? [];
  const cubeAction = CUBE_ACTIONS[word.toLowerCase()];
  return {
    printed: turned,
    comment: cleanComment(remarks.slice(0, end < 0 ? undefined : end).join("\n")),
    cubeAction,
    play: word && !cubeAction ? play : undefined,
  };
}

/** GNU Backgammon's own IDs may be impossible, as after a raccoon, which must not cost the match. */
function positionOf({ lines }: Section): Position | undefined {
  return unlessRefused(() => findId(lines.slice(1, ID_LINES).join("\n")));
}

function readAction(section: Section, position: Position): Entry[] {
  const { line } = section;
  const { turn, dice, offer, checkers, cube } = position;
  const { printed, comment, cubeAction, play } = readGnubgNotes(section, position);
  const written = { line, analysis: printed?.analysis, comment };
  if (offer) return cubeAction ? [{ type: cubeAction, player: opponentOf(turn), ...written }] : [];
  const board: Entry = { type: "board", line, checkers, cube };
  if (cubeAction === "double") return [board, { type: cubeAction, player: turn, ...written }];
  if (!dice || position.resignation) return [];
  const legs = play === undefined ? null : atLine(line, () => readPlay(play));
  return [board, { type: "roll", player: turn, dice, legs, ...written }];
}

/** The game's result, if it is the last thing in a section, and the section without it. */
function splitWin(section: Section, players: PerPlayer<string>): [Section, Entry[]] {
  const last = section.lines.findLastIndex(Boolean);
  const [, name = "", points] = firstMatch(section.lines.slice(last), WIN) ?? [];
  const player: Player | undefined = PLAYERS.find((seat) => players[seat] === cleanName(name));
  if (!points || !player) return [section, []];
  const win: Entry = { type: "win", player, line: section.line + last, points: Number(points) };
  return [{ ...section, lines: section.lines.slice(0, last) }, [win]];
}

/** The date is in the form of the exporting computer's locale. One that reads both ways is kept as written. */
function readDate(text: string): string {
  const [, first, mark, second, year = ""] =
    /^(\d\d?)([./])(\d\d?)[./](\d\d|\d{4})$/.exec(text) ?? [];
  const readsBothWays =
    Math.max(Number(first), Number(second)) <= 12 && Number(first) !== Number(second);
  if (mark === "/" && readsBothWays) return text;
  const isDayFirst = mark === "." || Number(first) > 12;
  const century = year.length === 4 ? "" : Number(year) < 69 ? "20" : "19";
  const [month, day] = isDayFirst ? [second, first] : [first, second];
  return isoDate(`${century}${year}-${month}-${day}`) ?? text;
}

function readTags({ lines }: Section): MatchRecord["tags"] {
  return lines.flatMap((text) => {
    const [, name, value = ""] = TAG.exec(text) ?? [];
    return name
      ? [[TAG_NAMES[name] ?? name, name === "Date" ? readDate(value) : value] as const]
      : [];
  });
}

export function readGnubgText(text: string): MatchRecord {
  const sections = sectionsOf(text);
  checkPlayCount(sections.reduce((sum, { lines }) => sum + lines.filter(isPlayRow).length, 0));
  const games: (GameRecord & { readonly after: number })[] = [];
  const warnings: MatchWarning[] = [];
  let first: Position | undefined;
  for (const whole of sections) {
    const { line } = whole;
    const [, after, top = "", topScore, bottom = "", bottomScore] =
      HEADING.exec(whole.lines[0]!) ?? [];
    if (after) {
      const players = { top: cleanName(top), bottom: cleanName(bottom) };
      const score = { top: Number(topScore), bottom: Number(bottomScore) };
      games.push({ line, after: Number(after), players, score, entries: [] });
    }
    const game = games.at(-1);
    if (!game) continue;
    const [section, win] = splitWin(whole, game.players!);
    const position = after ? undefined : positionOf(section);
    if (position) {
      first ??= position;
      game.crawford = position.crawford;
      game.entries.push(...readAction(section, position));
    } else if (!after) {
      warnings.push({
        code: "no-position",
        line,
        message: "the move has no IDs that can be read, so it is left out",
      });
    }
    game.entries.push(...win);
  }
  if (!first) throw new InputError("bad-match", "the text export has no moves with their IDs");
  return {
    length: first.matchLength,
    rules: { crawford: true, jacoby: first.jacoby, beavers: false, opening: OPENING },
    // A shell may list match_002.txt before match.txt.
    games: games.sort((a, b) => a.after - b.after),
    tags: readTags(sections[0]!),
    warnings,
  };
}
