// OpenGammon's ID: white:black:cube:dice:colour:state:whiteScore:blackScore:length, and more that
// we do not need. A checker is one digit in base 36, in Black's numbers. White is top.
import { InputError, show } from "@games/internal";
import { BAR, OFF, opponentOf, opposite } from "../../rules/board";
import { checkPosition } from "../../rules/check-position";
import type { Checkers, Dice, Player, Position } from "../../types";

const PREFIXED = /OGID ?= *(?:OGID ?= *)?([\w:]{0,200})/i;
const BARE = /(?<![\w:])[\da-q]{0,15}:[\da-q]{0,15}:[WBND]\d\d?[NOTP](?!\w)[\w:]{0,60}/;
const BORNE_OFF = "q";
const COLORS: Readonly<Record<string, Player>> = { W: "top", B: "bottom" };

function read(text: string, pattern: RegExp, field: string, expected: string): RegExpExecArray {
  const found = pattern.exec(text);
  if (found) return found;
  const reason = `the OGID's ${field} is ${show(text)}; expected ${expected}`;
  throw new InputError("bad-ogid", reason, { field });
}

function readSide(text: string, player: Player): Checkers {
  const field = `checkers.${player}`;
  const side: Record<number, number> = {};
  const [digits, range] = player === "top" ? [/^[\da-oq]*$/, "0 to o"] : [/^[1-9a-q]*$/, "1 to p"];
  for (const digit of read(text, digits, field, `a character from ${range} for each checker`)[0]) {
    const index = Number.parseInt(digit, 36);
    const point = digit === BORNE_OFF ? OFF : player === "top" ? opposite(index) : index;
    if (point > OFF && point <= BAR) side[point] = (side[point] ?? 0) + 1;
  }
  return side;
}

function readOgid(id: string): Position {
  const [white = "", black = "", cube = "", roll = "", color = "", , ...figures] = id.split(":");
  const [whiteScore = "", blackScore = "", length = ""] = figures;
  const checkers = { top: readSide(white, "top"), bottom: readSide(black, "bottom") };
  const [, owner, power, action] = read(cube, /^([WBND])(\d\d?)([NOTP])$/, "cube", "such as N0N");
  read(roll, /^([1-6]{2}|00|)$/, "dice", "two dice from 1 to 6, or nothing");
  const lastToAct = COLORS[read(color, /^[WB]?$/, "turn", "W or B")[0]];
  const points = (text: string, field: string) => Number(read(text, /^\d*$/, field, "a number")[0]);
  const [, matchLength, suffix] = read(
    length,
    /^(\d*)(C|L|G\d*|)$/,
    "matchLength",
    "such as 7 or 7C",
  );
  const dice: Dice | null = Number(roll) > 0 ? [Number(roll[0]), Number(roll[1])] : null;
  return checkPosition({
    checkers,
    turn: lastToAct ? (action === "O" ? lastToAct : opponentOf(lastToAct)) : "top",
    dice,
    cube: { value: 2 ** Number(power), owner: COLORS[owner!] ?? null },
    offer: action === "O" ? "double" : null,
    score: { top: points(whiteScore, "score.top"), bottom: points(blackScore, "score.bottom") },
    matchLength: Number(matchLength),
    crawford: suffix === "C",
    state: action === "P" ? "dropped" : undefined,
  });
}

/** The first OGID in a text. One that is found but wrong throws. */
export function findOgid(text: string): Position | undefined {
  const id = PREFIXED.exec(text)?.[1] ?? BARE.exec(text)?.[0];
  return id === undefined ? undefined : readOgid(id);
}

/** Parts of an OGID can look like a GNU ID. */
export function withoutOgids(text: string): string {
  return text.replace(new RegExp(PREFIXED, "gi"), " ").replace(new RegExp(BARE, "g"), " ");
}
