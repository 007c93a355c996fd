import { gradeLoss, type MatchSummary } from "@games/backgammon-render";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Select } from "../../../ui/fields";
import { Card } from "../../../ui/layout";
import { LossBadge } from "../loss-badge";
import type { Step } from "./steps";

interface Props {
  readonly summary: MatchSummary;
  readonly steps: readonly Step[];
  readonly shown: Step;
  onStep(to: number): void;
}

/** The games of a match, and the moves of the one on the board. */
export function MovesCard({ summary, steps, shown, onStep }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the panel too.
    const row = list.current!.querySelector<HTMLElement>("[aria-pressed=true]")!;
    list.current!.scrollTop = row.offsetTop - list.current!.clientHeight / 2;
  }, [shown]);
  const starts = steps.filter(({ move }) => move === 1);
  const games = starts.map(({ game, gameNumber }) => [
    game,
    `${gameNumber}. ${summary.games[game]}`,
  ]);
  return (
    <Card title={summary.title}>
      <Select
        label="Game"
        options={Object.fromEntries(games)}
        value={String(shown.game)}
        onChange={(game) => onStep(starts[Number(game)]!.number)}
      />
      <ol ref={list} class="picks moves" aria-label="Moves">
        {steps
          .filter(({ game }) => game === shown.game)
          .map(({ number, caption, errors: [worst] }) => (
            <li key={number}>
              <button
                type="button"
                tabIndex={number === shown.number ? 0 : -1}
                aria-pressed={number === shown.number}
                onClick={() => onStep(number)}
              >
                {caption}{" "}
                {worst && gradeLoss(worst.loss) !== "fine" && <LossBadge loss={worst.loss} />}
              </button>
            </li>
          ))}
      </ol>
    </Card>
  );
}
