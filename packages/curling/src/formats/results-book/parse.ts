import {
  checkArray,
  checkObject,
  checkOptions,
  InputError,
  plural,
  show,
  type Warning,
} from "@games/internal";
import type { LoggedGame } from "../../play/logged-game";
import { MOST_ENDS } from "../../rules/format-rules";
import { asProblem, throwProblem } from "../recorded-end";
import { checkGameOptions, isGameNamed, type ParseShotLogOptions } from "../shot-log/parse";
import { gameWithoutEnds } from "../shot-log/settle-game";
import { type BookGame, type ReadPage, settleBookGame } from "./book-game";
import { type Heading, REPORT_TITLE, readHeading, titleOf } from "./heading";
import { linesOf } from "./lines";
import type { BookPage } from "./page";
import { findPanels, type Panel } from "./panels";
import { readEnd } from "./read-end";

/** What a book's words say of a game, before any of its diagrams is read. */
export interface ListedGame {
  /** From 1. */
  readonly number: number;
  readonly title: string;
  /** The teams' codes, as in `NOR`. */
  readonly teams: readonly string[];
}

/** Options of `parseResultsBook`: what a book may not say. */
export interface ParseResultsBookOptions
  extends Pick<ParseShotLogOptions, "format" | "scheduledEnds"> {
  /** The only game to read, by its number from 1 or its title, or a test of which to read. The others come quickly, with no ends. */
  readonly game?: number | string | ((game: ListedGame) => boolean) | undefined;
}

/** The numbers over a line score, on the page of a game's results. */
const LINE_SCORE_HEADER = /\bLSFE 1 2 3 4 5 6 7 8( 9 10)? (?:Extra|EE|Total)/;
const FOOTER = /\bPage ?(\d+) ?\/ ?(\d+)/;
/** A page of contents names the report too, but has none of its throws. */
const THROW = /\b[A-Z]{3}: ?\p{Lu}.*\n.*\b(Draw|Front|Guard|Take-?out)/u;

const keyOf = ({ date, time, sides }: Heading) =>
  String([date, time, sides.map(({ code }) => code).sort()]);

function hasMore(text: string): boolean {
  const [, sheet, sheets] = FOOTER.exec(text) ?? [];
  return Number(sheet) < Number(sheets);
}

/** What a page says, without its diagrams. */
function readText(
  page: BookPage,
  panels: readonly Panel[],
  text: string,
  lastEnd: number,
): ReadPage {
  if (panels.length === 0) {
    const reason = page.isDamaged ? "it is damaged" : "its diagrams are not pictures of their own";
    throw new InputError("unreadable-page", reason);
  }
  const above = page.words.filter(({ y }) => y < panels[0]!.picture.y);
  const throwers = panels.flatMap(({ code }) => code ?? []);
  const heading = readHeading(above, throwers);
  const number = heading.end === "extra" ? lastEnd + 1 : (heading.end ?? 0);
  if (number < 1 || number > MOST_ENDS || heading.sides.length !== 2)
    throw new InputError("unreadable-page", "its heading does not name an end and two teams");
  return {
    page: page.number,
    number,
    heading,
    isTurnByHand: panels.some(({ isTurnByHand }) => isTurnByHand),
    hasMore: hasMore(text),
  };
}

/** Follows a book from page to page, and sorts its shot-by-shot pages into games. */
class Book {
  readonly #options: ParseResultsBookOptions;
  /** The number of the game that each date, time and pair of teams first came as. */
  readonly #firsts = new Map<string, number>();
  /** Pages that cannot be read are told with the game before them, or with the first. */
  #warnings: Warning[] = [];
  #game: (BookGame & { readonly isWanted: boolean }) | undefined;
  #count = 0;
  #headedEnds: number | undefined;
  #hasReport = false;

  constructor(options: ParseResultsBookOptions) {
    this.#options = options;
  }

