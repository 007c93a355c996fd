// GNU Backgammon's text export, in English: a heading for each game, and for each action its two
// IDs, a board, what was done and the analysis. A file holds one game; several may be joined.
import { cleanName, InputError, unlessRefused } from "@games/internal";
import { findId } from "../../position/ids/find-id";
import { readPlay } from "../../position/notation";
import { OPENING, opponentOf, PLAYERS } from "../../rules/board";
import type { MatchWarning, PerPlayer, Player, Position } from "../../types";
import { checkOneMatch, type HeadedGame } from "../record/one-match";
import {
  atLine,
  type CubeEntry,
  checkEntryCount,
  checkPlayCount,
  cleanComment,
  type Entry,
  type MatchRecord,
} from "../record/record";
import { FIRST_RANK, isPlayRow, type PrintedAnalysis, readAnalysisRows } from "./analysis-rows";
import { figure } from "./figure";
import { HEADING, readHeading } from "./gnubg-heading";

const LONGEST_LINE = 1000;
/** The IDs stand among the first lines of an action. */
const ID_LINES = 6;
const ACTION_START = /^Move number \d+:/i;
const ACTION_END =
  /^(Move number \d+:|Game statistics for|(Match|Session) statistics|Output generated)/i;
const ACTION_LINE = /^\* .* (moves(?= \S+\/)|cannot move$|doubles$|accepts$|rejects$)(.*)/i;
const LUCK = /^Rolled \d\d \( ?([+-]?\d{1,9}[.,]\d+)(%)?\):/i;
/** A figure printed so short that the losses cannot be told: under 2 decimals of equity, or 4 of a match. */
const COARSE_FIGURE =
  /(?:Eq\.:|cubeless equity) +[+-]?\d+(?:[.,]\d)?(?!\S)|MWC:? +\d+(?:(?:[.,]\d)?%|[.,]\d{1,3}(?!\S))/i;
const COARSE_WARNING =
  'the analysis has too few decimals, so it is left out; export it again after "set output digits 3"';
const WIN = /^(.*) wins (\d{1,9}) points?$/i;
const ANNOTATION = /^Annotation:$/i;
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

/** What the export says of one position: its analysis, its comment, and any cube action. */
export function readGnubgNotes({ line, lines }: Section) {
  const annotation = lines.findIndex((text) => ANNOTATION.test(text.trim()));
  const body = annotation < 0 ? lines : lines.slice(0, annotation);
  const remarks = lines.slice(body.length + 1).map((text) => text.trim());
  const end = remarks.findIndex((text) => ACTION_END.test(text));
  const printed = readAnalysisRows(body, line, "");
  const trimmed = body.map((text) => text.trim());
  const [, word = "", play = ""] = firstMatch(trimmed, ACTION_LINE) ?? [];
  const [, luck, percent] = firstMatch(trimmed, LUCK) ?? [];
  const cubeAction = CUBE_ACTIONS[word.toLowerCase()];
  return {
    printed,
    isCoarse: firstMatch(trimmed, COARSE_FIGURE) !== undefined,
    comment: cleanComment(remarks.slice(0, end < 0 ? undefined : end).join("\n")),
    cubeAction,
    luck: luck ? { value: figure(luck, percent), isChance: Boolean(percent) } : undefined,
    play: word && !cubeAction ? play : undefined,
  };
}

/** An export may list the play that was made and no other. Without the best, that tells nothing. */
function withBestOrNoPlays({ analysis, lines }: PrintedAnalysis, section: Section) {
  const first = section.lines[(lines[0] ?? 0) - section.line] ?? "";
  return FIRST_RANK.test(first) ? analysis : { ...analysis, plays: [] };
}

/** Undefined for an action whose IDs cannot be read. `last` is the entry before it. */
function readAction(
  section: Section,
  position: Position | undefined,
  last: Entry | undefined,
  onCoarse: () => void,
): Entry[] | undefined {
  const { line } = section;
  const { printed, isCoarse, comment, cubeAction, play, luck } = readGnubgNotes(section);
  if (isCoarse) onCoarse();
  const analysis = printed && !isCoarse ? withBestOrNoPlays(printed, section) : undefined;
  const written = { line, analysis, comment };
  // The IDs are wrong after a beaver, and may be impossible, so answers are seated by taking turns.
  if (cubeAction && last?.type === "double") {
    return [{ type: cubeAction, player: opponentOf(last.player), ...written }];
  }
  if (!position) return undefined;
  const { turn, dice, offer, checkers, cube } = position;
  if (offer) return cubeAction ? [{ type: cubeAction, player: opponentOf(turn), ...written }] : [];
  const board: Entry = { type: "board", line, checkers, cube };
  if (cubeAction === "double") return [board, { type: cubeAction, player: turn, ...written }];
  if (!dice || position.resignation) return [];
  const legs = play === undefined ? null : atLine(line, () => readPlay(play));
  return [board, { type: "roll", player: turn, dice, legs, luck, ...written }];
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

export function readGnubgText(text: string): MatchRecord {
  const sections = sectionsOf(text);
  checkPlayCount(sections.reduce((sum, { lines }) => sum + lines.filter(isPlayRow).length, 0));
  const games: HeadedGame[] = [];
  const warnings: MatchWarning[] = [];
  let first: Position | undefined;
  let coarseLine: number | undefined;
  for (const whole of sections) {
    const { line, lines } = whole;
    const heading = readHeading(line, lines);
    if (heading) games.push(heading);
    const game = games.at(-1);
    if (!game) continue;
    const [section, win] = splitWin(whole, game.players);
    if (!heading) {
      const position = unlessRefused(() => findId(lines.slice(1, ID_LINES).join("\n")));
      const entries = readAction(section, position, game.entries.at(-1), () => {
        coarseLine ??= line;
      });
      first ??= position;
      game.crawford ??= position?.crawford;
      game.entries.push(...(entries ?? []));
      const message = "the move has no IDs that can be read, so it is left out";
      if (!entries) warnings.push({ code: "no-position", line, message });
    }
    game.entries.push(...win);
  }
  if (!first) throw new InputError("bad-match", "the text export has no moves with their IDs");
  checkOneMatch(games);
  if (coarseLine)
    warnings.push({ code: "coarse-analysis", line: coarseLine, message: COARSE_WARNING });
  return {
    length: first.matchLength,
    rules: { crawford: true, jacoby: first.jacoby, beavers: false, opening: OPENING },
    tags: games[0]!.tags,
    // A shell may list match_002.txt before match.txt.
    games: games.toSorted((a, b) => a.number! - b.number!),
    warnings,
  };
}
