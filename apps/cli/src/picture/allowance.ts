/** Runs jobs in order, as many at a time as fit a total size. One that is larger runs alone. */
export class Allowance {
  readonly #total: number;
  readonly #waiting: { readonly size: number; readonly start: () => void }[] = [];
  #inUse = 0;

  constructor(total: number) {
    this.#total = total;
  }

  async run<Result>(size: number, job: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      this.#waiting.push({ size, start });
      this.#startWhatFits();
    });
    try {
      return await job();
    } finally {
      this.#inUse -= size;
      this.#startWhatFits();
    }
  }

  #startWhatFits(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      if (this.#inUse > 0 && this.#inUse + next.size > this.#total) return;
      this.#waiting.shift();
      this.#inUse += next.size;
      next.start();
    }
  }
}
