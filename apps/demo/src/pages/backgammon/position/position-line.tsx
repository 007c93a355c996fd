import { describeAnalysis, findPlay } from "@games/backgammon-render";
import { whyNotAnalyzed } from "../engine-status";
import { LossBadge } from "../loss-badge";
import type { OpenPosition } from "./use-position";

/** What the analysis says of the position, or of the play on the board, and else what can be done. */
export function PositionLine({ open, play }: { open: OpenPosition; play: string | undefined }) {
  const { position, names, notes, engine } = open;
  const { analysis } = notes;
  const { status, problem } = engine.job;
  const hint = (
    <span class="hint">
      {position.dice
        ? "Drag the checkers to play. Tap the dice or the cube to change them."
        : "Tap the dice to give a roll."}
    </span>
  );
  if (problem && status !== "running") return <p>{whyNotAnalyzed(problem)}</p>;
  if (!analysis) return <p>{status === "running" ? "Analysing…" : play ? <b>{play}</b> : hint}</p>;

  const { plays } = analysis;
  const best = plays[0]?.play;
  if (!best) {
    const [table] = describeAnalysis(position, analysis, { names });
    const name = names[position.turn];
    const wins = table?.rows[0]?.wins;
    if (!table) return <p>{name} cannot move.</p>;
    return table.verdict ? (
      <p>
        <b>{table.verdict}.</b> Equities are for {name}
        {wins && `, who wins ${wins}`}.
      </p>
    ) : (
      <p>
        {wins && `${name} wins ${wins} of games.`} {hint}
      </p>
    );
  }
  if (play === undefined) return <p>{hint}</p>;
  const rank = findPlay(position, plays, play);
  const shown = plays[rank];
  return (
    <p>
      <b>{play}</b>{" "}
      {shown ? <LossBadge loss={shown.loss} isBest={rank === 0} /> : "is not in the analysis."}{" "}
      {rank !== 0 && `Best: ${best}.`}
    </p>
  );
}
