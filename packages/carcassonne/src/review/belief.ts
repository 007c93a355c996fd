/** How many deals the expected scatter counts as, beside those that show the true one. */
const DEALS_FOR_SCATTER = 4;
/** How far one deal's lead usually strays from the mean. */
export const USUAL_SCATTER = 4;

/**
 * A figure in points, from a guess and from deals. It starts at the guess and moves to the mean of
 * the deals as that grows surer, so a mean that stands out by luck is believed only in part.
 */
export class Belief {
  private deals = 0;
  private sum = 0;
  private squares = 0;

  /** `doubt` is the guess's standard error, and `scatter` that expected of one deal. */
  constructor(
    private readonly guess: number,
    private readonly doubt: number,
    private readonly scatter = USUAL_SCATTER,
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
    const seen = deals === 0 ? 0 : squares - (sum * sum) / deals;
    const expected = DEALS_FOR_SCATTER * this.scatter ** 2;
    return (seen + expected) / (Math.max(0, deals - 1) + DEALS_FOR_SCATTER);
  }
}
