// A document's Undo and Redo, as plain data.
import type { Fields } from "../link/codec";

export interface Step {
  /** The fields that differ from their defaults. */
  readonly fields: Fields;
  /** Where the step was made, which is where undoing it can be seen. */
  readonly view: string;
}

export interface History {
  readonly past: readonly Step[];
  readonly present: Step;
  /** The next step to redo is the last. */
  readonly future: readonly Step[];
}

// More than the longest game has moves.
const MOST_STEPS = 500;

export function begun(present: Step): History {
  return { past: [], present, future: [] };
}

export function advanced({ past, present }: History, step: Step): History {
  return { past: [...past, present].slice(-MOST_STEPS), present: step, future: [] };
}

export function undone({ past, present, future }: History): History {
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [...future, present] };
}

export function redone({ past, present, future }: History): History {
  return { past: [...past, present], present: future.at(-1)!, future: future.slice(0, -1) };
}
