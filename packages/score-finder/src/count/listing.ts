// The cards of a question, whether each is one tally (tally/) or one for each pass (passes/).
import type { OnProgress } from "@games/internal";
import { constraintsOf } from "../query/constraints";
import type { Question } from "../query/question";
import { labelsOf, sharedDrop } from "../query/tallies";
import type { Scorecard } from "../types";
import { PassCards } from "./passes/pass-cards";
import { cardAt, rankOfCard } from "./tally/ranks";
import { Rows } from "./tally/rows";
import { Runs } from "./tally/runs";
import { countSequences } from "./tally/sequence-count";
import { buildTables } from "./tally/tables";
import { PassText } from "./text/pass-text";
import { TextBlocks } from "./text/text-blocks";
import type { TextLayout } from "./text/text-layout";

/** Goes through some cards once: as an iterator of new arrays, or by `visit`. */
interface CardRows extends IterableIterator<Scorecard> {
  visit(callback: (row: Uint16Array) => void): void;
}

/** Writes some cards into one buffer. The block is empty once they have run out. */
interface CardText {
  readonly rowsWritten: number;
  next(): Uint8Array<ArrayBuffer>;
}

/** Every rank given to a listing must be under its count. */
export interface Listing {
  readonly columns: readonly string[];
  readonly shots: number;
  readonly count: bigint;
  cardAt(rank: bigint): Scorecard;
  rankOf(card: ArrayLike<number>): bigint | undefined;
  rows(start: bigint, count: bigint): CardRows;
  text(start: bigint, count: bigint, layout: TextLayout): CardText;
  countSequences(): bigint;
}

function listOneTally(question: Question, onProgress?: OnProgress): Listing {
  const { score, shots, target, tallies, totals } = question;
  const constraints = constraintsOf(totals, target, shots);
  if (sharedDrop(tallies, score) === undefined) constraints.hits[0]!.max = -1;
  const tables = buildTables({ score, shots, target, ...constraints }, onProgress);
  return {
    columns: labelsOf(tallies),
    shots,
    count: tables.count,
    cardAt: (rank) => cardAt(tables, rank),
    rankOf: (card) => rankOfCard(tables, card),
    rows: (start, count) => new Rows(new Runs(tables, start, count)),
    text: (start, count, layout) => new TextBlocks(new Runs(tables, start, count), layout),
    countSequences: () => countSequences(tables),
  };
}

function listPasses(question: Question, onProgress?: OnProgress): Listing {
  const cards = new PassCards(question, onProgress);
  function* copies(start: bigint, count: bigint) {
    for (const card of cards.between(start, count)) yield Array.from(card);
  }
  return {
    columns: labelsOf(question.tallies),
    shots: question.shots,
    count: cards.count,
    cardAt: (rank) => copies(rank, 1n).next().value!,
    rankOf: (card) => cards.rankOf(card),
    rows: (start, count) =>
      Object.assign(copies(start, count), {
        visit(callback: (row: Uint16Array) => void) {
          let row: Uint16Array | undefined;
          for (const card of cards.between(start, count)) {
            row ??= new Uint16Array(card.length);
            row.set(card);
            callback(row);
          }
        },
      }),
    text: (start, count, layout) => new PassText(cards.between(start, count), layout),
    countSequences: () => cards.countSequences(),
  };
}

/** Counts a question's cards. */
export function listingOf(question: Question, onProgress?: OnProgress): Listing {
  return (question.tallies.length > 1 ? listPasses : listOneTally)(question, onProgress);
}
