// Where games start. Good players seldom reach a deep back game or an odd position, but people do,
// and ask about them.
import type { Random } from "@games/internal";
import { HALF } from "../../packages/backgammon-render/src/engine/kernel";
import {
  BAR,
  CHECKERS_A_SIDE,
  NACKGAMMON,
  OFF,
  OPENING,
  opposite,
} from "../../packages/backgammon-render/src/rules/board";
import type { Checkers } from "../../packages/backgammon-render/src/types";

const SHARES = { nackgammon: 0.06, backGame: 0.08, scattered: 0.06 };

function setBoth(board: Uint8Array, checkers: Checkers): void {
  for (const [point, count] of Object.entries(checkers)) {
    board[Number(point)] = board[HALF + Number(point)] = count;
  }
}

/** Takes two to six of a side's checkers back to the opponent's lowest points. */
function sendBack(board: Uint8Array, half: number, random: Random): void {
  for (let sent = 2 + random.below(5); sent > 0; sent--) {
    const from = [6, 8, 13, 13][random.below(4)]!;
    const to = opposite(2 + random.below(4));
    if (board[half + from] === 0) continue;
    board[half + from]!--;
    board[half + to]!++;
  }
}

/** Stacks of any height on any free points up to a rearmost one, with some checkers off at times. */
function scatter(board: Uint8Array, half: number, random: Random): void {
  const rearmost = random.below(2) === 0 ? BAR - 1 : 6 + random.below(19);
  const tallest = random.below(8) === 0 ? CHECKERS_A_SIDE : 3;
  board[half + OFF] = random.below(3) === 0 ? random.below(CHECKERS_A_SIDE) : 0;
  for (let left = CHECKERS_A_SIDE - board[half + OFF]!; left > 0; ) {
    const point = 1 + random.below(rearmost);
    const stack = Math.min(left, 1 + random.below(tallest));
    board[half + (board[HALF - half + opposite(point)] ? BAR : point)]! += stack;
    left -= stack;
  }
}

/** Writes a starting board, and says whether it is the usual one. */
export function writeStart(board: Uint8Array, random: Random): boolean {
  board.fill(0);
  const draw = random.next();
  if (draw < SHARES.scattered) {
    scatter(board, 0, random);
    scatter(board, HALF, random);
  } else if (draw < SHARES.scattered + SHARES.backGame) {
    setBoth(board, OPENING);
    sendBack(board, HALF * random.below(2), random);
  } else if (draw < SHARES.scattered + SHARES.backGame + SHARES.nackgammon) {
    setBoth(board, NACKGAMMON);
  } else {
    setBoth(board, OPENING);
    return true;
  }
  return false;
}
