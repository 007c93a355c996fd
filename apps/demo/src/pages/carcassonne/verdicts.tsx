import {
  describeRepeats,
  describeReview,
  describeVerdict,
  type GameReview,
  type ReviewedMove,
  renderReview,
} from "@games/carcassonne";
import { signedInPrint } from "@games/internal/numbers";
import { useState } from "preact/hooks";
import { Button, DownloadPicture } from "../../ui/buttons";
import { ChanceChart } from "../../ui/chance-chart";
import { Select } from "../../ui/fields";
import { capitalised } from "../../ui/format";
import { Card, HeaderRow, ScrollingTable } from "../../ui/layout";

const MARKS: Partial<Record<ReviewedMove["grade"], string>> = { mistake: "?", blunder: "??" };
const BADGES = {
  best: "badge fine",
  good: "badge fine",
  inaccuracy: "badge",
  mistake: "badge bad",
  blunder: "badge bad",
};

export function VerdictBadge(move: ReviewedMove) {
  return <span class={`${BADGES[move.grade]} graded`}>{capitalised(describeVerdict(move))}</span>;
}

/** The library's reasons speak to the player who moves, so the sentence is addressed to them. */
export function reasonsInWords(move: ReviewedMove, name: string): string {
  const { grade, reason, bestReason } = move;
  const played = `${name === "You" ? "Your" : `${name}, your`} move ${reason}.`;
  if (grade === "best") return played;
  return `${played} The better move ${bestReason}. ${describeRepeats(move)}`.trim();
}

interface Props {
  readonly review: GameReview;
  readonly step: number;
  onStep(step: number): void;
}

export function Verdicts({ review, step, onStep }: Props) {
  const { moves, players, costliest } = review;
  const [whose, setWhose] = useState("all");
  const player = players[Number(whose)] ? Number(whose) : undefined;
  const flawed = costliest
    .map((number) => moves.find((move) => move.number === number)!)
    .filter((move) => player === undefined || move.player === player);
  const names = {
    ...Object.fromEntries(players.map(({ name }, at) => [at, name])),
    all: "Everyone",
  };
  return (
    <Card title="The expert’s review">
      <p>{describeReview(review)}</p>
      <ChanceChart
        label={`${players[player ?? 0]!.name}: the chance of winning, with “?” at a mistake and “??” at a blunder`}
        chances={players[player ?? 0]!.chances}
        marks={flawed.flatMap(({ number, grade }) =>
          MARKS[grade] ? { step: number, text: MARKS[grade] } : [],
        )}
        at={step}
        onStep={onStep}
      />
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
      <Select
        label="Whose moves"
        options={names}
        value={player === undefined ? "all" : whose}
        onChange={setWhose}
      />
      {flawed.length === 0 && <p>The expert finds no fault.</p>}
      <ol class="picks events" aria-label="Costliest moves">
        {flawed.map((move) => (
          <li key={move.number}>
            <Button pressed={move.number === step} onClick={() => onStep(move.number)}>
              Move {move.number}, {players[move.player]!.name} <VerdictBadge {...move} />{" "}
              {describeRepeats(move)}
            </Button>
          </li>
        ))}
      </ol>
      <p class="hint">
        Loss and luck are in points. The expert is not perfect: it likes early farmers more than
        strong players do, and a small loss is a difference of opinion.
      </p>
      <div class="row">
        <DownloadPicture name="review" svg={() => renderReview(review)} />
      </div>
    </Card>
  );
}
