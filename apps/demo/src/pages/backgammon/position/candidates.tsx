import { type AnalysisRow, describeAnalysis, findPlay } from "@games/backgammon-render";
import { Button } from "../../../ui/buttons";
import type { OpenPosition } from "./use-position";

const SHOWN = 3;

/** A play has its loss. The cube's rows are not all the mover's to choose, so they have their equity. */
function figureOf({ play, isBest, difference, equity }: AnalysisRow): string {
  if (play) return isBest ? "Best" : difference;
  return `${isBest ? "Best" : "Equity"} ${equity}`;
}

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
  // A play that was looked at more deeply can stand above one that seems to lose less.
  const isMixed = new Set(rows.map(({ level }) => level)).size > 1;
  const shown = analysis && play ? findPlay(position, analysis.plays, play) : -1;
  return (
    <ol class="candidates" aria-label="Best choices">
      {rows.map((row, rank) => {
        const face = (
          <>
            <b>{row.label}</b>{" "}
            <span class="hint">
              {figureOf(row)}
              {isMixed && row.play && ` · ${row.level}`}
            </span>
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