  #warn(code: string, message: string): void {
    this.#warnings.push({ code, message });
  }

  #start({ heading }: ReadPage): void {
    const { game: wanted } = this.#options;
    const [number, title] = [++this.#count, titleOf(heading)];
    const isWanted =
      typeof wanted === "function"
        ? wanted({ number, title, teams: heading.sides.map(({ code }) => code) })
        : isGameNamed(wanted, number, title);
    if (this.#game) this.#warnings = [];
    const first = this.#firsts.get(keyOf(heading));
    if (first) this.#warn("repeated-game", `it has the teams, date and time of game ${first}`);
    else this.#firsts.set(keyOf(heading), this.#count);
    this.#game = {
      pages: [],
      warnings: this.#warnings,
      headedEnds: this.#headedEnds,
      isWanted,
    };
  }

  /** A report may go on with a page of no throws: an end that was conceded, or only the legend. */
  #addWithoutThrows(page: BookPage, text: string): void {
    const pages = this.#game?.pages ?? [];
    const last = pages.at(-1);
    if (!last?.hasMore) return;
    const codes = last.heading.sides.map(({ code }) => code);
    const heading = readHeading(page.words, codes);
    if (heading.text !== last.heading.text) return;
    const number = heading.end === "extra" ? last.number + 1 : heading.end;
    if (number !== last.number + 1 || number > MOST_ENDS) {
      pages[pages.length - 1] = { ...last, hasMore: hasMore(text) };
      return;
    }
    pages.push({ page: page.number, number, heading, isTurnByHand: false, hasMore: hasMore(text) });
    if (heading.sides.some(({ points }) => points !== "X"))
      this.#warn("unreadable-page", `page ${page.number}: end ${number} has no diagrams`);
  }

  /** The game so far. A report with no page that can be read is refused. */
  *finish(): Iterable<LoggedGame> {
    const game = this.#game;
    if (game?.isWanted) yield settleBookGame(game, this.#options);
    else if (game) yield gameWithoutEnds({ title: titleOf(game.pages[0]!.heading) }, this.#options);
    else if (this.#hasReport) throwProblem(this.#warnings[0]!);
  }

  /** Gives the game before this page, if it starts another. */
  async *add(page: BookPage): AsyncIterable<LoggedGame> {
    const text = linesOf(checkArray(page.words, "a page's words")).join("\n");
    const header = LINE_SCORE_HEADER.exec(text);
    if (header) this.#headedEnds = header[1] ? 10 : 8;
    const panels = findPanels(page);
    const isReport = REPORT_TITLE.test(text) && (panels.length > 0 || THROW.test(text));
    this.#hasReport ||= isReport;
    if (!isReport && !page.isDamaged) return this.#addWithoutThrows(page, text);
    const last = this.#game?.pages.at(-1);
    let read: ReadPage;
    try {
      read = readText(page, panels, text, last?.number ?? 0);
    } catch (thrown) {
      const { code, message } = asProblem(thrown);
      return this.#warn(code, `page ${page.number} is left out: ${message}`);
    }
    if (!last || keyOf(last.heading) !== keyOf(read.heading) || read.number <= last.number) {
      if (last) yield* this.finish();
      this.#start(read);
    }
    const { pages, isWanted } = this.#game!;
    const end = isWanted ? await readEnd(panels) : undefined;
    pages.push({ ...read, end });
    const lost = panels.length - (end?.shots.length ?? 0);
    if (lost > 0)
      this.#warn(
        "unreadable-page",
        `page ${page.number}: ${plural(lost, "diagram")} cannot be read`,
      );
    else if (page.isDamaged)
      this.#warn("unreadable-page", `page ${page.number} is damaged, and its words may be wrong`);
  }
}

async function* readGames(
  pages: Iterable<BookPage> | AsyncIterable<BookPage>,
  options: ParseResultsBookOptions,
): AsyncGenerator<LoggedGame> {
  const book = new Book(options);
  for await (const page of pages) {
    checkArray(checkObject(page, "a page").pictures, "a page's pictures");
    yield* book.add(page);
  }
  yield* book.finish();
}

/**
 * Reads the games of CURLIT's shot-by-shot reports, from one game's pages or a whole event's book,
 * and gives each as its last page is passed. Other pages are skipped, so another document has none.
 *
 * @param pages The words and pictures of each page in order, from any reader of PDFs.
 * @param options The only game whose diagrams to read, and the format and ends if the book
 *   misleads.
 */
export function parseResultsBook(
  pages: Iterable<BookPage> | AsyncIterable<BookPage>,
  options: ParseResultsBookOptions = {},
): AsyncGenerator<LoggedGame> {
  checkGameOptions(checkOptions(options, "options", ["format", "scheduledEnds", "game"]));
  const isList = typeof pages === "object" && pages !== null && !ArrayBuffer.isView(pages);
  if (isList && (Symbol.iterator in pages || Symbol.asyncIterator in pages))
    return readGames(pages, options);
  const reason = `pages is ${show(pages)}; expected a PDF's pages, each with its words and pictures`;
  throw new InputError("wrong-type", reason, { field: "pages" });
}
