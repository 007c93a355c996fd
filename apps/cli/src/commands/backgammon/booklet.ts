// Lays diagrams out on pages, each page one SVG.
import { renderPosition, themes } from "@games/backgammon-render";
import { fitText, palette, svgDocument, tag, textTag } from "@games/internal";
import { startProgress } from "../../io/messages";
import { pictureSize } from "../../picture/size";
import type { DestinationFlags } from "./destination";
import type { Diagram } from "./diagram";

// Lengths are in CSS pixels, 96 to the inch.
const PAPERS = { a4: { width: 793.7, height: 1122.52 }, letter: { width: 816, height: 1056 } };
const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 };
const MARGIN = 48;
const HEAD_HEIGHT = 36;
const GUTTER = 22;
const FONT_SIZE = 12;

type Paper = (typeof PAPERS)["a4"];

function paginate(diagrams: readonly Diagram[], perPage: number): Diagram[][] {
  const pages: Diagram[][] = [];
  for (const diagram of diagrams) {
    const page = pages.at(-1);
    if (page && page.length < perPage && page[0]!.section === diagram.section) page.push(diagram);
    else pages.push([diagram]);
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

function drawOnPaper({ position, options, label }: Diagram): string {
  const { theme = "modern", caption = label } = options;
  // The paper itself stands in for a built-in theme's pale background.
  const isPale = typeof theme === "string" && theme !== "dark";
  const colors = isPale ? { ...themes[theme], background: "none" } : theme;
  return renderPosition(position, { ...options, caption, theme: colors, width: 1000 });
}

function drawGrid(page: readonly Diagram[], paper: Paper, columns: number, rows: number): string {
  const top = MARGIN + HEAD_HEIGHT;
  const cellWidth = (paper.width - 2 * MARGIN + GUTTER) / columns - GUTTER;
  const cellHeight = (paper.height - top - MARGIN) / rows;
  const cells = page.map((diagram, index) => {
    const svg = drawOnPaper(diagram);
    const size = pictureSize(svg);
    const scale = Math.min(cellWidth / size.width, (cellHeight - GUTTER / 2) / size.height);
    const x =
      MARGIN + (index % columns) * (cellWidth + GUTTER) + (cellWidth - scale * size.width) / 2;
    const y = top + Math.floor(index / columns) * cellHeight;
    return tag("g", { transform: `translate(${x} ${y}) scale(${scale})` }, svg);
  });
  return cells.join("");
}

export function* bookletPages(
  diagrams: readonly Diagram[],
  { title, perPage = "6", paper: paperName = "a4" }: DestinationFlags & { readonly title: string },
): Iterable<string> {
  const paper = PAPERS[paperName];
  const columns = COLUMNS[perPage];
  const pages = paginate(diagrams, Number(perPage));
  const progress = startProgress("drawing");
  for (const [index, page] of pages.entries()) {
    const folio = `${index + 1} / ${pages.length}`;
    yield svgDocument(
      { ...paper, title, description: `Page ${folio}` },
      drawHeadAndFoot(paper, title, page[0]!.section ?? "", folio),
      drawGrid(page, paper, columns, Number(perPage) / columns),
    );
    progress(index + 1, pages.length);
  }
}
