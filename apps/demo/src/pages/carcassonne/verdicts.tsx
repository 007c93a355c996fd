import { type GameReview, type ReviewedMove, renderReview } from "@games/carcassonne";
import { percent, signed } from "@games/internal/numbers";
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

export function GradeBadge({ grade }: ReviewedMove) {
  return <span class={BADGES[grade]}>{capitalised(grade)}</span>;
}

/** A solved position is judged by the win, and any other by the points. */
function costOf({ loss, exact, winRate, bestWinRate }: ReviewedMove): string {
  if (!exact || winRate === bestWinRate) return `It gives away ${loss.toFixed(1)} points.`;
  return `It takes the chance of winning from ${percent(bestWinRate)} to ${percent(winRate)}.`;
}

/** The library's reasons speak to the player who moves, so the sentence is addressed to them. */
export function verdictInWords(move: ReviewedMove, name: string): string {
  const { grade, reason, bestReason } = move;
  const played = `${name === "You" ? "Your" : `${name}, your`} move ${reason}.`;
  if (grade === "best") return played;
  const better = bestReason === reason ? "does the same in a better place" : bestReason;
  return `${played} ${costOf(move)} The better move ${better}.`;
}

/** With two players a move tells the chances of both. With more it tells only its own player's. */
function chancesOf({ moves, players }: GameReview, player: number, last: number): number[] {
  const chances = [1 / players.length];
  for (let step = 1; step <= last; step++) {
    const move = moves.find(({ number }) => number === step);
    const others = move && players.length === 2 ? 1 - move.winRate : chances.at(-1)!;
    chances.push(move?.player === player ? move.winRate : others);
  }
  return chances;
}

interface Props {
  readonly review: GameReview;
  /** The number of the last move. */
  readonly last: number;
  readonly step: number;
  onStep(step: number): void;
}

export function Verdicts({ review, last, step, onStep }: Props) {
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
      <ChanceChart
        label={`${players[player ?? 0]!.name}: the chance of winning, with “?” at a mistake and “??” at a blunder`}
        chances={chancesOf(review, player ?? 0, last)}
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
              <td>{meanLoss.toFixed(1)}</td>
              <td>{mistakes}</td>
              <td>{signed(luck, { minus: "−" })}</td>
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
              Move {move.number}, {players[move.player]!.name} <GradeBadge {...move} />
              <span class="hint">{costOf(move)}</span>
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
