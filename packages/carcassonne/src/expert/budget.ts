// How long a search may run: in work, in time, or both.
import { checkInteger, checkNumber, type OnProgress } from "@games/internal";

const USUAL_PLAYOUTS = 10_000;

/** How long a search runs. With both limits it stops at the first. */
export interface SearchOptions {
  /**
   * The work to do: games played out for `mctsBot`, and positions judged for the expert. It is 10,000
   * if there is no `timeMs`. A seed repeats the result.
   */
  readonly playouts?: number | undefined;
  /** How long to think, in milliseconds. */
  readonly timeMs?: number | undefined;
  /** Any safe integer; 0 by default. */
  readonly seed?: number | undefined;
}

export const SEARCH_OPTIONS = ["playouts", "timeMs", "seed"] as const;

export interface Limits {
  readonly playouts: number;
  readonly timeMs: number;
}

export function checkBudget({ playouts, timeMs, seed = 0 }: SearchOptions) {
  const usual = timeMs === undefined ? USUAL_PLAYOUTS : Infinity;
  return {
    playouts: playouts === undefined ? usual : checkInteger(playouts, "playouts", { min: 1 }),
    timeMs: timeMs === undefined ? Infinity : checkNumber(timeMs, "timeMs", { min: 1 }),
    seed: checkInteger(seed, "seed"),
  };
}

/** Its clock starts when it is made. */
export class Budget {
  /** The playouts so far, to which a search adds. */
  work = 0;
  private readonly started = Date.now();

  constructor(
    private readonly limits: Limits,
    private readonly onProgress?: OnProgress | undefined,
  ) {}

  /** From 0, and 1 or more once it has run out. */
  get spent(): number {
    const { playouts, timeMs } = this.limits;
    if (timeMs === Infinity) return this.work / playouts;
    return Math.max(this.work / playouts, (Date.now() - this.started) / timeMs);
  }

  /** Runs a task on a share of the whole budget, or on what is left if that is less. */
  spendPart<Result>(share: number, task: (part: Budget) => Result): Result {
    const { playouts, timeMs } = this.limits;
    const granted = Math.max(Number.MIN_VALUE, Math.min(share, 1 - this.spent));
    const part = new Budget({
      playouts: Math.max(1, granted * playouts),
      timeMs: Math.max(1, granted * timeMs),
    });
    const result = task(part);
    this.work += part.work;
    return result;
  }

  /** Runs the user's code, so no shared engine may hold anything that is still needed. */
  report(): void {
    if (this.onProgress && this.spent < 1) this.onProgress(this.spent, 1);
  }
}
