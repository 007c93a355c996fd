// Looking ahead. A ply is one roll: each of the 21 is played as the network thinks best, and the
// outcomes are averaged. Whoever is on roll may double first.
import { copyTurned } from "./board";
import { hasWon } from "./chances";
import { allowDouble } from "./cube";
import { chanceOfRoll, FACES } from "./dice";
import { isLastRolls, judgeLastRolls } from "./last-rolls";
import { allocate, setFloat } from "./memory";
import { Outcome } from "./outcome";
import { Play, playAt } from "./plays";
import { Turn } from "./turn";

// How many plays of a roll reach the main network, and how far behind they may seem. A wrong choice
// matters more where further rolls follow from it, and costs less to avoid.
const LAST_PLY_PLAYS = 2;
const LAST_PLY_MARGIN: f32 = 0.06;
const EARLIER_PLAYS = 4;
const EARLIER_MARGIN: f32 = 0.12;

/** The equity after each roll of the turn that was asked about, at six times the higher die plus the lower. */
export const rollEquities = allocate(4 * (FACES * FACES + FACES + 1));

/** Leaves the outcome of a roll's best play in `turn.best`, and gives that play. */
function choosePlay(turn: Turn, high: i32, low: i32, isLastPly: bool): Play {
  const count = isLastPly
    ? turn.listLikely(high, low, LAST_PLY_PLAYS, LAST_PLY_MARGIN)
    : turn.listLikely(high, low, EARLIER_PLAYS, EARLIER_MARGIN);
  let chosen = playAt(turn.plays, 0);
  turn.judge(turn.best, chosen);
  for (let index = 1; index < count; index++) {
    const play = playAt(turn.plays, index);
    turn.judge(turn.tried, play);
    if (turn.mover.equityOf(turn.tried) > turn.mover.equityOf(turn.best)) {
      turn.tried.raiseTo(turn.best);
      turn.best.copy(turn.tried);
      chosen = play;
    } else {
      turn.best.raiseTo(turn.tried);
    }
  }
  return chosen;
}

/** The mover's outcome of rolling without doubling, at one ply or more. */
export function judgeRolls(outcome: Outcome, turn: Turn, plies: i32, isRoot: bool): void {
  if (plies > 1 && isLastRolls) {
    judgeLastRolls(outcome, turn.board, turn.mover);
    return;
  }
  outcome.clear();
  let hasStood = false;
  for (let high = 1; high <= FACES; high++) {
    for (let low = 1; low <= high; low++) {
      const play = choosePlay(turn, high, low, plies === 1 && !isRoot);
      if (plies > 1 && play.shifts > 0) {
        judgePlay(turn.best, turn, play, plies - 1);
      } else if (plies > 1) {
        // Every roll that cannot be played leaves the same position.
        if (!hasStood) judgePlay(turn.standing, turn, play, plies - 1);
        hasStood = true;
        turn.best.copy(turn.standing);
      }
      outcome.add(turn.best, chanceOfRoll(high, low));
      if (isRoot) setFloat(rollEquities, FACES * high + low, turn.mover.equityOf(turn.best));
    }
  }
}

/** The mover's outcome of a play. */
export function judgePlay(outcome: Outcome, turn: Turn, play: Play, plies: i32): void {
  turn.make(play);
  if (plies === 0 || hasWon(turn.after)) {
    turn.judge(outcome, play);
    return;
  }
  const reply = changetype<Turn>(turn.next);
  copyTurned(reply.board, turn.after);
  reply.begin();
  judgeRolls(outcome, reply, plies, false);
  allowDouble(outcome, reply.mover);
  outcome.turn();
}
