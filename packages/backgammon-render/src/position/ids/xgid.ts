import { InputError, show } from "@games/internal";
import { BAR, opposite } from "../../rules/board";
import {
  checkPossible,
  DEFAULT_CUBE_LIMIT,
  LARGEST_CUBE_POWER,
  LARGEST_SCORE,
} from "../../rules/check-position";
import type { Dice, Position } from "../../types";

/** The fields in order, as `Position` names them. */
const FIELDS = [
  "checkers",
  "cube.value",
  "cube.owner",
  "turn",
  "dice",
  "score.bottom",
  "score.top",
  "crawford",
  "matchLength",
  "cubeLimit",
] as const;

const BOARD_LENGTH = 26;
const ZERO = "0".charCodeAt(0);
const EMPTY = "-".charCodeAt(0);
const BEFORE_UPPER_A = "A".charCodeAt(0) - 1;
const BEFORE_LOWER_A = "a".charCodeAt(0) - 1;
const OFFER_LETTERS = { double: "D", beaver: "B", raccoon: "R" } as const;

function refuse(index: number, problem: string, field: string = FIELDS[index]!): never {
  throw new InputError("bad-xgid", `XGID field ${index + 1} (${field}) ${problem}`, { field });
}

function refuseCharacter(character: string): never {
  const hint = "–—".includes(character) ? " (a word processor may have joined the dashes)" : "";
  return refuse(0, `has ${show(character)}${hint}; expected "-" or a letter for each point`);
}

/** An object that has held the highest point has room for all, and is quicker to fill and to read. */
function emptySide(): Record<number, number> {
  const side: Record<number, number> = { 25: 0 };
  delete side[BAR];
  return side;
}

export function readCheckers(board: string): Position["checkers"] {
  const [top, bottom] = [emptySide(), emptySide()];
  for (let index = 0; index < board.length; index++) {
    const code = board.charCodeAt(index);
    if (code === EMPTY) continue;
    if (code > BEFORE_LOWER_A && code <= BEFORE_LOWER_A + 26) {
      top[opposite(index)] = code - BEFORE_LOWER_A;
    } else if (code > BEFORE_UPPER_A && code <= BEFORE_UPPER_A + 26) {
      bottom[index] = code - BEFORE_UPPER_A;
    } else refuseCharacter(board[index]!);
  }
  if (board.length !== BOARD_LENGTH) refuse(0, `has ${board.length} characters; expected 26`);
  if (bottom[0]) refuse(0, "has checkers on the other side's bar; it must start with - or a to o");
  if (top[0]) refuse(0, "has checkers on the other side's bar; it must end with - or A to O");
  return { top, bottom };
}

function readInteger(fields: string[], index: number, min: number, max: number, name?: string) {
  const text = fields[index]!;
  // Nearly every field is one digit, which needs no pattern.
  const isNumber = text.length === 1 ? text >= "0" && text <= "9" : /^-?\d+$/.test(text);
  const value = text.length === 1 ? text.charCodeAt(0) - ZERO : Number(text) + 0;
  if (isNumber && value >= min && value <= max) return value;
  return refuse(index, `is ${show(text)}; expected a whole number from ${min} to ${max}`, name);
}

function readOffer(text: string): Position["offer"] {
  if (text === "D" || text === "DD") return "double";
  return text === "B" ? "beaver" : text === "R" ? "raccoon" : null;
}

function readDice(text: string): Dice | null {
  if (text === "00") return null;
  if (/^[1-6]{2}$/.test(text)) return [Number(text[0]), Number(text[1])];
  return refuse(4, `is ${show(text)}; expected two dice from 1 to 6, or 00, D, B or R`);
}

/** Reads an XGID without its prefix. */
export function readXgid(id: string): Position {
  const fields = id.split(":");
  const checkers = readCheckers(fields[0]!);
  // Some writers leave out the last field, the cube limit.
  if (fields.length === FIELDS.length - 1) fields.push(String(Math.log2(DEFAULT_CUBE_LIMIT)));
  if (fields.length < FIELDS.length) refuse(fields.length, "is missing; an XGID has 10 fields");
  if (fields.length > FIELDS.length) {
    throw new InputError("bad-xgid", `the XGID has ${fields.length} fields; expected 10`);
  }
  const owner = readInteger(fields, 2, -1, 1);
  const turn = fields[3];
  if (turn !== "1" && turn !== "-1") refuse(3, `is ${show(turn)}; expected 1 or -1`);
  const offer = readOffer(fields[4]!);
  const matchLength = readInteger(fields, 8, 0, LARGEST_SCORE);
  const isMoney = matchLength === 0;
  const rules = isMoney ? readInteger(fields, 7, 0, 3, "jacoby") : readInteger(fields, 7, 0, 1);
  const position = checkPossible({
    checkers,
    turn: turn === "1" ? "bottom" : "top",
    dice: offer ? null : readDice(fields[4]!),
    cube: {
      value: 1 << readInteger(fields, 1, 0, LARGEST_CUBE_POWER),
      owner: owner === 0 ? null : owner === 1 ? "bottom" : "top",
    },
    offer,
    score: {
      top: readInteger(fields, 6, 0, LARGEST_SCORE),
      bottom: readInteger(fields, 5, 0, LARGEST_SCORE),
    },
    matchLength,
    crawford: !isMoney && rules === 1,
    jacoby: isMoney && rules % 2 === 1,
    beavers: isMoney && rules >= 2,
    cubeLimit: 1 << readInteger(fields, 9, 0, LARGEST_CUBE_POWER),
  });
  return fields[4] === "DD" ? { ...position, doubleSpelling: "DD" } : position;
}

export function writeCheckers({ top, bottom }: Position["checkers"]): string {
  const codes: number[] = [];
  for (let index = 0; index <= BAR; index++) {
    const [ofBottom, ofTop] = [bottom[index], top[opposite(index)]];
    codes.push(ofBottom ? BEFORE_UPPER_A + ofBottom : ofTop ? BEFORE_LOWER_A + ofTop : EMPTY);
  }
  return String.fromCharCode(...codes);
}

function writeDice({ dice, offer, doubleSpelling }: Position): string {
  if (offer === "double" && doubleSpelling) return doubleSpelling;
  return offer ? OFFER_LETTERS[offer] : (dice?.join("") ?? "00");
}

export function writeXgid(position: Position): string {
  const { cube, score, matchLength, crawford, jacoby, beavers } = position;
  const signs = { bottom: 1, top: -1 };
  const fields = [
    writeCheckers(position.checkers),
    Math.log2(cube.value),
    cube.owner ? signs[cube.owner] : 0,
    signs[position.turn],
    writeDice(position),
    score.bottom,
    score.top,
    matchLength > 0 ? Number(crawford) : Number(jacoby) + 2 * Number(beavers),
    matchLength,
    Math.log2(position.cubeLimit),
  ];
  return `XGID=${fields.join(":")}`;
}
