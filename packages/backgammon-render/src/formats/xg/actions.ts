// The cube and move records of an eXtreme Gammon file. The tables give each field's offset.

import { BAR, OFF, opponentOf } from "../../rules/board";
import { legsBetween } from "../../rules/resolve-play";
import type { Leg } from "../../rules/turn";
import type { Chances, Dice } from "../../types";
import {
  type Board,
  type CubeEntry,
  joinComments,
  type Roll,
  type WrittenAnalysis,
  type WrittenPlay,
} from "../record/record";
import { damaged } from "./archive";
import { checkersOf, turned, type XgBoard, type XgRecord } from "./records";

const CUBE = {
  player: 12,
  doubled: 16,
  answer: 20,
  beaverAnswer: 24,
  cube: 32,
  board: 36,
  level: 92,
  chances: 124,
  noDouble: 152,
  doubleTake: 156,
  doublePass: 160,
  doubleError: 200,
  answerError: 216,
  comment: 292,
};
const MOVE = {
  board: 9,
  after: 35,
  player: 64,
  steps: 68,
  dice: 100,
  cube: 108,
  candidates: 120,
  isForced: 2304,
  isPlayed: 2308,
  error: 2312,
  luck: 2320,
  comment: 2524,
};
/** Each is a list, with the offset of its first item and the size of one. */
const CANDIDATE = {
  board: [192, 26],
  steps: [1024, 8],
  level: [1280, 4],
  chances: [1408, 28],
} as const;
const EQUITY_AFTER_CHANCES = 24;
const MOST_CANDIDATES = 32;
const MOST_STEPS = 4;
const NOT_ANALYZED = -1000;
const DOUBLED = { yes: 1, unavailable: -2 };
const ANSWERS = ["drop", "take", "beaver"] as const;
const LEVELS: Readonly<Record<number, string>> = {
  100: "Rollout",
  998: "Book",
  999: "Book",
  1000: "XG Roller",
  1001: "XG Roller+",
  1002: "XG Roller++",
};

function levelOf(code: number): string | undefined {
  return code >= 0 && code < 7 ? `${code + 1}-ply` : LEVELS[code];
}

/** The file lists them from the worst result to the best. */
function chancesAt(record: XgRecord, at: number): Chances {
  return {
    win: record.float(at + 12),
    winGammon: record.float(at + 16),
    winBackgammon: record.float(at + 20),
    loseGammon: record.float(at + 4),
    loseBackgammon: record.float(at),
  };
}

/** Its sign depends on the kind of decision. */
function errorAt(record: XgRecord, at: number): number | undefined {
  const error = record.double(at);
  return error === NOT_ANALYZED ? undefined : Math.abs(error);
}

function isSame(a: XgBoard, b: XgBoard): boolean {
  for (let index = 0; index <= BAR; index++) if (a[index] !== b[index]) return false;
  return true;
}

/**
 * The steps that lead from one of the mover's boards to the other, if they do. They are pairs of
 * points less one, and leftovers may follow them.
 */
function stepsBetween(before: XgBoard, after: XgBoard, pointAt: (index: number) => number) {
  const board = before.slice();
  const legs: Leg[] = [];
  while (!isSame(board, after)) {
    const from = pointAt(2 * legs.length) + 1;
    const to = Math.max(pointAt(2 * legs.length + 1) + 1, OFF);
    if (legs.length === MOST_STEPS || from <= OFF || from > BAR || to >= BAR) return undefined;
    legs.push({ from, to });
    board[from]!--;
    if (to === OFF) continue;
    if (board[to] === -1) [board[to], board[0]] = [0, board[0]! - 1];
    board[to]!++;
  }
  return legs;
}

/** How the board and the cube stand before a cube or move record. Its cube leaves out the `stake`. */
export function boardOf(record: XgRecord, stake: number): Board {
  const { board, cube } = record.type === "cube" ? CUBE : MOVE;
  const checkers = checkersOf(record.board(board));
  const { value, owner } = record.cube(cube);
  return { type: "board", line: record.line, checkers, cube: { value: value * stake, owner } };
}

