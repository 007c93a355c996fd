// What is drawn under the board, from the top down: a caption, the analysis and a comment.
import { tag, textTag, textWidth } from "@games/internal";
import { wrapText } from "@games/internal/wrap";
import { tablesOf } from "./analysis-tables";
import { stakesShown } from "./player-lines";
import type { Scene } from "./scene";
import type { Style } from "./style";
import { describeTable } from "./table";
import { type Block, drawTable } from "./table-picture";

// In ems.
const LEADING = 1.3;
const BASELINE = 1.08;
const SPACE_BELOW = 0.6;
const INDENT = 0.4;
/** A caption is set this much smaller if it then fits one line. */
const SLIGHTLY_SMALLER = 0.85;
const COMMENT_SIZE = 0.92;
const MOST_CAPTION_LINES = 12;
const MOST_COMMENT_LINES = 200;

export interface Notes extends Block {
  /** For a screen reader. */
  readonly words: string;
}

const NO_NOTES: Notes = { markup: "", height: 0, words: "" };

function drawLines(
  lines: readonly string[],
  x: number,
  top: number,
  size: number,
  paint: object,
): Block {
  const pitch = Math.round(LEADING * size);
  const texts = lines.map((line, index) =>
    line ? textTag(line, { x, y: top + Math.round(BASELINE * size) + index * pitch }) : "",
  );
  const markup = tag("g", { "font-size": size, ...paint }, ...texts);
  return { markup, height: lines.length * pitch + Math.round(SPACE_BELOW * size) };
}

/** A caption across `width`, centred. */
export function drawCaption(
  caption: string,
  { layout, theme }: Style,
  top: number,
  width: number,
): Block {
  const room = width - 2 * layout.frame.x;
  const em = layout.type.note;
  const fitting = Math.floor(room / textWidth(caption, 1));
  const size = fitting >= SLIGHTLY_SMALLER * em ? Math.min(fitting, em) : em;
  const lines = wrapText(caption, size, room, MOST_CAPTION_LINES);
  const { markup } = drawLines(lines, width / 2, top, size, {
    fill: theme.text,
    "text-anchor": "middle",
  });
  // The height does not shrink with the type, so that the pictures of a batch are of one size.
  return { markup, height: lines.length * Math.round(LEADING * em) + Math.ceil(SPACE_BELOW * em) };
}

export function drawComment(
  comment: string,
  { layout, theme }: Style,
  top: number,
  width: number,
): Block {
  const size = Math.round(COMMENT_SIZE * layout.type.note);
  const x = layout.frame.x + Math.round(INDENT * layout.type.note);
  const lines = wrapText(comment, size, width - 2 * x, MOST_COMMENT_LINES);
  return drawLines(lines, x, top, size, { fill: theme.text });
}

/** A small picture has no room for the stakes in a player's line. */
function drawStakes({ position, view, layout, theme }: Scene, top: number, width: number): Block {
  const paint = { fill: theme.mutedText, "text-anchor": "middle" };
  const { markup } = drawLines(
    [stakesShown(position, view)],
    width / 2,
    top - 12,
    layout.type.line,
    paint,
  );
  return { markup, height: layout.type.line + 6 };
}

/** By default they stand under the board, and are as wide. */
export function notesOf(
  scene: Scene,
  start = scene.layout.height,
  width = scene.layout.width,
): Notes {
  const { view, layout, style } = scene;
  const { caption, analysis, comment, hidden } = view;
  const hasStakes = layout.isSmall && !(hidden.length && hidden.crawford);
  if (!hasStakes && !caption && !analysis && !comment) return NO_NOTES;
  let { markup, height } = NO_NOTES;
  const add = (draw: (top: number) => Block) => {
    const block = draw(start + height);
    markup += block.markup;
    height += block.height;
  };
  const tables = analysis ? tablesOf(scene.start, analysis, view) : [];
  if (hasStakes) add((top) => drawStakes(scene, top, width));
  if (caption) add((top) => drawCaption(caption, style, top, width));
  for (const table of tables) add((top) => drawTable(table, style, top, width));
  if (comment) add((top) => drawComment(comment, style, top, width));
  return { markup, height, words: tables.map(describeTable).join("") + (comment && ` ${comment}`) };
}
