// Scores the engine on real decisions that eXtreme Gammon or GNU Backgammon judged deeply. A score
// is 500 times the mean equity lost, like a Performance Rating.
import { type Analysis, applyPlay, type CubeEquities, toXgid } from "@games/backgammon-render";

export interface Line {
  readonly xgid: string;
  readonly reference: string;
  /** The reference's choice is the first. */
  readonly plays?: readonly { play: string; equity: number }[];
  readonly cube?: CubeEquities;
}

export interface Mark {
  readonly line: Line;
  readonly loss: number;
  /** A play that the reference does not list is charged as its worst, which is lenient. */
  readonly isUnlisted: boolean;
}

const doubled = ({ doubleTake, doublePass }: CubeEquities) => Math.min(doubleTake, doublePass);

/** The doubler's error and the taker's together. */
function cubeLoss(right: CubeEquities, ours: CubeEquities): number {
  const chosen = doubled(ours) > ours.noDouble ? doubled(right) : right.noDouble;
  const answered = ours.doubleTake <= ours.doublePass ? right.doubleTake : right.doublePass;
  return Math.max(right.noDouble, doubled(right)) - chosen + answered - doubled(right);
}

export function markLine(line: Line, { plays, cube }: Analysis): Mark {
  if (line.cube) return { line, loss: cubeLoss(line.cube, cube!), isUnlisted: false };
  const resultOf = (play: string) => toXgid(applyPlay(line.xgid, play));
  const result = resultOf(plays[0]!.play);
  const listed = line.plays!.find(({ play }) => resultOf(play) === result);
  const equity = listed?.equity ?? Math.min(...line.plays!.map((play) => play.equity));
  return { line, loss: Math.max(0, line.plays![0]!.equity - equity), isUnlisted: !listed };
}

export function scoreOf(marks: readonly Mark[]): { score: number; standardError: number } {
  const losses = marks.map(({ loss }) => 500 * loss);
  const score = losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
  const squares = losses.reduce((sum, loss) => sum + (loss - score) ** 2, 0);
  return { score, standardError: Math.sqrt(squares / (losses.length - 1) / losses.length) };
}
