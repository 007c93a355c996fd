import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  InputError,
  show,
} from "@games/internal";
import type { Checkers, Cube, Dice, PerPlayer, Player, Position, PositionInput } from "../types";
import { BAR, CHECKERS_A_SIDE, opposite, PLAYERS } from "./board";

// The most that a GNU ID can hold, so that every position has both IDs.
export const LARGEST_CUBE_POWER = 15;
export const LARGEST_SCORE = 32_767;

export const DEFAULT_CUBE_LIMIT = 1024;
export const STATES = ["not-started", undefined, "over", "resigned", "dropped"] as const;

const OFFERS = ["double", "beaver", "raccoon"] as const;
const FIELDS = [
  "checkers",
  "turn",
  "dice",
  "cube",
  "offer",
  "score",
  "matchLength",
  "crawford",
  "jacoby",
  "beavers",
  "cubeLimit",
  "state",
  "resignation",
  "doubleSpelling",
] as const;

function impossible(field: string, reason: string): never {
  throw new InputError("impossible-position", `${field}: ${reason}`, { field });
}

function checkCountAndScore(
  player: Player,
  count: number,
  score: number,
  matchLength: number,
): void {
  if (count > CHECKERS_A_SIDE) {
    impossible(`checkers.${player}`, `one side has ${count} checkers; a side has at most 15`);
  }
  if (matchLength > 0 && score > matchLength) {
    impossible(`score.${player}`, `${score} is above the match length, ${matchLength}`);
  }
}

/** Refuses a position whose fields are each in range but contradict one another. */
export function checkPossible(position: Position): Position {
  const { checkers, score, matchLength } = position;
  const counts = { top: checkers.top[BAR] ?? 0, bottom: checkers.bottom[BAR] ?? 0 };
  for (let point = 1; point < BAR; point++) {
    const ofBottom = checkers.bottom[point] ?? 0;
    const ofTop = checkers.top[opposite(point)] ?? 0;
    counts.top += ofTop;
    counts.bottom += ofBottom;
    if (ofBottom > 0 && ofTop > 0) {
      const where = `the point that one calls ${point} and the other ${opposite(point)}`;
      impossible("checkers", `both sides are on ${where}; a point holds one side's checkers`);
    }
  }
  checkCountAndScore("top", counts.top, score.top, matchLength);
  checkCountAndScore("bottom", counts.bottom, score.bottom, matchLength);
  if (position.dice && position.offer) {
    impossible("dice", `the dice cannot be rolled while a ${position.offer} waits for an answer`);
  }
  if (position.crawford && matchLength === 0) {
    impossible("crawford", "a money game cannot be the Crawford game; give a match length");
  }
  return position;
}

function checkSide(given: Checkers, player: Player): Checkers {
  const field = `checkers.${player}`;
  const side: Record<number, number> = {};
  if (Symbol.iterator in checkObject(given, field))
    impossible(field, "expected a plain object such as { 24: 2, 13: 5 }");
  for (const key of Object.keys(given)) {
    const point = Number(key);
    if (!(point >= 1 && point <= BAR) || key !== String(point | 0)) {
      impossible(field, `there is no point ${show(key)}; expected 1 to 24, or 25 for the bar`);
    }
    const count = given[point]!;
    const isCount = Number.isInteger(count) && count >= 0;
    if (!isCount) checkInteger(count, `${field}[${point}]`, { min: 0, max: CHECKERS_A_SIDE });
    if (count > 0) side[point] = count;
  }
  return side;
}

function checkPair<Value>(
  pair: PerPlayer<Value>,
  field: string,
  check: (value: Value, player: Player) => Value,
): PerPlayer<Value> {
  checkOptions(pair, field, PLAYERS);
  return { top: check(pair.top, "top"), bottom: check(pair.bottom, "bottom") };
}

export function checkDice(dice: Dice): Dice {
  if (checkArray(dice, "dice").length !== 2) impossible("dice", `expected two, not ${dice.length}`);
  const range = { min: 1, max: 6 };
  return [checkInteger(dice[0], "dice[0]", range), checkInteger(dice[1], "dice[1]", range)];
}

function checkCubeValue(value: number, field: string): number {
  checkInteger(value, field, { min: 1, max: 2 ** LARGEST_CUBE_POWER });
  if (value & (value - 1)) impossible(field, `${value} is not on a cube; expected 1, 2, 4, 8, …`);
  return value;
}

function checkCube(cube: Cube): Cube {
  const { value, owner = null } = checkOptions(cube, "cube", ["value", "owner"]);
  return {
    value: checkCubeValue(value, "cube.value"),
    owner: owner === null ? null : checkOneOf(owner, "cube.owner", PLAYERS),
  };
}

function checkIdDetails({ state, resignation, doubleSpelling }: Exclude<PositionInput, string>) {
  const details: { -readonly [Key in keyof Position]?: Position[Key] } = {};
  if (state !== undefined) details.state = checkOneOf(state, "state", STATES.filter(Boolean));
  if (resignation !== undefined) {
    checkOptions(resignation, "resignation", ["player", "level"]);
    details.resignation = {
      player: checkOneOf(resignation.player, "resignation.player", PLAYERS),
      level: checkInteger(resignation.level, "resignation.level", { min: 1, max: 3 }),
    };
  }
  if (doubleSpelling !== undefined) {
    details.doubleSpelling = checkOneOf(doubleSpelling, "doubleSpelling", ["DD"]);
  }
  return details;
}

/** A checked copy of a position built by hand, with the defaults filled in. */
export function checkPosition(given: Exclude<PositionInput, string>): Position {
  const {
    turn = "bottom",
    dice = null,
    cube = { value: 1, owner: null },
    offer = null,
    score = { top: 0, bottom: 0 },
    matchLength = 0,
    crawford = false,
    jacoby = false,
    beavers = false,
    cubeLimit = DEFAULT_CUBE_LIMIT,
  } = checkOptions(given, "position", FIELDS);
  const points = { min: 0, max: LARGEST_SCORE };
  return checkPossible({
    checkers: checkPair(given.checkers, "checkers", checkSide),
    turn: checkOneOf(turn, "turn", PLAYERS),
    dice: dice === null ? null : checkDice(dice),
    cube: checkCube(cube),
    offer: offer === null ? null : checkOneOf(offer, "offer", OFFERS),
    score: checkPair(score, "score", (won, player) => checkInteger(won, `score.${player}`, points)),
    matchLength: checkInteger(matchLength, "matchLength", points),
    crawford: checkBoolean(crawford, "crawford"),
    jacoby: checkBoolean(jacoby, "jacoby") && matchLength === 0,
    beavers: checkBoolean(beavers, "beavers") && matchLength === 0,
    cubeLimit: checkCubeValue(cubeLimit, "cubeLimit"),
    ...checkIdDetails(given),
  });
}
