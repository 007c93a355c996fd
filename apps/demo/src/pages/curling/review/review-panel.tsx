import {
  describeMethod,
  describeTotals,
  type GameReview,
  renderReview,
  renderReviewedEnd,
} from "@games/curling";
import { DownloadPicture } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { Fold, HeaderRow, ScrollingTable } from "../../../ui/layout";
import { PrintButton } from "../../../ui/print-button";

export function Totals({ review }: { review: GameReview }) {
  const { headings, rows } = describeTotals(review);
  return (
    <Fold title="What each player gained">
      <ScrollingTable label="Gains by player">
        <HeaderRow cells={["player", ...headings].map(capitalised)} />
        <tbody>
          {rows.map(({ label, isTeam, figures }, index) => (
            <tr key={index} class={isTeam ? "sum" : undefined}>
              <th scope="row">{isTeam ? label : capitalised(label)}</th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
      <p class="hint">{describeMethod(review)}</p>
    </Fold>
  );
}

interface PagesProps {
  readonly review: GameReview;
  readonly end: number;
  /** A result that is not official, which then heads every page in place of its own heading. */
  readonly unofficial: string | undefined;
}

export function Pages({ review, end, unofficial }: PagesProps) {
  const overview = () => renderReview(review, { caption: unofficial });
  const sheetOf = (number: number) =>
    renderReviewedEnd(review, number, { caption: unofficial && `End ${number}. ${unofficial}` });
  return (
    <>
      <PrintButton pages={() => [overview(), ...review.ends.map(({ number }) => sheetOf(number))]}>
        Print the review
      </PrintButton>
      <Fold title="Download a page">
        <p>The whole game, with its chart and totals:</p>
        <div class="row">
          <DownloadPicture name="review" svg={overview} />
        </div>
        <p>End {end}, shot by shot:</p>
        <div class="row">
          <DownloadPicture name={`end-${end}`} svg={() => sheetOf(end)} />
        </div>
      </Fold>
    </>
  );
}
