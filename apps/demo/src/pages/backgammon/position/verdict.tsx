import { describeAnalysis, findPlay } from "@games/backgammon-render";
import { whyNotAnalyzed } from "../engine-status";
import { LossBadge } from "../loss-badge";
import type { OpenPosition } from "./use-position";

/** What the analysis says of the position, and of the play on the board. */
export function Verdict({ open, play }: { open: OpenPosition; play: string | undefined }) {
  const { position, names, notes, engine } = open;
  const { analysis } = notes;
  if (!analysis) {
    const { status, problem } = engine.job;
    if (status === "running") return <>Analysing…</>;
    return <>{problem ? whyNotAnalyzed(problem) : play}</>;
  }
  const { plays } = analysis;
  const best = plays[0]?.play;
  if (!best) {
    const [table] = describeAnalysis(position, analysis, { names });
    const wins = table?.rows[0]?.wins;
    if (position.dice && !table?.verdict) return <>{names[position.turn]} cannot move.</>;
    return (
      <>
        {table?.verdict && <b>{table.verdict}. </b>}
        {wins && `${names[position.turn]} wins ${wins} of games.`}
      </>
    );
  }
  if (play === undefined) return <b>Best: {best}.</b>;
  const rank = findPlay(position, plays, play);
  const shown = plays[rank];
  return (
    <>
      <b>{play}</b> {shown ? <LossBadge loss={shown.loss} /> : "is not in the analysis."}{" "}
      {rank !== 0 && `Best: ${best}.`}
    </>
  );
}
