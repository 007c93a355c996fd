// Both halves of a GNU ID are base64 without padding, and their fields run from the low bit of
// the first byte up. Here a half is a list of bits in that order.
import { InputError, show } from "@games/internal";
import { BAR, opponentOf, PLAYERS, pairFor } from "../../rules/board";
import { checkDice, checkPosition, STATES } from "../../rules/check-position";
import type { Checkers, Position } from "../../types";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const POSITION_ID = { name: "Position ID", field: "checkers", characters: 14, bytes: 10 };
const MATCH_ID = { name: "Match ID", field: "matchId", characters: 12, bytes: 9 };
type Half = typeof POSITION_ID;

/** The Match ID's fields in order, with their widths in bits. A player is an index of PLAYERS. */
const MATCH_FIELDS = {
  cubePower: 4,
  owner: 2,
  turn: 1,
  crawford: 1,
  state: 3,
  decider: 1,
  doubled: 1,
  resignation: 2,
  firstDie: 3,
  secondDie: 3,
  matchLength: 15,
  topScore: 15,
  bottomScore: 15,
  jacobyOff: 1,
};
type MatchFields = typeof MATCH_FIELDS;
const CENTERED = 3;

function refuse({ name, field }: Pick<Half, "name" | "field">, problem: string): never {
  throw new InputError("bad-gnubg-id", `the ${name} ${problem}`, { field });
}

/** Where the nth bit of the base64 text, which runs from each byte's high bit, is in the list. */
function bitIndex(nth: number): number {
  return nth ^ 7;
}

function decode(text: string, half: Half): number[] {
  if (text.length !== half.characters) {
    refuse(half, `${show(text)} has ${text.length} characters; expected ${half.characters}`);
  }
  const digits = [...text].map((character) => BASE64.indexOf(character));
  if (digits.includes(-1)) refuse(half, `${show(text)} is not made of letters, digits, + and /`);
  return Array.from({ length: 8 * half.bytes }, (_, index) => {
    const nth = bitIndex(index);
    return (digits[Math.floor(nth / 6)]! >> (5 - (nth % 6))) & 1;
  });
}

function encode(bits: readonly number[], half: Half): string {
  let text = "";
  for (let start = 0; start < 6 * half.characters; start += 6) {
    let digit = 0;
    for (let nth = start; nth < start + 6; nth++) digit = 2 * digit + (bits[bitIndex(nth)] ?? 0);
    text += BASE64[digit];
  }
  return text;
}

/** The checkers of the player not on roll, then those of the player on roll. */
function readSides(positionId: string): [Checkers, Checkers] {
  const sides: [Record<number, number>, Record<number, number>] = [{}, {}];
  let place = 0;
  for (const bit of decode(positionId, POSITION_ID)) {
    if (bit === 0) {
      place++;
      continue;
    }
    const side = sides[Math.floor(place / BAR)];
    if (!side) refuse(POSITION_ID, `${show(positionId)} has checkers beyond the last point`);
    const point = (place % BAR) + 1;
    side[point] = (side[point] ?? 0) + 1;
  }
  return sides;
}

function readMatchId(matchId: string): Partial<Position> {
  const bits = decode(matchId, MATCH_ID);
  const fields = { ...MATCH_FIELDS };
  for (const [name, width] of Object.entries(MATCH_FIELDS)) {
    const value = bits.splice(0, width).reduceRight((sum, bit) => 2 * sum + bit, 0);
    fields[name as keyof MatchFields] = value;
  }
  const { owner, state, firstDie, secondDie, resignation } = fields;
  if (owner === 2) refuse({ ...MATCH_ID, field: "cube.owner" }, "names no player as cube.owner");
  if (state >= STATES.length) refuse({ ...MATCH_ID, field: "state" }, `has no state ${state}`);
  const resigner = opponentOf(PLAYERS[fields.decider]!);
  return {
    turn: PLAYERS[fields.turn]!,
    dice: firstDie + secondDie > 0 ? checkDice([firstDie, secondDie]) : null,
    cube: { value: 2 ** fields.cubePower, owner: PLAYERS[owner] ?? null },
    offer: fields.doubled ? "double" : null,
    score: { top: fields.topScore, bottom: fields.bottomScore },
    matchLength: fields.matchLength,
    crawford: fields.crawford === 1,
    jacoby: fields.jacobyOff === 0,
    state: STATES[state],
    resignation: resignation ? { player: resigner, level: resignation } : undefined,
  };
}

export function readGnubgId(positionId: string, matchId?: string): Position {
  const [waiting, onRoll] = readSides(positionId);
  const match = matchId === undefined ? {} : readMatchId(matchId);
  return checkPosition({ ...match, checkers: pairFor(match.turn ?? "bottom", onRoll, waiting) });
}

function writePositionId({ checkers, turn }: Position): string {
  const bits: number[] = [];
  for (const side of [checkers[opponentOf(turn)], checkers[turn]]) {
    for (let point = 1; point <= BAR; point++) bits.push(...Array(side[point] ?? 0).fill(1), 0);
  }
  return encode(bits, POSITION_ID);
}

function writeMatchId(position: Position): string {
  const { cube, turn, dice, offer, resignation } = position;
  const proposer = resignation?.player ?? (offer && turn);
  const fields: MatchFields = {
    cubePower: Math.log2(cube.value),
    owner: cube.owner ? PLAYERS.indexOf(cube.owner) : CENTERED,
    turn: PLAYERS.indexOf(turn),
    crawford: Number(position.crawford),
    state: STATES.indexOf(position.state),
    decider: PLAYERS.indexOf(proposer ? opponentOf(proposer) : turn),
    doubled: Number(offer !== null),
    resignation: resignation?.level ?? 0,
    firstDie: dice ? Math.max(...dice) : 0,
    secondDie: dice ? Math.min(...dice) : 0,
    matchLength: position.matchLength,
    topScore: position.score.top,
    bottomScore: position.score.bottom,
    jacobyOff: Number(!position.jacoby),
  };
  const bits = Object.entries(MATCH_FIELDS).flatMap(([name, width]) =>
    Array.from({ length: width }, (_, bit) => (fields[name as keyof MatchFields] >> bit) & 1),
  );
  return encode(bits, MATCH_ID);
}

export function writeGnubgId(position: Position): string {
  return `${writePositionId(position)}:${writeMatchId(position)}`;
}
