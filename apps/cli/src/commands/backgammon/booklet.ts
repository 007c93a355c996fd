import { type BookletOptions, type Figure, renderBooklet } from "@games/backgammon-render";
import { startProgress } from "../../io/messages";
import { writeOutput } from "../../io/output";
import type { PageFlags } from "./destination";

export interface BookletFlags extends PageFlags, Pick<BookletOptions, "theme" | "banner"> {
  readonly title: string;
}

export async function writeBooklet(
  path: string | undefined,
  figures: readonly Figure[],
  { title, theme, paper, perPage, banner }: BookletFlags,
): Promise<void> {
  const { toPdf } = await import("../../picture/pdf");
  const onProgress = startProgress("drawing");
  const pages = renderBooklet(figures, { title, theme, paper, perPage, banner, onProgress });
  return writeOutput(path, toPdf(pages, title));
}
