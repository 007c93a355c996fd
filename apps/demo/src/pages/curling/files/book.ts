import { type BookPage, InputError, type LoggedGame, parseResultsBook } from "@games/curling";
import { readPages } from "@games/documents";
import type { OnProgress } from "../../../work/serve";
import { FROM_STONES, type Note } from "./notes";

async function* pagesOf(bytes: Uint8Array, onProgress: OnProgress): AsyncGenerator<BookPage> {
  for await (const page of readPages(bytes)) {
    yield page;
    onProgress(page.number, page.pageCount);
  }
}

/** The games that can be read. Undefined for any file that has no shot-by-shot page. */
export async function readBook(bytes: Uint8Array, onProgress: OnProgress) {
  const all: LoggedGame[] = [];
  for await (const game of parseResultsBook(pagesOf(bytes, onProgress))) all.push(game);
  if (all.length === 0) return undefined;
  const games = all.filter(({ error }) => !error);
  if (games.length === 0) throw new InputError(all[0]!.error!.code, all[0]!.error!.message);
  const notes = all.flatMap((game): Note[] => {
    const { title, error, warnings = [], isScoreFromStones } = game;
    const doubts = isScoreFromStones ? [...warnings, FROM_STONES] : warnings;
    return (error ? [error] : doubts).map(({ code, message }) => ({
      code,
      message,
      ...(!error && { game: games.indexOf(game) + 1 }),
      ...(all.length > 1 && title && { title }),
    }));
  });
  return { games, notes };
}
