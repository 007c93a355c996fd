import { describeAnalysis, findPlay } from "@games/backgammon-render";
import { Button } from "../../../ui/buttons";
import type { OpenPosition } from "./use-position";

const SHOWN = 3;

interface Props {
  readonly open: OpenPosition;
  readonly play: string | undefined;
  onShow(play: string): void;
}

/** The head of the analysis, under the board. It keeps its room while there is none. */
export function Candidates({ open: { position, names, notes, read }, play, onShow }: Props) {
  const analysis = read.isOld ? undefined : notes.analysis;
  const table = analysis && describeAnalysis(position, analysis, { names }).at(-1);
  const rows = table?.head.equity ? table.rows.slice(0, SHOWN) : [];
  const shown = analysis && play ? findPlay(position, analysis.plays, play) : -1;
  return (
    <ol class="candidates" aria-label="Best choices">
      {rows.map((row, rank) => {
        const face = (
          <>
            <b>{row.label}</b> <span class="hint">{row.isBest ? "Best" : row.difference}</span>
          </>
        );
        return (
          <li key={row.label}>
            {row.play ? (
              <Button
                pressed={rank === shown}
                onClick={() => onShow(rank === shown ? "" : row.play!)}
              >
                {face}
              </Button>
            ) : (
              <p>{face}</p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
