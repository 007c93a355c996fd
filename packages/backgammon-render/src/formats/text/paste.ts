// One position with its analysis, as copied from eXtreme Gammon, GNU Backgammon or BGBlitz.
import { cleanName, InputError } from "@games/internal";
import { findId } from "../../position/ids/find-id";
import { opponentOf, pairFor, tally } from "../../rules/board";
import { legalReadings } from "../../rules/resolve-play";
import type { PerPlayer, Position } from "../../types";
import { cleanComment } from "../record/record";
import type { WrittenPosition } from "../record/written-position";
import { type PrintedAnalysis, readAnalysisRows } from "./analysis-rows";
import { VERDICT } from "./cube-rows";
import { readGnubgNotes } from "./gnubg-export";

const LONGEST_LINE = 300;
const XG_NAMES = /^X: ?(.*?) +O: ?(.*)$/;
const XG_PIPS = /\bX: ?(\d+) +O: ?(\d+) +X-O/;
const XG_ON_ROLL = /^([XO]):? [^:]*$/;
/** Beside a board's edge, with pips in BGBlitz and the cube in GNU Backgammon. */
const EDGE_NAME = /-\+ +([XO]): (.*?)(?: +\(Cube: \d+\)| {2,}(\d+))?$/;
const BOARD_EDGE = /^\+-? ?\d+- ?\d+-/;
const GNUBG = /GNU Backgammon +Position ID|^\s{0,20}Pip counts: O /im;
export const LAST_LINE = /^eXtreme Gammon Version/i;
/** The lines that the programs print after the figures. They are not the author's comment. */
const PROGRAMS_WORDS =
  /^(percentage of|prozent von|pourcentage de|ダブルを正当化|confidence|duration|\d+ games rolled|analy[sz]ed in \S+( \S+)?$|moves.* decisions:|moves:|dice seed|search interval|(no )?(re)?double.* confidence|double decision conf|take decision conf)/i;
const FOOTNOTE = /^\s*([¹²³⁴-⁹]|rollout:)/i;

const NO_NAMES = { top: "", bottom: "" };

function firstMatch(lines: readonly string[], pattern: RegExp): string[] {
  return pattern.exec(lines.find((text) => pattern.test(text)) ?? "") ?? [];
}

/** X is bottom unless the board was printed turned round, which its pips or the player on roll tell. */
function readNames(lines: readonly string[], position: Position): PerPlayer<string> {
  const edges = lines.map((text) => EDGE_NAME.exec(text));
  const [edgeX, edgeO] = ["X", "O"].map((letter) => edges.find((edge) => edge?.[1] === letter));
  const [, x = edgeX?.[2], o = edgeO?.[2]] = firstMatch(lines, XG_NAMES);
  if (x === undefined && o === undefined) return NO_NAMES;
  const pipsOfX = Number(firstMatch(lines, XG_PIPS)[1] ?? edgeX?.[3]);
  const [top, bottom] = [position.checkers.top, position.checkers.bottom].map(
    (side) => tally(side).pips,
  );
  const onRoll = firstMatch(lines, XG_ON_ROLL)[1];
  const byTurn = onRoll === "X" ? position.turn : onRoll ? opponentOf(position.turn) : "bottom";
  const byPips = pipsOfX === top ? "top" : pipsOfX === bottom ? "bottom" : byTurn;
  return pairFor(top === bottom ? byTurn : byPips, cleanName(x ?? ""), cleanName(o ?? ""));
}

/** A play that is not legal belongs to some other position, unless it is the one that was made. */
function checkPlays({ analysis, lines }: PrintedAnalysis, position: Position): void {
  analysis.plays.forEach(({ legs, played }, index) => {
    const { dice } = position;
    if (dice && (played || legalReadings(position, legs, dice).length > 0)) return;
    const reason = dice
      ? `this is not a legal play of ${dice.join("-")}; the analysis is not of the ID's position`
      : "the analysis has plays, but the ID has no dice";
    throw new InputError("bad-analysis", reason, { line: lines[index] });
  });
}

/** The ID stands above the analysis. Any below it is part of a comment. */
function findPosition(text: string, lines: readonly string[]): Position | undefined {
  const board = lines.findIndex((line) => BOARD_EDGE.test(line));
  return (
    (board > 0 && GNUBG.test(text) && findId(lines.slice(0, board).join("\n"))) || findId(text)
  );
}

/** A footnote runs on through the lines that are indented under it. Its lines are left blank. */
function withoutFootnotes(lines: readonly string[]): string[] {
  let margin = Infinity;
  return lines.map((line) => {
    const indent = line.search(/\S/);
    if (indent <= margin) margin = FOOTNOTE.test(line) ? indent : Infinity;
    return margin === Infinity ? line : "";
  });
}

/** A GNU ID cannot say that beavers are allowed, but a verdict can. */
function withRulesOf(printed: PrintedAnalysis | undefined, position: Position): Position {
  const showsBeavers = printed?.analysis.verdict?.beavers && position.matchLength === 0;
  return showsBeavers ? { ...position, beavers: true } : position;
}

/** Undefined for a text without an ID. */
export function readPaste(text: string): WrittenPosition | undefined {
  const whole = text.split("\n");
  const lines = whole.map((line) => (line.length > LONGEST_LINE ? "" : line.trim()));
  const position = findPosition(text, lines);
  if (!position) return undefined;
  const boards = lines.flatMap((line, index) => (BOARD_EDGE.test(line) ? [index + 1] : []));
  if (boards.length > 2) {
    const reason = "a second position starts here; give one at a time";
    throw new InputError("several-positions", reason, { line: boards[2] });
  }
  const names = readNames(lines, position);
  if (GNUBG.test(text)) {
    const { printed, comment, cubeAction, play } = readGnubgNotes({ line: 1, lines: whole });
    if (printed) checkPlays(printed, position);
    // An exported hint claims a cube action that nobody made, so only one with an alert is believed.
    const isJudged = cubeAction && lines.some((line) => /^Alert: wrong/i.test(line));
    const taken = isJudged ? cubeAction : play === undefined ? "none" : "move";
    return {
      position: withRulesOf(printed, position),
      analysis: printed?.analysis,
      taken,
      names,
      comment,
    };
  }
  const last = lines.findIndex((line) => LAST_LINE.test(line));
  const body = withoutFootnotes(whole.slice(0, last < 0 ? undefined : last));
  const printed = readAnalysisRows(body, 1, names[position.turn]);
  if (printed) checkPlays(printed, position);
  const remarks = printed
    ? body
        .slice(printed.end)
        .filter((line) => ![VERDICT, PROGRAMS_WORDS].some((words) => words.test(line.trim())))
    : [];
  const comment = cleanComment(remarks.join("\n"));
  return {
    position: withRulesOf(printed, position),
    analysis: printed?.analysis,
    taken: "move",
    names,
    comment,
  };
}
