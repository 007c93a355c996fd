// Lays pictures out on pages, each page one SVG.
import {
  checkArray,
  checkBoolean,
  checkFunction,
  checkOneOf,
  checkOptions,
  checkString,
  InputError,
  type OnProgress,
  pictureSize,
  tag,
} from "@games/internal";
import { drawPage, MARGIN, type Paper, paperOf, TOP } from "@games/internal/report/paper";
import type { RenderOptions } from "./scene";
import { resolveTheme } from "./style";
import type { ThemeColors, ThemeName } from "./themes";

// Lengths are in CSS pixels, 96 to the inch.
const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 };
const GUTTER = 22;
/** A picture shrinks to fit its cell while it keeps this share of the width of a square one. */
const SMALLEST = 0.72;

/** Pictures are drawn to learn their heights. Past this many they are not kept, but drawn again. */
const MOST_KEPT = 5000;

/** One picture of a booklet. */
export interface Figure {
  /** Gives its SVG in the theme and width of its place. It may be called twice. */
  readonly draw: (look: Pick<RenderOptions, "theme" | "width">) => string;
  /** The running head of its page. A new one starts a new page. */
  readonly section?: string | undefined;
  /** Whether it has a table, so that by default four and not six share its page. */
  readonly isTall?: boolean | undefined;
  /** Whether it has two boards side by side, and so takes the place of two figures. */
  readonly isWide?: boolean | undefined;
}

/** Options of `renderBooklet`. */
export interface BookletOptions {
  /** At the head of every page. The default is `Backgammon positions`. */
  readonly title?: string | undefined;
  /** The figures' theme, as for `renderPosition`. A built-in theme's pale background is left out. */
  readonly theme?: ThemeName | ThemeColors | undefined;
  /** The default is `a4`. */
  readonly paper?: "a4" | "letter" | undefined;
  /** How many figures share a page. The default is 6, or 4 tall ones. */
  readonly perPage?: 1 | 2 | 4 | 6 | 12 | undefined;
  /** Draws a picture across the head of the first page, such as a match's chart. */
  readonly banner?: Figure["draw"] | undefined;
  /** Called after each page has been taken. */
  readonly onProgress?: OnProgress | undefined;
}

const OPTIONS = ["title", "theme", "paper", "perPage", "banner", "onProgress"] as const;

/** A picture in its place on a page. */
interface Placed {
  readonly section?: string | undefined;
  readonly draw: () => string;
}

/** The paper shows through where a built-in theme has a pale background. */
export function onPaper(theme: ThemeName | ThemeColors): ThemeName | ThemeColors {
  if (typeof theme === "object" || theme === "dark") return theme;
  return { ...resolveTheme(theme), background: "none" };
}

const heightOf = (svg: string) => pictureSize(svg).height;

/** A figure with the first of the columns that it takes, and their number. */
type Cell = Figure & { readonly column: number; readonly span: number };

function* rowsOf(figures: readonly Figure[], columns: number): Iterable<Cell[]> {
  let row: Cell[] = [];
  let column = 0;
  for (const figure of figures) {
    const span = Math.min(figure.isWide ? 2 : 1, columns);
    if (column + span > columns || (row[0] && row[0].section !== figure.section)) {
      yield row;
      row = [];
      column = 0;
    }
    row.push({ ...figure, column, span });
    column += span;
  }
  if (row.length > 0) yield row;
}

/** Rows are of one height, but one with a long comment takes more, and leaves fewer on its page. */
function paginate(
  figures: readonly Figure[],
  paper: Paper,
  { theme: given = "modern", perPage, banner }: BookletOptions,
): Placed[][] {
  const theme = onPaper(given);
  const columns = COLUMNS[perPage ?? 6];
  const room = { width: paper.width - 2 * MARGIN, height: paper.height - TOP - MARGIN };
  const width = (room.width + GUTTER) / columns - GUTTER;
  const lookOf = ({ span }: Cell) => ({ theme, width: span * width + (span - 1) * GUTTER });
  const pages: Placed[][] = [[]];
  let used = 0;
  if (banner) {
    const svg = banner({ theme, width: room.width });
    pages[0]!.push({ draw: () => tag("g", { transform: `translate(${MARGIN} ${TOP})` }, svg) });
    used = heightOf(svg) + GUTTER;
  }
  let section = figures[0]?.section;
  for (const row of rowsOf(figures, columns)) {
    const pitch = room.height / ((perPage ?? (row[0]!.isTall ? 4 : 6)) / columns);
    const svgs = row.map((cell) => cell.draw(lookOf(cell)));
    const tallest = Math.max(...svgs.map(heightOf));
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
    section = row[0]!.section;
    for (const [index, cell] of row.entries()) {
      const x = MARGIN + cell.column * (width + GUTTER) + (lookOf(cell).width * (1 - scale)) / 2;
      const transform = `translate(${x} ${TOP + used}) scale(${scale})`;
      const kept = figures.length <= MOST_KEPT ? svgs[index] : undefined;
      const draw = () => tag("g", { transform }, kept ?? cell.draw(lookOf(cell)));
      pages.at(-1)!.push({ section, draw });
    }
    used += Math.max(pitch, height);
  }
  return pages;
}

function* drawPages(
  pages: readonly Placed[][],
  paper: Paper,
  { title = "Backgammon positions", onProgress }: BookletOptions,
): IterableIterator<string> {
  for (const [index, page] of pages.entries()) {
    const folio = `${index + 1} / ${pages.length}`;
    const section = page.at(-1)!.section ?? "";
    yield drawPage(paper, { title, section, folio }, ...page.map(({ draw }) => draw()));
    onProgress?.(index + 1, pages.length);
  }
}

function checkFigures(figures: readonly Figure[]): void {
  if (checkArray(figures, "figures").length === 0) {
    throw new InputError("no-figures", "a booklet needs at least one figure", { field: "figures" });
  }
  for (const [index, figure] of figures.entries()) {
    const field = `figures[${index}]`;
    const {
      draw,
      section = "",
      isTall = false,
      isWide = false,
    } = checkOptions(figure, field, ["draw", "section", "isTall", "isWide"]);
    checkFunction(draw, `${field}.draw`);
    checkString(section, `${field}.section`);
    checkBoolean(isTall, `${field}.isTall`);
    checkBoolean(isWide, `${field}.isWide`);
  }
}

/**
 * Lays pictures out on numbered pages, each one SVG of the paper's size. The pages are made one at
 * a time as they are taken, so a long booklet is never in memory whole.
 *
 * @param figures The pictures in order, from `makeFigure` or of your own.
 * @param options The title, the paper and the layout. By default an A4 page has six figures, or
 *   four tall ones.
 * @example
 * const figures = [makeFigure("4HPwATDgc/ABMA"), makeFigure("sGfwATDgc/ABMA")];
 * [...renderBooklet(figures, { perPage: 1 })].length; // => 2
 */
export function renderBooklet(
  figures: readonly Figure[],
  options: BookletOptions = {},
): IterableIterator<string> {
  checkFigures(figures);
  const { title, paper, perPage, banner, onProgress } = checkOptions(options, "options", OPTIONS);
  const size = paperOf(paper);
  if (title !== undefined) checkString(title, "title");
  if (perPage !== undefined) checkOneOf(perPage, "perPage", Object.keys(COLUMNS).map(Number));
  if (banner !== undefined) checkFunction(banner, "banner");
  if (onProgress !== undefined) checkFunction(onProgress, "onProgress");
  return drawPages(paginate(figures, size, options), size, options);
}
