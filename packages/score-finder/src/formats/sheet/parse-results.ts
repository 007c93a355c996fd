import {
  cleanName,
  decodeText,
  InputError,
  refuseCrowded,
  show,
  type TextInput,
  type Warning,
} from "@games/internal";
import { type Row, readRows } from "@games/internal/table";
import { resolveRound } from "../../targets/resolve-round";
import type { ResultLine, Results } from "../../types";
import { isNoScore, readNumber } from "./cells";
import { meaningOf } from "./headings";
import { inferRound } from "./infer-round";
import { type Layout, layoutAt } from "./layout";
import { isPartRow, nameIn, readLine, scoreIn } from "./read-line";

const LIMIT = 2e6;
const MOST_ROWS = 50_000;
const MOST_COLUMNS = 150;
const ARROWS =
  /^\p{L}+ (\d{2,3}) (arrows|shots|pfeilen?|fl[eè]ches|frecce|flechas|pijlen|pilar|noolt|nuolta)$/iu;
const CONTINUED = /[ ,(-]+(continued?|cont\.?|suite|fortsetzung|continua|j[aä]tkub)\)?$/i;

/** A spreadsheet may pad every row with thousands of empty cells. */
function withoutEmptyEnd({ line, cells }: Row): Row {
  if (cells.findLastIndex(Boolean) < MOST_COLUMNS)
    return { line, cells: cells.slice(0, MOST_COLUMNS) };
  throw new InputError("too-large", `the row is over the limit of ${MOST_COLUMNS} cells`, { line });
}

/** Reads a sheet from the top down, keeping track of its latest header and heading. */
class SheetReader {
  readonly lines: ResultLine[] = [];
  readonly warnings: Warning[] = [];
  private layout: Layout | undefined;
  private heading = "";
  private arrows: number | undefined;
  /** The rows of one cell since the last line. The last that is not a title is the next heading. */
  private captions: string[] = [];
  private readonly titles = new Set<string>();
  private readonly rounds = new Map<
    string,
    Pick<ResultLine, "round"> & { goldsAreTens: boolean }
  >();
  private usedPart: Row | undefined;

