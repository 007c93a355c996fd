// What the verbs do with a file of many ends or games.
import { InputError, type Warning } from "@games/curling";
import { formatNumber, palette, svgDocument, tag } from "@games/internal";
import { reportBadInput, startProgress } from "../../io/messages";
import { print, writeOutput } from "../../io/output";
import { type Cell, formatCsv, formatTable } from "../../io/table";
import { pictureSize } from "../../picture/size";
import { pictureFormatOf, writePicture } from "../../picture/write-picture";

const MOST_IN_ONE_PICTURE = 60;
const BATCH = 50;
const ROW_WIDTH = 2100;

export function reportProblem(name: string, { line, message }: Warning): void {
  reportBadInput(`${line ? `line ${line}: ` : ""}${name}: ${message}`);
}

function* inBatches<Item>(items: Iterable<Item>): Iterable<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** A table on a terminal, and elsewhere CSV, whose rows are printed as they come. */
export async function printRows(rows: Iterable<readonly Cell[]>): Promise<void> {
  if (process.stdout.isTTY) return print(formatTable([...rows]));
  for (const batch of inBatches(rows)) await writeOutput(undefined, formatCsv(batch));
}

/** One JSON list, whose items are printed as they come. Their text has been cleaned by a reader. */
export async function printJsonList(items: Iterable<unknown>): Promise<void> {
  let opening = "[";
  for (const batch of inBatches(items)) {
    await writeOutput(undefined, opening + JSON.stringify(batch).slice(1, -1));
    opening = ",";
  }
  print(opening === "[" ? "[]" : "]");
}

/** Pictures of one width, side by side in rows. */
function inRows(pictures: readonly string[]): string {
  const { width } = pictureSize(pictures[0]!);
  const columns = Math.min(pictures.length, Math.max(1, Math.floor(ROW_WIDTH / width)));
  const rows: string[] = [];
  let height = 0;
  for (let first = 0; first < pictures.length; first += columns) {
    const row = pictures.slice(first, first + columns);
    const placed = (at: number) => ({
      transform: `translate(${formatNumber(at * width)} ${formatNumber(height)})`,
    });
    rows.push(...row.map((picture, at) => tag("g", placed(at), picture)));
    height += Math.max(...row.map((picture) => pictureSize(picture).height));
  }
  const size = { width: columns * width, height };
  const description = pictures
    .map((picture, at) => `${at + 1}: ${/<desc>([^.&]*)/.exec(picture)?.[1]}.`)
    .join(" ");
  return svgDocument(
    { ...size, title: "Curling", description },
    tag("rect", { ...size, fill: palette.paper }),
    ...rows,
  );
}

/** A page each in a PDF, and otherwise one picture of them all. */
export async function writePictures(
  drawers: readonly (() => string)[],
  path: string | undefined,
): Promise<void> {
  if (path === undefined) return;
  if (drawers.length === 0)
    throw new InputError("nothing-to-draw", `nothing could be drawn for ${path}`);
  if (pictureFormatOf(path) === "pdf") {
    const progress = startProgress("drawing");
    const pages = function* () {
      for (const [at, draw] of drawers.entries()) {
        progress(at, drawers.length);
        yield draw();
      }
    };
    return writeOutput(path, (await import("../../picture/pdf")).toPdf(pages(), "Curling"));
  }
  if (drawers.length > MOST_IN_ONE_PICTURE) {
    const reason = `${drawers.length} pictures are too many for one (${MOST_IN_ONE_PICTURE} at most); write a .pdf, with a page for each`;
    throw new InputError("too-large", reason);
  }
  await writePicture(inRows(drawers.map((draw) => draw())), path);
}
