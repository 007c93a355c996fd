import {
  checkArray,
  checkBoolean,
  checkFunction,
  checkInteger,
  checkOneOf,
  checkOptions,
  InputError,
  type OnProgress,
  Random,
  show,
} from "@games/internal";
import { questionOf } from "../query/question";
import type { Query, Scorecard } from "../types";
import { type Listing, listingOf } from "./listing";
import { uniformRanks } from "./tally/sample";
import { asciiBytes, FORMATS, type Format, TextLayout } from "./text/text-layout";
import type { BytesOptions, SampleOptions, ScorecardList, Scorecards } from "./types";

const MAX_SAMPLE = 1_000_000;

/** A number past 2^53 may have been rounded, so it is taken only where it is past the list too. */
function checkRank(rank: number | bigint, field: string, count: bigint): bigint {
  if (typeof rank === "bigint") return rank;
  if (rank === Infinity) return count;
  if (Number.isSafeInteger(rank)) return BigInt(rank);
  if (Number.isInteger(rank) && (rank < 0 || rank >= count)) return BigInt(rank);
  const reason = `${field} is ${show(rank)}; expected a whole number, as a bigint from 2^53 up`;
  throw new InputError("wrong-type", reason, { field });
}

class Slice implements ScorecardList {
  declare readonly columns: readonly string[];
  readonly count: bigint;
  readonly #listing: Listing;
  readonly #start: bigint;

  constructor(listing: Listing, start: bigint, count: bigint) {
    // A caller may change the labels that it is given, so each reading gets a copy.
    Object.defineProperty(this, "columns", {
      get: () => [...listing.columns],
      enumerable: true,
    });
    this.count = count;
    this.#listing = listing;
    this.#start = start;
  }

  [Symbol.iterator](): IterableIterator<Scorecard> {
    return this.#listing.rows(this.#start, this.count);
  }

  at(rank: number | bigint): Scorecard | undefined {
    const wanted = checkRank(rank, "rank", this.count);
    if (wanted < 0n || wanted >= this.count) return undefined;
    return this.#listing.cardAt(this.#start + wanted);
  }

  rankOf(card: ArrayLike<number>): bigint | undefined {
    if (!ArrayBuffer.isView(card)) checkArray(card as Scorecard, "card");
    const rank = (this.#listing.rankOf(card) ?? -1n) - this.#start;
    return rank >= 0n && rank < this.count ? rank : undefined;
  }

  slice(start: number | bigint = 0n, end: number | bigint = this.count): ScorecardList {
    const from = this.#clamp(start, "start");
    const to = this.#clamp(end, "end");
    return new Slice(this.#listing, this.#start + from, to > from ? to - from : 0n);
  }

  sample(size: number, options: SampleOptions = {}): Scorecard[] {
    checkInteger(size, "the sample's size", { min: 0, max: MAX_SAMPLE });
    const { seed = 0 } = checkOptions(options, "options", ["seed"]);
    const random = new Random(seed);
    if (this.count === 0n) return [];
    const draw = uniformRanks(this.count, random);
    return Array.from({ length: size }, () => this.#listing.cardAt(this.#start + draw()));
  }

  visit(callback: (row: Readonly<Uint16Array>) => void): void {
    this.#listing.rows(this.#start, this.count).visit(checkFunction(callback, "callback"));
  }

  bytes(options: BytesOptions = {}): IterableIterator<Uint8Array<ArrayBuffer>> {
    checkOptions(options, "options", ["format", "reuseBuffer", "onProgress"]);
    const { format = "csv", reuseBuffer = false, onProgress = () => {} } = options;
    return this.#blocks(
      checkOneOf(format, "format", FORMATS),
      checkBoolean(reuseBuffer, "reuseBuffer"),
      checkFunction(onProgress, "onProgress"),
    );
  }

  *#blocks(format: Format, reuseBuffer: boolean, onProgress: OnProgress) {
    const { columns, shots } = this.#listing;
    const layout = new TextLayout(format, columns, shots);
    if (layout.header) yield asciiBytes(layout.header);
    const blocks = this.#listing.text(this.#start, this.count, layout);
    for (let block = blocks.next(); block.length > 0; block = blocks.next()) {
      yield reuseBuffer ? block : block.slice();
      onProgress(blocks.rowsWritten, Number(this.count));
    }
  }

  #clamp(given: number | bigint, field: string): bigint {
    const rank = checkRank(given, field, this.count);
    if (rank > this.count) return this.count;
    if (rank >= 0n) return rank;
    const reason = `${field} is ${rank}; expected a rank from 0 (count back from the end with count - n)`;
    throw new InputError("out-of-range", reason, { field });
  }
}

class Collection extends Slice implements Scorecards {
  readonly #listing: Listing;
  #sequenceCount: bigint | undefined;

  constructor(listing: Listing) {
    super(listing, 0n, listing.count);
    this.#listing = listing;
  }

  get sequenceCount(): bigint {
    this.#sequenceCount ??= this.#listing.countSequences();
    return this.#sequenceCount;
  }
}

/** How `findScorecards` reports. */
export interface FindOptions {
  /** Called as the cards are counted. */
  readonly onProgress?: OnProgress | undefined;
}

/**
 * Every way in which the shots can lie in the rings. The cards are counted at once, and listed only
 * as they are asked for. A question that cannot be, or that is too large, throws an `InputError`.
 *
 * @param query What is known of the result. With no `misses` or `hits`, the cards have no miss.
 * @param options A callback for progress in counting.
 * @example
 * findScorecards({ score: 1418, xCount: 48, shots: 150 }).count; // => 913815n
 */
export function findScorecards(query: Query, options: FindOptions = {}): Scorecards {
  const { onProgress = () => {} } = checkOptions(options, "options", ["onProgress"]);
  return new Collection(listingOf(questionOf(query), checkFunction(onProgress, "onProgress")));
}