/** A cube record as a decision, whether or not the player doubled. */
export function readCubeDecision(record: XgRecord): CubeEntry {
  const isAnalyzed =
    record.int32(CUBE.doubled) !== DOUBLED.unavailable && record.float(CUBE.doublePass) !== 0;
  const analysis: WrittenAnalysis | undefined = isAnalyzed
    ? {
        plays: [],
        cube: {
          noDouble: record.float(CUBE.noDouble),
          doubleTake: record.float(CUBE.doubleTake),
          doublePass: record.float(CUBE.doublePass),
        },
        chances: chancesAt(record, CUBE.chances),
        level: levelOf(record.int32(CUBE.level)),
        error: errorAt(record, CUBE.doubleError),
      }
    : undefined;
  const comment = record.comment(CUBE.comment);
  return {
    type: "double",
    player: record.player(CUBE.player),
    line: record.line,
    analysis,
    comment,
  };
}

export function isDoubled(record: XgRecord): boolean {
  return record.int32(CUBE.doubled) === DOUBLED.yes;
}

/** What followed the double of a cube record. */
export function readAnswers(record: XgRecord, double: CubeEntry, beavers: boolean): CubeEntry[] {
  const type = ANSWERS[record.int32(CUBE.answer)];
  if (!type) return [];
  const { line, player } = double;
  // The file's error weighs only a take against a pass, so with a beaver the equities must tell.
  const isBeaverInPlay = type === "beaver" || (beavers && record.float(CUBE.doubleTake) < 0);
  const error = isBeaverInPlay ? undefined : errorAt(record, CUBE.answerError);
  const analysis = double.analysis && { ...double.analysis, error };
  const answer: CubeEntry = { type, player: opponentOf(player), line, analysis };
  const isRaccoon = type === "beaver" && ANSWERS[record.int32(CUBE.beaverAnswer)] === "beaver";
  return isRaccoon ? [answer, { type, player, line }] : [answer];
}

export function countCandidates(record: XgRecord): number {
  const count = record.type === "move" ? Math.max(record.int32(MOVE.candidates), 0) : 0;
  return count > MOST_CANDIDATES ? damaged(`a roll has ${count} plays`, record.line) : count;
}

function readCandidates(record: XgRecord, before: XgBoard, after: XgBoard | undefined) {
  const count = countCandidates(record);
  const plays: WrittenPlay[] = [];
  for (let index = 0; index < count; index++) {
    const at = ([start, size]: readonly [number, number]) => start + size * index;
    const board = record.board(at(CANDIDATE.board));
    plays.push({
      legs:
        stepsBetween(before, board, (step) => record.int8(at(CANDIDATE.steps) + step)) ??
        legsBetween(checkersOf(before).top, checkersOf(board).top),
      equity: record.float(at(CANDIDATE.chances) + EQUITY_AFTER_CHANCES),
      chances: chancesAt(record, at(CANDIDATE.chances)),
      level: levelOf(record.int16(at(CANDIDATE.level))),
      played: after && isSame(board, after),
    });
  }
  return plays;
}

/** A move record. `notDoubled` is the cube decision before the roll. */
export function readRoll(record: XgRecord, notDoubled: CubeEntry | undefined): Roll {
  const { line } = record;
  const player = record.player(MOVE.player);
  const dice: Dice = [record.int32(MOVE.dice), record.int32(MOVE.dice + 4)];
  if (dice.some((die) => die < 1 || die > 6)) damaged(`the roll is ${dice.join("-")}`, line);
  // The board before is as top sees it, and those after are as the mover does.
  const swap = (board: XgBoard) => (player === "top" ? board : turned(board));
  const before = swap(record.board(MOVE.board));
  const after = record.flag(MOVE.isPlayed) ? record.board(MOVE.after) : undefined;
  const legs = after && stepsBetween(before, after, (step) => record.int32(MOVE.steps + 4 * step));
  const plays = readCandidates(record, before, after);
  const analysis: WrittenAnalysis = {
    ...notDoubled?.analysis,
    plays,
    error: after && plays.length > 0 ? errorAt(record, MOVE.error) : undefined,
    cubeError: notDoubled?.analysis?.error,
    forced: plays.length > 0 && record.flag(MOVE.isForced),
  };
  const luck = record.double(MOVE.luck);
  const hasLuck = plays.length > 0 && luck !== NOT_ANALYZED;
  return {
    type: "roll",
    player,
    line,
    dice,
    legs: legs ?? null,
    board: after && !legs ? checkersOf(swap(after)) : undefined,
    luck: hasLuck ? { value: luck, isChance: false } : undefined,
    analysis,
    comment: joinComments(notDoubled?.comment, record.comment(MOVE.comment)),
  };
}
