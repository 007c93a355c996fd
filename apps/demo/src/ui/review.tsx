import type { ComponentChildren } from "preact";
import { Button } from "./buttons";
import { ChanceChart, type Chances } from "./chance-chart";
import { Card } from "./layout";
import { Stage } from "./stage";
import { Stepper, type Steps } from "./stepper";

interface Mistake {
  readonly step: number;
  /** Such as `Move 14, Ash: blunder`. */
  readonly heading: string;
  readonly account: ComponentChildren;
}

interface Props extends Steps {
  /** Who won and by how much, or how an unfinished game stands. */
  readonly result: ComponentChildren;
  readonly board: ComponentChildren;
  /** What happened at this step, what it cost, and what was better. */
  readonly verdict: ComponentChildren;
  readonly chart: Chances;
  /** The costliest first, which is where a review opens. Undefined until they are known. */
  readonly mistakes: readonly Mistake[] | undefined;
  /** Undefined at a step that has no better move. */
  readonly better: { readonly isShown: boolean; onShow(isShown: boolean): void } | undefined;
  /** The progress of the analysis, or why there is none. */
  readonly status?: ComponentChildren;
  /** The panel, under the list of mistakes. */
  readonly children?: ComponentChildren;
}

const MARKED = 5;

/** From a mistake to the next costliest, and from any other step to the next that was made. */
function nextOf(mistakes: readonly Mistake[], at: number): Mistake | undefined {
  const rank = mistakes.findIndex(({ step }) => step === at);
  if (rank >= 0) return mistakes[(rank + 1) % mistakes.length];
  return mistakes.filter(({ step }) => step > at).sort((a, b) => a.step - b.step)[0] ?? mistakes[0];
}

/** The review of a game, laid out alike for all three. */
export function Review(props: Props) {
  const { result, board, verdict, chart, mistakes, better, status, children, ...steps } = props;
  const { noun, at, onStep } = steps;
  const next = mistakes && nextOf(mistakes, at);
  const rank = (mistakes?.findIndex(({ step }) => step === at) ?? -1) + 1;
  const marks = (mistakes ?? [])
    .slice(0, MARKED)
    .map(({ step }, index) => ({ step, text: String(index + 1) }));
  return (
    <Stage
      score={
        <div class="review-result">
          <p class="headline">{result}</p>
          {rank > 0 && (
            <span class="badge">{rank === 1 ? "Cost most" : `${rank} of ${mistakes!.length}`}</span>
          )}
        </div>
      }
      board={board}
      line={<div class="review-verdict">{verdict}</div>}
      controls={
        <div class="review-chart">
          <ChanceChart {...steps} {...chart} marks={marks} />
          {status}
        </div>
      }
      actions={
        <>
          <Stepper {...steps} />
          <Button
            disabled={!better}
            pressed={better?.isShown ?? false}
            onClick={() => better?.onShow(!better.isShown)}
          >
            Better {noun}
          </Button>
          <Button primary disabled={!next || next.step === at} onClick={() => onStep(next!.step)}>
            Next mistake
          </Button>
        </>
      }
    >
      {mistakes && (
        <Card title="Mistakes, costliest first">
          {mistakes.length === 0 && <p>No {noun} cost enough to be one.</p>}
          <ol class="picks scroller" aria-label="Mistakes">
            {mistakes.map(({ step, heading, account }, index) => (
              <li key={index}>
                <Button pressed={step === at} onClick={() => onStep(step)}>
                  {index + 1}. {heading}
                  <span class="hint">{account}</span>
                </Button>
              </li>
            ))}
          </ol>
        </Card>
      )}
      {children}
    </Stage>
  );
}
