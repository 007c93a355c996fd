import {
  describeRepeats,
  describeReview,
  describeVerdict,
  type GameRecord,
  type GameReview,
  type ReviewedMove,
  renderReview,
  renderReviewedMove,
} from "@games/carcassonne";
import { signedInPrint } from "@games/internal/numbers";
import { DownloadPicture } from "../../../ui/buttons";
import { Select } from "../../../ui/fields";
import { capitalised } from "../../../ui/format";
import { Card, HeaderRow, ScrollingTable } from "../../../ui/layout";
import { PrintButton } from "../../../ui/print-button";
import { COSTLIEST, type GameForm } from "../fields";

const PRINTED_MOVES = 6;
const BADGES = {
  best: "badge fine",
  good: "badge fine",
  inaccuracy: "badge",
  mistake: "badge bad",
  blunder: "badge bad",
};

/** The moves that cost most, of one player or of everyone. */
export function faultsOf({ costliest, moves }: GameReview, player: number | undefined) {
  return costliest
    .map((number) => moves.find((move) => move.number === number)!)
    .filter((move) => player === undefined || move.player === player);
}

interface VerdictProps {
  readonly judged: ReviewedMove;
  readonly name: string;
  readonly isBetterShown: boolean;
}

/** The library's reasons speak to the player who moves, so the sentence is addressed to them. */
export function Verdict({ judged, name, isBetterShown }: VerdictProps) {
  const { grade, reason, bestReason } = judged;
  const to = (words: string) => (name === "You" ? capitalised(words) : `${name}, ${words}`);
  if (isBetterShown) {
    return (
      <p>
        <span class="badge fine">Not played</span> {to("the better move")} {bestReason}.{" "}
        {describeRepeats(judged)}
      </p>
    );
  }
  return (
    <p>
      <span class={`${BADGES[grade]} graded`}>{capitalised(describeVerdict(judged))}</span>{" "}
      {to("your move")} {reason}. {grade !== "best" && `The better move ${bestReason}.`}
    </p>
  );
}

interface Props {
  readonly form: GameForm;
  readonly record: GameRecord;
  readonly review: GameReview;
  readonly faults: readonly ReviewedMove[];
}

export function Summary({ form, record, review, faults }: Props) {
  const { players } = review;
  const names = {
    ...Object.fromEntries(players.map(({ name }, at) => [at + 1, name])),
    "": "Everyone",
  };
  const overview = () => renderReview({ ...review, costliest: faults.map(({ number }) => number) });
  const pages = () => [
    overview(),
    ...faults.slice(0, PRINTED_MOVES).map((move) => renderReviewedMove(record, move)),
  ];
  return (
    <Card title="The expert’s review">
      <p>{describeReview(review)}</p>
      <ScrollingTable label="The players’ figures">
        <HeaderRow cells={["Player", "Loss a move", "Mistakes", "Luck"]} />
        <tbody>
          {players.map(({ name, meanLoss, mistakes, luck }, at) => (
            <tr key={at}>
              <th scope="row">{name}</th>
              <td>{meanLoss.toFixed(2)}</td>
              <td>{mistakes}</td>
              <td>{signedInPrint(luck, 1)}</td>
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
      <p class="hint">
        Loss and luck are in points, and an inaccuracy is not counted as a mistake. The expert is
        not perfect: it likes early farmers more than strong players do, and a small loss is a
        difference of opinion.
      </p>
      <Select
        label="Whose mistakes"
        options={names}
        value={form.values.player}
        onChange={(player) => form.amend({ player, move: COSTLIEST })}
      />
      <div class="row">
        <PrintButton pages={pages}>Print the review</PrintButton>
        <DownloadPicture name="review" svg={overview} />
      </div>
    </Card>
  );
}
