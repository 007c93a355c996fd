import { useLayoutEffect } from "preact/hooks";
import { Button } from "./buttons";

interface Props {
  /** What one step is, such as `move`. */
  readonly noun: string;
  readonly at: number;
  readonly first: number;
  readonly last: number;
  onStep(to: number): void;
}

// A list to pick from keeps ↑ and ↓.
const USES_ARROWS = "input:not([type=checkbox]), textarea, pre, .scroller, [role=application]";

/** Steps through a record by button, slider, or the arrow keys anywhere on the page. */
export function Stepper({ noun, at, first, last, onStep }: Props) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
      if ((event.target as Element).closest(USES_ARROWS)) return;
      event.preventDefault();
      if (at + by >= first && at + by <= last) onStep(at + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [at, first, last, onStep]);

  return (
    <div class="stepper">
      <Button label={`Previous ${noun}`} disabled={at <= first} onClick={() => onStep(at - 1)}>
        ←
      </Button>
      <input
        type="range"
        aria-label={`Go to ${noun}`}
        min={first}
        max={last}
        value={at}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <Button label={`Next ${noun}`} disabled={at >= last} onClick={() => onStep(at + 1)}>
        →
      </Button>
    </div>
  );
}
