import type { OnProgress } from "@games/internal";
import type { Scorecard } from "../types";

/** How `bytes` writes a list. */
export interface BytesOptions {
  /** CSV with a header (the default), a JSON array a line, or aligned columns with a header. */
  readonly format?: "csv" | "jsonl" | "table" | undefined;
  /** Saves a copy: each block is then valid only until the next is asked for. */
  readonly reuseBuffer?: boolean | undefined;
  /** Called after each block with the rows written so far. */
  readonly onProgress?: OnProgress | undefined;
}

/** How `sample` draws. */
export interface SampleOptions {
  /** The same seed draws the same cards: 0 by default. */
  readonly seed?: number | undefined;
}

/**
 * A lazy list of cards: fewest misses first, then most Xs, then most of each ring in turn. Cards of
 * several passes go by the first pass (its highest score, then that order), then by the second.
 */
export interface ScorecardList extends Iterable<Scorecard> {
  /** The label of each column: `X`, each value, then `M`. Repeats are `9a`, `9b`; a pass's are `p2:9`. */
  readonly columns: readonly string[];
  /** How many cards there are, exactly. */
  readonly count: bigint;
  /**
   * The card at a rank, or undefined outside the list.
   *
   * @param rank From 0; a bigint past 2^53.
   */
  at(rank: number | bigint): Scorecard | undefined;
  /**
   * The rank of a card, or undefined if it is not in the list.
   *
   * @param card A count for each of `columns`.
   */
  rankOf(card: ArrayLike<number>): bigint | undefined;
  /**
   * A part of the list, made in no time. Its own ranks start at 0.
   *
   * @param start The rank of its first card: 0 by default.
   * @param end The rank after its last card: the end of the list by default.
   */
  slice(start?: number | bigint, end?: number | bigint): ScorecardList;
  /**
   * Independent draws, with every card as likely as any other.
   *
   * @param size How many, up to 1,000,000.
   * @param options The seed, which is 0 by default.
   */
  sample(size: number, options?: SampleOptions): Scorecard[];
  /**
   * The fastest way through the list.
   *
   * @param callback Gets each card in the same array: copy it to keep or change it.
   */
  visit(callback: (row: Readonly<Uint16Array>) => void): void;
  /**
   * The list as UTF-8 text, in blocks of whole rows.
   *
   * @param options The format, which is CSV by default, and a callback for progress.
   */
  bytes(options?: BytesOptions): IterableIterator<Uint8Array<ArrayBuffer>>;
}

/** Every card that answers a query. */
export interface Scorecards extends ScorecardList {
  /** How many ordered sequences of shots give these cards, exactly. Worked out on first use. */
  readonly sequenceCount: bigint;
}
