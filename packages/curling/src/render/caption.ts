import { fitText, palette, textTag, textWidth } from "@games/internal";

const LINE_HEIGHT = 1.35;

/** Breaks text into at most two lines, and cuts the second short if it must. */
function wrap(text: string, fontSize: number, room: number): string[] {
  if (textWidth(text, fontSize) <= room) return [text];
  const fitting = fitText(text, fontSize, room);
  const sentenceEnd = fitting.lastIndexOf(". ") + 1;
  const isRestShort = textWidth(text.slice(sentenceEnd), fontSize) <= room;
  const cut = isRestShort ? sentenceEnd : fitting.lastIndexOf(" ");
  return cut > 0 ? [text.slice(0, cut), fitText(text.slice(cut + 1), fontSize, room)] : [fitting];
}

/** The height that a caption takes. It does not depend on the words, so a live picture keeps still. */
export function captionHeight(caption: string, fontSize: number, lines: number): number {
  return caption ? (lines * LINE_HEIGHT + 0.5) * fontSize : 0;
}

/** Centres a caption in the room that `captionHeight` gives it below `top`. */
export function drawCaption(
  caption: string,
  box: { x: number; top: number; room: number; fontSize: number; lines: 1 | 2; color?: string },
): string {
  if (!caption) return "";
  const { x, top, room, fontSize, lines, color = palette.ink } = box;
  const rows = lines === 1 ? [fitText(caption, fontSize, room)] : wrap(caption, fontSize, room);
  const first = top + fontSize * (1.1 + ((lines - rows.length) * LINE_HEIGHT) / 2);
  const style = { fill: color, "font-size": fontSize, "text-anchor": "middle" };
  return rows
    .map((row, at) => textTag(row, { x, y: first + at * LINE_HEIGHT * fontSize, ...style }))
    .join("");
}
