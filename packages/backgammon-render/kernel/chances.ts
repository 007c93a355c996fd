// The chances after a play: the network's, overruled by what the rules and the table know.
import { bearOffChance } from "./bear-off";
import { countAt, HALF, HOME_POINTS, isRace, OFF, opposite, rearmost } from "./board";
import { mainNetwork, runNetwork } from "./network";
import { Outcome } from "./outcome";
import { Play } from "./plays";

function isInOpponentsHome(half: usize): bool {
  return rearmost(half) >= opposite(HOME_POINTS);
}

/** Whether the mover has borne off the last checker. */
export function hasWon(after: usize): bool {
  return rearmost(after) === OFF;
}

/** Makes the mover's chances obey the rules: each includes the next, and some cannot happen. */
export function limitChances(outcome: Outcome, after: usize): void {
  const other = after + HALF;
  const canBeHit = !isRace(after);
  outcome.winGammon = countAt(other, OFF) > 0 ? 0 : min(outcome.winGammon, outcome.win);
  outcome.loseGammon = countAt(after, OFF) > 0 ? 0 : min(outcome.loseGammon, 1 - outcome.win);
  outcome.winBackgammon =
    canBeHit || isInOpponentsHome(other) ? min(outcome.winBackgammon, outcome.winGammon) : 0;
  outcome.loseBackgammon =
    canBeHit || isInOpponentsHome(after) ? min(outcome.loseBackgammon, outcome.loseGammon) : 0;
}

/** `sums` are the main network's for the board before the play, and `after` is the board after it. */
export function findChances(outcome: Outcome, sums: usize, play: Play, after: usize): void {
  const other = after + HALF;
  if (hasWon(after)) {
    outcome.win = outcome.winGammon = outcome.winBackgammon = 1;
  } else {
    const isBearOff = max(rearmost(after), rearmost(other)) <= HOME_POINTS;
    const isGammonLeft = countAt(after, OFF) === 0 || countAt(other, OFF) === 0;
    if (!isBearOff || isGammonLeft) runNetwork(mainNetwork, changetype<usize>(outcome), sums, play);
    if (isBearOff) outcome.win = bearOffChance(after, other);
  }
  limitChances(outcome, after);
}
