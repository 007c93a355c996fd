// The totals that run over several passes, such as the round's Xs. What some passes have put
// towards them is one number, a key, with a digit for each total; so two keys can simply be added.
import { tooLargeTo } from "../../limits";
import type { Question } from "../../query/question";
import { isBinding, type Total } from "../../query/totals";

export class Ledger {
  readonly totals: readonly Total[];
  /** What one more shot towards each total adds to a key. */
  readonly places: readonly number[];

  constructor({ totals, shots }: Question) {
    // A single column belongs to one pass, whose own tables keep it in bounds.
    this.totals = totals
      .filter((total) => isBinding(total, shots) && total.columns.length > 1)
      .map((total) => ({ ...total, max: Math.min(total.max, shots) }));
    let keys = 1;
    this.places = this.totals.map(({ max }) => {
      const place = keys;
      keys *= max + 1;
      return place;
    });
    if (keys > Number.MAX_SAFE_INTEGER) throw tooLargeTo("count", "it has too many bounds");
  }

  /** What a key holds towards each total. */
  digitsOf(key: number): number[] {
    return this.totals.map(({ max }, index) => Math.floor(key / this.places[index]!) % (max + 1));
  }
}
