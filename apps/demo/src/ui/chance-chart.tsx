interface Mark {
  readonly step: number;
  readonly text: string;
}

interface Props {
  readonly label: string;
  /** One side's chance of winning at each step, from step 0. */
  readonly chances: readonly number[];
  /** The steps to point out. */
  readonly marks: readonly Mark[];
  /** Where the parts of the game begin, such as its ends. */
  readonly parts?: readonly Mark[];
  readonly at: number;
  onStep(step: number): void;
}

/** A game from left to right, to tap on. It fits a phone, which the libraries' printed pages do not. */
export function ChanceChart({ label, chances, marks, parts = [], at, onStep }: Props) {
  const last = Math.max(1, chances.length - 1);
  const left = (step: number) => `${(100 * step) / last}%`;
  function pick(event: MouseEvent) {
    const { x, width } = (event.currentTarget as Element).getBoundingClientRect();
    onStep(Math.min(Math.max(Math.round((last * (event.clientX - x)) / width), 0), last));
  }
  return (
    <figure class="chance-chart">
      <figcaption class="hint">{label}</figcaption>
      <div aria-hidden="true" onClick={pick}>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path
            class="grid"
            d={`M0 0.5H${last}${parts.map(({ step }) => `M${step} 0V1`).join("")}`}
          />
          <path class="cursor" d={`M${at} 0V1`} />
          <polyline points={chances.map((chance, step) => `${step},${1 - chance}`).join(" ")} />
        </svg>
        {parts.map(({ step, text }) => (
          <span key={step} class="part" style={{ left: left(step) }}>
            {text}
          </span>
        ))}
        <span class="even">50%</span>
        {marks.map(({ step, text }) => (
          <span
            key={step}
            class="mark"
            style={{ left: left(step), top: `${100 * (1 - chances[step]!)}%` }}
          >
            {text}
          </span>
        ))}
      </div>
    </figure>
  );
}
