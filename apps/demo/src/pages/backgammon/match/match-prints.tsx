import { type Match, renderErrorChart } from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { DownloadPicture } from "../../../ui/buttons";
import { Fold } from "../../../ui/layout";
import { Picture } from "../../../ui/picture";
import { PrintButton } from "../../../ui/print-button";
import type { BoardForm } from "../fields";
import { lookOf } from "../look";
import { bookletOf } from "./booklet";
import type { Step } from "./steps";

const CHART_WIDTH = 1600;

interface Props {
  readonly form: BoardForm;
  readonly match: Match;
  /** The steps of the game on the board. */
  readonly game: readonly Step[];
  /** Undefined without an analysis. */
  readonly mistakes: readonly Step[] | undefined;
}

/** The match on paper. */
export function MatchPrints({ form, match, game, mistakes }: Props) {
  const look = lookOf(form.values);
  const { theme } = look;
  const chart = (width?: number) => renderErrorChart(match, { theme, width });
  // It rates the whole match, which is too slow to repeat at every step through it.
  const svg = useMemo(() => mistakes && chart(), [match, theme, !mistakes]);
  return (
    <Fold title="Print a booklet">
      <div class="row">
        {mistakes?.[0] && (
          <PrintButton pages={() => bookletOf(match, mistakes, look, true)}>
            Print the mistakes
          </PrintButton>
        )}
        <PrintButton pages={() => bookletOf(match, game, look, false)}>Print this game</PrintButton>
      </div>
      {svg && (
        <section class="stack" aria-label="Chart of the errors">
          <Picture svg={svg} class="framed" />
          <div class="row">
            <DownloadPicture name="errors" svg={() => chart(CHART_WIDTH)} />
          </div>
        </section>
      )}
    </Fold>
  );
}
