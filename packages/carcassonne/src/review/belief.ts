/** How far one deal is taken to stray from the mean until deals show it, and how many that counts as. */
const USUAL_SCATTER = { points: 4, deals: 4 };

/**
 * A figure in points, from a guess and from deals. It starts at the guess and moves to the mean of
 * the deals as that grows surer, so a mean that stands out by luck is believed only in part.
 */
export class Belief {
  private deals = 0;
  private sum = 0;
  private squares = 0;

  /** `doubt` is the guess's standard error. */
  constructor(
    private readonly guess: number,
    private readonly doubt: number,
  ) {}

  add(value: number): void {
    this.deals++;
    this.sum += value;
    this.squares += value * value;
  }

  get value(): number {
    return (this.guess / this.doubt ** 2 + this.sum / this.variance) * this.error ** 2;
  }

  /** The standard error of `value`. */
  get error(): number {
    return (1 / this.doubt ** 2 + this.deals / this.variance) ** -0.5;
  }

  private get variance(): number {
    const { deals, sum, squares } = this;
    const scatter = deals === 0 ? 0 : squares - (sum * sum) / deals;
    const usual = USUAL_SCATTER.deals * USUAL_SCATTER.points ** 2;
    return (scatter + usual) / (Math.max(0, deals - 1) + USUAL_SCATTER.deals);
  }
}
