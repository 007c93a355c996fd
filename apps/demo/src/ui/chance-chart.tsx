import type { Steps } from "./stepper";

interface Mark {
  readonly step: number;
  readonly text: string;
}

export interface Chances {
  /** Whose chance of winning is up, such as `Ash`. */
  readonly side: string;
  /** That chance at each step, from the first. It is undefined where it is not known. */
  readonly chances: readonly (number | undefined)[];
  /** Where the parts of the game begin, such as its ends. */
  readonly parts?: readonly Mark[];
}

interface Props extends Steps, Chances {
  /** The steps to point out. A tap near one goes to it. */
  readonly marks?: readonly Mark[];
}

const NEAR_PIXELS = 12;
// Closer than this share of the width, the names of two parts would overlap.
const NARROWEST_PART = 0.045;

/** A game from left to right, to tap or drag along. It fits a phone, which a printed page does not. */
export function ChanceChart(props: Props) {
  const { noun, at, first, last, onStep, side, chances, parts = [], marks = [] } = props;
  const span = Math.max(1, last - first);
  const left = (step: number) => `${(100 * (step - first)) / span}%`;
  const goTo = (step: number) => onStep(Math.min(Math.max(step, first), last));

  function pick(event: PointerEvent) {
    const chart = event.currentTarget as Element;
    if (event.type === "pointerdown") chart.setPointerCapture(event.pointerId);
    else if (!chart.hasPointerCapture(event.pointerId)) return;
    const { x, width } = chart.firstElementChild!.getBoundingClientRect();
    const under = first + (span * (event.clientX - x)) / width;
    const pixelsTo = ({ step }: Mark) => (Math.abs(step - under) * width) / span;
    const [nearest] = marks.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    const isOnMark = event.type === "pointerdown" && nearest && pixelsTo(nearest) < NEAR_PIXELS;
    goTo(isOnMark ? nearest.step : Math.round(under));
  }

  function press(event: KeyboardEvent) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  }

  const points = chances.flatMap((chance, x) => (chance === undefined ? [] : [[x, 1 - chance]]));
  const line = points.join(" ");
  return (
    <div
      class="chance-chart"
      role="slider"
      tabIndex={0}
      aria-label={`Go to ${noun}`}
      aria-valuemin={first}
      aria-valuemax={last}
      aria-valuenow={at}
      onPointerDown={pick}
      onPointerMove={pick}
      onKeyDown={press}
    >
      <div>
        <svg viewBox={`0 0 ${span} 1`} preserveAspectRatio="none" aria-hidden="true">
          {line && <polygon points={`${points[0]![0]},0.5 ${line} ${points.at(-1)![0]},0.5`} />}
          <path
            class="grid"
            d={`M0 0.5H${span}${parts.map(({ step }) => `M${step - first} 0V1`).join("")}`}
          />
          <polyline points={line} />
          <path class="cursor" d={`M${at - first} 0V1`} />
        </svg>
        {line && (
          <span class="side">
            <bdi>{side}</bdi> to win
          </span>
        )}
        {parts.map(
          ({ step, text }, index) =>
            ((parts[index + 1]?.step ?? last) - step) / span >= NARROWEST_PART && (
              <span key={step} class="part" style={{ left: left(step) }}>
                {text}
              </span>
            ),
        )}
        {marks.toReversed().map(({ step, text }) => (
          <span
            key={step}
            class="mark"
            style={{ left: left(step), top: `${100 * (1 - (chances[step - first] ?? 0.5))}%` }}
          >
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}
