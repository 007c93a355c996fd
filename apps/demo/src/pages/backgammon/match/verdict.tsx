import { findPlay } from "@games/backgammon-render";
import { LossBadge } from "../loss-badge";
import type { Step } from "./steps";

/** What was done and what it cost, or the same for `other`, a play that is only being looked at. */
export function Verdict({ step, other }: { step: Step; other: string | undefined }) {
  const { caption, errors, position, action, notes } = step;
  if (other !== undefined) {
    const { plays } = notes.analysis!;
    const rank = findPlay(position, plays, other);
    return (
      <>
        <p>
          <b>Not played: {other}</b> <LossBadge loss={plays[rank]!.loss} isBest={rank === 0} />
        </p>
        <p>{caption}</p>
      </>
    );
  }
  const isBest = errors.length === 0 && action?.analysis?.error === 0 && !action.analysis.forced;
  return (
    <>
      <p>
        <b>{caption}</b> {isBest && <LossBadge loss={0} isBest />}
      </p>
      {errors.map(({ decision, type, loss, best }) => (
        <p key={decision}>
          <LossBadge loss={loss} /> Better: {best}
          {decision === "cube" && type === "move" && " before the roll"}
        </p>
      ))}
    </>
  );
}
