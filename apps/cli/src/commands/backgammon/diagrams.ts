// Writes one diagram or many to wherever they were asked for.
import { join } from "node:path";
import type { Figure } from "@games/backgammon-render";
import { plural } from "@games/internal";
import { note, startProgress } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { type Chunks, makeFolder, saveFile } from "../../io/save-file";
import { encodePicture } from "../../picture/write-picture";
import { type BookletFlags, writeBooklet } from "./booklet";
import { checkRoom, type Destination, type Format } from "./destination";
import { type Diagram, figureOf, svgOf, textOf } from "./diagram";

/** PNGs are drawn on the four threads of Node's pool. */
const AT_A_TIME = 4;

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
  // A generator, since a loop that fails closes it, and so stops the other loops.
  const waiting = (function* () {
    yield* diagrams;
  })();
  let written = 0;
  const work = async () => {
    for (const diagram of waiting) {
      await saveFile(join(folder, `${diagram.name}.${extension}`), await encode(diagram, format));
      progress(++written, diagrams.length);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  note(`wrote ${plural(diagrams.length, "diagram")} to ${folder}`);
}

function* textBoards(diagrams: readonly Diagram[]): Iterable<string> {
  for (const [index, diagram] of diagrams.entries())
    yield `${index > 0 ? "\n" : ""}${textOf(diagram)}\n`;
}

function figuresOf(diagrams: readonly Diagram[]): Figure[] {
  const isTall = diagrams.some(({ options, isWide }) => options.analysis || isWide);
  return diagrams.map((diagram) => ({ ...figureOf(diagram), section: diagram.section, isTall }));
}

export async function writeDiagrams(
  diagrams: readonly Diagram[],
  destination: Destination,
  booklet: BookletFlags,
): Promise<void> {
  const { path, isFolder, format } = destination;
  const [first] = diagrams;
  if (!first) return;
  // Bad options are refused before a folder is made or a page is written.
  svgOf(first);
  checkRoom(destination, diagrams.length);
  if (isFolder) return writeFolder(diagrams, path!, format);
  if (format === "text") return writeOutput(path, textBoards(diagrams));
  const wantsPages = diagrams.length > 1 || booklet.perPage || booklet.paper || booklet.banner;
  if (format === "pdf" && wantsPages) return writeBooklet(path, figuresOf(diagrams), booklet);
  return writeOutput(path, await encode(first, format));
}
