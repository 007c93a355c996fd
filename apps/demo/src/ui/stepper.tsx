import { useLayoutEffect } from "preact/hooks";
import { Button } from "./buttons";
import { Icon } from "./icon";

export interface Steps {
  /** What one step is, such as `move`. */
  readonly noun: string;
  readonly at: number;
  readonly first: number;
  readonly last: number;
  onStep(to: number): void;
}

// A list to pick from keeps ↑ and ↓.
const USES_ARROWS =
  "input:not([type=checkbox]), textarea, pre, dialog, .scroller, [role=application]";

/** Two buttons that step through a record, as the arrow keys do anywhere on the page. */
export function Stepper({ noun, at, first, last, onStep }: Steps) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.metaKey || event.ctrlKey || event.defaultPrevented) return;
      if ((event.target as Element).closest(USES_ARROWS)) return;
      event.preventDefault();
      if (at + by >= first && at + by <= last) onStep(at + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [at, first, last, onStep]);

  return (
    <>
      <Button label={`Previous ${noun}`} disabled={at <= first} onClick={() => onStep(at - 1)}>
        <Icon name="left" />
      </Button>
      <Button label={`Next ${noun}`} disabled={at >= last} onClick={() => onStep(at + 1)}>
        <Icon name="right" />
      </Button>
    </>
  );
}
