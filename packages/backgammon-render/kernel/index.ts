// The engine's inner loops, in AssemblyScript, and what src/engine/kernel.ts calls of them. The
// caller writes a board and the stakes into memory, asks a question, and reads `answer`.
// Side 0 is the player on roll.
import { copyTurned } from "./board";
import { CENTERED, OWNED, Side, UNAVAILABLE } from "./cube";
import { placeOf } from "./inputs";
import { beginLastRolls } from "./last-rolls";
import { setFloat } from "./memory";
import { mainNetwork, pruningNetwork } from "./network";
import { allocateOutcome } from "./outcome";
import { allocatePlays, listPlays, playAt } from "./plays";
import { judgePlay, judgeRolls } from "./search";
import { Turn } from "./turn";

export { LEVELS, setMoneyRules } from "./cube";
export { rollEquities } from "./search";

const roller = new Side();
const waiter = new Side();
roller.opponent = waiter;
waiter.opponent = roller;

// A play, and three plies after it.
const reply = new Turn(waiter, new Turn(roller, new Turn(waiter, null)));
export const root = new Turn(roller, reply);
const noPlay = playAt(allocatePlays(1), 0);

export const board = root.board;
export const answer = allocateOutcome();

export function addNetworkLayer(isPruning: bool, inputs: i32, outputs: i32): usize {
  return (isPruning ? pruningNetwork : mainNetwork).addLayer(inputs, outputs);
}

/** What a side gains by winning with the cube at a level, where 0 is its present value. */
export function setStakes(side: i32, level: i32, single: f32, gammon: f32, backgammon: f32): void {
  const winner = side === 0 ? roller : waiter;
  setFloat(winner.singles, level, single);
  setFloat(winner.gammons, level, gammon);
  setFloat(winner.backgammons, level, backgammon);
}

/** Which side owns the cube, or -1, and how many levels each may double from. */
export function setCube(owner: i32, rollersLevels: i32, waitersLevels: i32): void {
  roller.cube = owner < 0 ? CENTERED : owner === 0 ? OWNED : UNAVAILABLE;
  waiter.cube = owner < 0 ? CENTERED : owner === 1 ? OWNED : UNAVAILABLE;
  roller.liveLevels = rollersLevels;
  waiter.liveLevels = waitersLevels;
}

/** To be called once the board and the stakes are written. */
export function beginTurn(): void {
  root.begin();
  beginLastRolls(board, roller);
}

/** Lists a roll's plays and counts them. Judging the position before the roll ends the list. */
export function listRoll(high: i32, low: i32): i32 {
  return listPlays(root.plays, board, high, low);
}

export function shiftsOf(play: i32): i32 {
  return playAt(root.plays, play).shifts;
}

export function shiftedFrom(play: i32, shift: i32): i32 {
  return placeOf(playAt(root.plays, play).removed(shift));
}

export function shiftedTo(play: i32, shift: i32): i32 {
  return placeOf(playAt(root.plays, play).added(shift));
}

/** Answers for a listed play, and gives its equity. */
export function judgeListed(play: i32, plies: i32): f32 {
  judgePlay(answer, root, playAt(root.plays, play), plies);
  return roller.equityOf(answer);
}

/** Answers for rolling without doubling, and gives its equity. */
export function judgeBeforeRoll(plies: i32): f32 {
  if (plies > 0) {
    judgeRolls(answer, root, plies, true);
  } else {
    // A network judges only for the side that has just played.
    copyTurned(reply.board, board);
    reply.begin();
    reply.make(noPlay);
    reply.judgeWithoutDouble(answer, noPlay);
    answer.turn();
  }
  return roller.equityOf(answer);
}

/** The answer's equity if the roller had doubled, and the double been taken. */
export function equityIfTaken(): f32 {
  return f32x4.extract_lane(answer.unavailable, 1);
}
