import { checkArray, checkObject, checkString, InputError } from "@games/internal";
import type { Match, Player } from "../types";
import { type ChosenMatch, chooseMatches, type Listing, listingOf } from "./choose-matches";
import { makeReport, type Reviewed } from "./make-report";
import { addKinds } from "./tally";
import type { ChosenFile, KindReport, LeftOut, MatchReview, PlayerReport } from "./types";

/** A name that was cut from a file's text would keep all that text in memory. A copy does not. */
function detached<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/**
 * One player's matches, taken one at a time. `list` each file, `choose` those that count, `add` a
 * review of each, and ask for the `report`. It keeps a line for each file, and the worst errors.
 */
export class Season {
  readonly #names: readonly string[];
  readonly #listings: Listing[] = [];
  readonly #badFiles: LeftOut[] = [];
  readonly #reviews = new Map<Listing, Reviewed>();
  readonly #kinds = new Map<KindReport["kind"], KindReport>();
  #seats = new Map<Listing, Player>();
  #choice: { matches: ChosenMatch[]; leftOut: LeftOut[] } = { matches: [], leftOut: [] };

  /**
   * Starts an empty season.
   *
   * @param player The player's name, or each name under which they play. Part of a name has to fit
   *   one person.
   */
  constructor(player: string | readonly string[]) {
    const names = typeof player === "string" ? [player] : checkArray(player, "player");
    this.#names = Array.from(names, (name) => checkString(name, "player").trim());
    if (names.length === 0 || this.#names.includes("")) {
      throw new InputError("unknown-player", "the player's name is empty", { field: "player" });
    }
  }

  /**
   * Notes a file's match, with or without analysis.
   *
   * @param file The name by which the report is to call it.
   * @param match A result of `parseMatch`.
   */
  list(file: string, match: Match): void {
    this.#listings.push(detached(listingOf(checkString(file, "file"), match)));
  }

  /**
   * Notes a file that could not be read or analysed, so that the report tells of it.
   *
   * @param file The name by which the report is to call it.
   * @param message Why it is left out, in words for the reader.
   */
  reject(file: string, message: string): void {
    checkString(message, "message");
    this.#badFiles.push({ file: checkString(file, "file"), code: "bad-file", message });
  }

  /** The listed files that count. It throws if a name fits nobody, or several people. */
  choose(): ChosenFile[] {
    this.#choice = chooseMatches(this.#listings, this.#names);
    this.#seats = new Map(
      this.#choice.matches.flatMap(({ parts, seat }) => parts.map((part) => [part, seat] as const)),
    );
    return this.#listings.flatMap((listing, index) => {
      const player = this.#seats.get(listing);
      return player ? { index, player, isAnalyzed: listing.isAnalyzed } : [];
    });
  }

  /**
   * Takes the review of a chosen file. Reviews may come in any order.
   *
   * @param index The file's `index`, as `choose` gave it.
   * @param review What `reviewMatch` gives for its match.
   */
  add(index: number, review: MatchReview): void {
    const listing = this.#listings[index];
    if (!listing || !this.#seats.has(listing) || this.#reviews.has(listing)) {
      const reason = "index is not that of a chosen file that waits for its review";
      throw new InputError("out-of-range", reason, { field: "index" });
    }
    const { kinds, ...reviewed } = detached(checkObject(review, "review"));
    checkArray(kinds, "review.kinds");
    this.#reviews.set(listing, reviewed);
    for (const { kind, examples, ...tally } of kinds) {
      const placed = examples.map((example) => ({ ...example, file: listing.file }));
      const earlier = this.#kinds.get(kind) ?? addKinds(kind, []);
      this.#kinds.set(kind, addKinds(kind, [earlier, { kind, ...tally, examples: placed }]));
    }
  }

  /** The report of the reviews so far. */
  report(): PlayerReport {
    const { matches, leftOut } = this.#choice;
    return makeReport(matches, this.#reviews, this.#kinds, [...this.#badFiles, ...leftOut]);
  }
}
