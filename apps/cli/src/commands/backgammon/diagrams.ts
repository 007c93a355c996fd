// Writes one diagram or many to wherever they were asked for.
import { join } from "node:path";
import type { RenderOptions } from "@games/backgammon-render";
import { InputError, plural } from "@games/internal";
import { note, startProgress } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { type Chunks, makeFolder, saveFile } from "../../io/save-file";
import { encodePicture } from "../../picture/write-picture";
import type { Destination, Format, PageFlags } from "./destination";
import { type Diagram, svgOf, textOf } from "./diagram";

/** PNGs are drawn on the four threads of Node's pool. */
const AT_A_TIME = 4;

interface BookletFlags extends PageFlags {
  readonly title: string;
  /** Draws a picture for the head of the first page. */
  readonly banner?: (theme: RenderOptions["theme"], width: number) => string;
}

async function encode(diagram: Diagram, format: Format): Promise<Chunks> {
  if (format === "text") return [`${textOf(diagram)}\n`];
  return encodePicture(svgOf(diagram), format);
}

async function writeFolder(
  diagrams: readonly Diagram[],
  folder: string,
  format: Format,
): Promise<void> {
  makeFolder(folder);
  const progress = startProgress("drawing");
  const extension = format === "text" ? "txt" : format;
  const waiting = diagrams.values();
  let written = 0;
  let hasFailed = false;
  const work = async () => {
    for (const diagram of waiting) {
      if (hasFailed) return;
      await saveFile(join(folder, `${diagram.name}.${extension}`), await encode(diagram, format));
      progress(++written, diagrams.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_A_TIME }, work));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
  note(`wrote ${plural(diagrams.length, "diagram")} to ${folder}`);
}

function* textBoards(diagrams: readonly Diagram[]): Iterable<string> {
  for (const [index, diagram] of diagrams.entries())
    yield `${index > 0 ? "\n" : ""}${textOf(diagram)}\n`;
}

async function writePages(
  diagrams: readonly Diagram[],
  path: string | undefined,
  flags: BookletFlags,
): Promise<void> {
  const { onPaper, writeBooklet } = await import("./booklet");
  const theme = onPaper(diagrams[0]!.options.theme);
  const isTall = diagrams.some(({ options }) => options.analysis);
  const figures = diagrams.map((diagram) => ({
    section: diagram.section,
    isTall,
    draw: (width: number) =>
      svgOf(diagram, { caption: diagram.options.caption ?? diagram.label, theme, width }),
  }));
  const { banner } = flags;
  const head = banner && { draw: (width: number) => banner(theme, width) };
  return writeBooklet(path, figures, { ...flags, banner: head });
}

/** Several diagrams make a booklet as a PDF, and cannot share one SVG or PNG. */
export async function writeDiagrams(
  diagrams: readonly Diagram[],
  { path, isFolder, format }: Destination,
  booklet: BookletFlags,
): Promise<void> {
  const [first] = diagrams;
  if (!first) return;
  // Bad options are refused before a folder is made or a page is written.
  svgOf(first);
  if (isFolder) return writeFolder(diagrams, path!, format);
  if (format === "text") return writeOutput(path, textBoards(diagrams));
  const wantsPages = diagrams.length > 1 || booklet.perPage || booklet.paper || booklet.banner;
  if (format === "pdf" && wantsPages) return writePages(diagrams, path, booklet);
  if (diagrams.length === 1) return writeOutput(path, await encode(first, format));
  const reason = `${plural(diagrams.length, "diagram")} cannot go in one ${format.toUpperCase()}; give -o FOLDER/ or -o FILE.pdf`;
  throw new InputError("bad-output", reason);
}
