// Lays pictures out on pages, each page one SVG.
import { type RenderOptions, themes } from "@games/backgammon-render";
import { fitText, palette, svgDocument, tag, textTag } from "@games/internal";
import { startProgress } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { toPdf } from "../../picture/pdf";
import { pictureSize } from "../../picture/size";
import type { PageFlags } from "./destination";

// Lengths are in CSS pixels, 96 to the inch.
const PAPERS = { a4: { width: 793.7, height: 1122.52 }, letter: { width: 816, height: 1056 } };
const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 };
const MARGIN = 48;
const TOP = MARGIN + 36;
const GUTTER = 22;
const FONT_SIZE = 12;
/** A picture shrinks to fit its cell while it keeps this share of the width of a square one. */
const SMALLEST = 0.72;

/** Pictures are drawn to learn their heights. Past this many they are not kept, but drawn again. */
const MOST_KEPT = 5000;

type Paper = (typeof PAPERS)["a4"];

export interface Figure {
  /** The SVG, for a place of this width. */
  draw(width: number): string;
  /** The running head of its page. A new one starts a new page. */
  readonly section?: string | undefined;
  /** Whether it has a table, so that by default four and not six share its page. */
  readonly isTall?: boolean;
}

export interface Booklet extends PageFlags {
  readonly title: string;
  /** A picture across the head of the first page. */
  readonly banner?: Figure | undefined;
}

interface Placed {
  readonly figure: Figure;
  readonly width: number;
  readonly svg?: string | undefined;
  readonly transform: string;
}

/** The paper itself stands in for a built-in theme's pale background. */
export function onPaper(theme: RenderOptions["theme"] = "modern"): RenderOptions["theme"] {
  const isPale = typeof theme === "string" && theme !== "dark";
  return isPale ? { ...themes[theme], background: "none" } : theme;
}

function* rowsOf(figures: readonly Figure[], columns: number): Iterable<Figure[]> {
  let row: Figure[] = [];
  for (const figure of figures) {
    if (row.length === columns || (row[0] && row[0].section !== figure.section)) {
      yield row;
      row = [];
    }
    row.push(figure);
  }
  if (row.length > 0) yield row;
}

/** Rows are of one height, but one with a long comment takes more, and leaves fewer on its page. */
function paginate(
  figures: readonly Figure[],
  paper: Paper,
  { perPage, banner }: Booklet,
): Placed[][] {
  const columns = COLUMNS[perPage ?? "6"];
  const room = { width: paper.width - 2 * MARGIN, height: paper.height - TOP - MARGIN };
  const width = (room.width + GUTTER) / columns - GUTTER;
  const pages: Placed[][] = [[]];
  let used = 0;
  if (banner) {
    pages[0]!.push({ figure: banner, width: room.width, transform: `translate(${MARGIN} ${TOP})` });
    used = pictureSize(banner.draw(room.width)).height + GUTTER;
  }
  let section = figures[0]?.section;
  for (const row of rowsOf(figures, columns)) {
    const pitch = room.height / (Number(perPage ?? (row[0]!.isTall ? 4 : 6)) / columns);
    const svgs = row.map((figure) => figure.draw(width));
    const tallest = Math.max(...svgs.map((svg) => pictureSize(svg).height));
    const fitting = (height: number) => Math.min(1, (height - GUTTER / 2) / tallest);
    const scale = Math.max(
      fitting(pitch),
      Math.min(SMALLEST * Math.min(1, pitch / width), fitting(room.height)),
    );
    const height = scale * tallest + GUTTER / 2;
    if (used > 0 && (row[0]!.section !== section || used + height > room.height + 1)) {
      pages.push([]);
      used = 0;
    }
    row.forEach((figure, column) => {
      const x = MARGIN + column * (width + GUTTER) + (width * (1 - scale)) / 2;
      const svg = figures.length <= MOST_KEPT ? svgs[column] : undefined;
      pages
        .at(-1)!
        .push({ figure, width, svg, transform: `translate(${x} ${TOP + used}) scale(${scale})` });
    });
    section = row[0]!.section;
    used += Math.max(pitch, height);
  }
  return pages;
}

function drawHeadAndFoot(
  { width, height }: Paper,
  title: string,
  section: string,
  folio: string,
): string {
  const room = width - 2 * MARGIN;
  const y = MARGIN + FONT_SIZE;
  return tag(
    "g",
    { "font-size": FONT_SIZE, fill: palette.ink },
    textTag(fitText(title, 1.1 * FONT_SIZE, 0.55 * room), { x: MARGIN, y, "font-weight": "bold" }),
    textTag(fitText(section, FONT_SIZE, 0.43 * room), {
      x: width - MARGIN,
      y,
      "text-anchor": "end",
    }),
    tag("rect", { x: MARGIN, y: y + 8, width: room, height: 0.75, fill: palette.muted }),
    textTag(folio, {
      x: width / 2,
      y: height - MARGIN + FONT_SIZE,
      "text-anchor": "middle",
      fill: palette.muted,
    }),
  );
}

function* drawPages(figures: readonly Figure[], booklet: Booklet): Iterable<string> {
  const { title } = booklet;
  const paper = PAPERS[booklet.paper ?? "a4"];
  const progress = startProgress("drawing");
  const pages = paginate(figures, paper, booklet);
  for (const [index, page] of pages.entries()) {
    const folio = `${index + 1} / ${pages.length}`;
    yield svgDocument(
      { ...paper, title, description: `Page ${folio}` },
      drawHeadAndFoot(paper, title, page.at(-1)!.figure.section ?? "", folio),
      ...page.map(({ figure, width, svg, transform }) =>
        tag("g", { transform }, svg ?? figure.draw(width)),
      ),
    );
    progress(index + 1, pages.length);
  }
}

export function writeBooklet(
  path: string | undefined,
  figures: readonly Figure[],
  booklet: Booklet,
): Promise<void> {
  return writeOutput(path, toPdf(drawPages(figures, booklet), booklet.title));
}
