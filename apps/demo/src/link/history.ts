// A piece of work with its Undo and Redo, as plain data.
import type { Fields } from "./codec";

export interface Step {
  /** The fields that differ from their defaults. */
  readonly fields: Fields;
  /** Where the step was made, which is where undoing it can be seen. */
  readonly view: string;
  readonly isExample?: boolean;
  /** What sort of step it was, for a page that needs to know. */
  readonly kind?: string | undefined;
}

export interface History {
  readonly past: readonly Step[];
  readonly present: Step;
  /** The next step to redo is the last. */
  readonly future: readonly Step[];
}

export function advanced({ past, present }: History, step: Step): History {
  return { past: [...past, present], present: step, future: [] };
}

export function undone({ past, present, future }: History): History {
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [...future, present] };
}

export function redone({ past, present, future }: History): History {
  return { past: [...past, present], present: future.at(-1)!, future: future.slice(0, -1) };
}

/** In characters. */
export function sizeOf({ fields }: Step): number {
  return Object.entries(fields).reduce((sum, [name, text]) => sum + name.length + text.length, 40);
}

/** The history with only the nearest steps, up to so many characters in each direction. */
export function trimmed({ past, present, future }: History, room: number): History {
  function nearest(steps: readonly Step[]): Step[] {
    let left = room;
    const tooFar = steps.findLastIndex((step) => {
      left -= sizeOf(step);
      return left < 0;
    });
    return steps.slice(tooFar + 1);
  }
  return { past: nearest(past), present, future: nearest(future) };
}