  constructor(private readonly rows: readonly Row[]) {
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      const hasScore = this.layout && scoreIn(row, this.layout);
      const layout = !hasScore && layoutAt(row, rows[index - 1], rows[index + 1], !this.layout);
      if (layout) {
        this.warnings.push(...layout.warnings);
        this.layout = layout;
        if (layout.takesBelow) index++;
      } else if (hasScore) this.addLine(index, this.layout!);
      else if (!this.isPartOfAnother(index) && !this.takeCaption(row)) this.passOver(row);
    }
  }

  get hasHeader(): boolean {
    return this.layout !== undefined;
  }

  private warn(code: string, { line }: Row, message: string): void {
    this.warnings.push({ code, line, message });
  }

  /** Whether a row belongs to a line of three rows, or to the header below it. */
  private isPartOfAnother(index: number): boolean {
    const { layout, rows } = this;
    const { cells } = rows[index]!;
    const distances = cells.filter(
      (cell) => cell && meaningOf(cell).kind === "pass" && readNumber(cell) === undefined,
    );
    return distances.length > 1 || (layout !== undefined && isPartRow(rows[index], layout));
  }

  private settleHeading(): void {
    const fresh = this.captions.filter((caption) => !this.titles.has(caption));
    this.heading = fresh.pop() ?? this.heading;
    // Only the sheet's own title is repeated on each page. A class with no scores is no title.
    if (this.lines.length === 0) for (const title of fresh) this.titles.add(title);
    this.captions = [];
  }

  private roundOf(row: Row, layout: Layout) {
    const cellAt = (column: number | undefined) =>
      column === undefined ? "" : (row.cells[column] ?? "");
    const clues = {
      round: cellAt(layout.round).slice(0, 200),
      bow: cellAt(layout.bow).slice(0, 200),
      heading: this.heading,
      distances: layout.passes.slice(0, 5).map(({ distance }) => distance),
      arrows: this.arrows,
    };
    const key = JSON.stringify(clues);
    let known = this.rounds.get(key);
    if (!known) {
      const round = inferRound(clues);
      const passes = round ? resolveRound(round).passes : [];
      const goldsAreTens =
        passes.length > 0 && passes.every(({ target }) => target.values[1] === 10);
      known = { ...(round && { round }), goldsAreTens };
      this.rounds.set(key, known);
      if (!round && clues.round)
        this.warn("unknown-round", row, `there is no round ${show(clues.round)}`);
    }
    return known;
  }

  private addLine(index: number, layout: Layout): void {
    const row = this.rows[index]!;
    if (row.cells.slice(layout.width).some((cell) => readNumber(cell) !== undefined)) {
      const message =
        "the row has more cells than its header, so it is left out; quote any cell with a comma in it";
      this.warn("extra-cells", row, message);
      return;
    }
    this.settleHeading();
    const [above, below] = [-1, 1].map((offset) => {
      const other = this.rows[index + offset];
      const isWanted = layout.passes.some((pass) => pass.row === offset);
      return isWanted && other !== this.usedPart && isPartRow(other, layout) ? other : undefined;
    });
    this.usedPart = below;
    const figures = readLine(row, { [-1]: above, 1: below }, layout, this.warnings);
    const { goldsAreTens, ...round } = this.roundOf(row, layout);
    if (goldsAreTens && figures.golds !== undefined) figures.tens ??= figures.golds;
    this.lines.push({
      line: row.line,
      name: nameIn(row, layout),
      heading: this.heading,
      ...round,
      ...figures,
    });
  }

  /** Takes a row as a title or a heading, if it has one text, or two that stand far apart. */
  private takeCaption({ cells }: Row): boolean {
    const arrows = cells.map((cell) => ARROWS.exec(cell)?.[1]);
    const columns = [...cells.keys()].filter((column) => cells[column] && !arrows[column]);
    const [first = 0, second = Infinity] = columns;
    const text = cells[first]!;
    this.arrows = Number(arrows.find(Boolean)) || this.arrows;
    if (columns.length === 0) return true;
    const isArchers = this.layout?.names.includes(first) && second < this.layout.width;
    const isAlone = columns.length <= 2 && second - first > 2 && !isArchers;
    if (!isAlone || !/\p{L}/u.test(text) || cells.some(isNoScore)) return false;
    this.captions.push(cleanName(text).replace(CONTINUED, ""));
    return true;
  }

  /** A row with no score that is no heading is a page's furniture, or an archer who has none. */
  private passOver(row: Row): void {
    const { layout } = this;
    const { cells } = row;
    const numbers = cells.filter((cell) => readNumber(cell) !== undefined).length;
    const name = layout ? nameIn(row, layout) : "";
    const written = (layout && cells[layout.score.column]) || cells.find(isNoScore);
    const isRanked = cells.slice(0, layout?.names[0]).every((cell) => /^[\d=.-]*$/.test(cell));
    if (name && written && /\d/.test(written)) {
      this.warn(
        "unreadable-score",
        row,
        `cannot read the score ${show(written)} of ${name}, so the line is left out`,
      );
    } else if (name && (written || numbers > 0 || isRanked || cells.filter(Boolean).length > 2)) {
      this.warn("no-score", row, `${name} has no score${written ? ` (${show(written)})` : ""}`);
    } else if (numbers > (layout ? 0 : 1)) {
      const cause = layout ? "no score" : "no header above it";
      this.warn("unread-row", row, `the row has numbers but ${cause}, so it is left out`);
    }
  }
}

/**
 * Reads a results sheet saved as CSV, up to 2 MB. Titles, class headings and repeated headers may
 * stand between the archers. A row that cannot be read is left out, with a warning.
 *
 * @example parseResults("Name,Score,10+X,X\nAsh,650,24,9").lines;
 * // [{ line: 2, name: "Ash", heading: "", score: 650, tens: 24, xCount: 9 }]
 */
export function parseResults(input: TextInput): Results {
  const text = decodeText(input, LIMIT);
  refuseCrowded(text, "\n", MOST_ROWS, "row");
  const { lines, warnings, hasHeader } = new SheetReader(readRows(text).map(withoutEmptyEnd));
  if (hasHeader) return { lines, warnings };
  const reason =
    "no row is a header; expected headings that include the score's, as in Name,Score,10+X,X";
  throw new InputError("no-header", reason);
}
