import { fitText, palette, textTag, textWidth } from "@games/internal";
import { wrapText } from "@games/internal/wrap";

const LINE_HEIGHT = 1.35;

/** `wrapText`, with no break between a number and its unit. */
export function wrapWithUnits(
  text: string,
  fontSize: number,
  room: number,
  mostLines: number,
): string[] {
  const joined = text.replace(/(?<=\d) (?=c?m\b|s\))/g, "\u00a0");
  return wrapText(joined, fontSize, room, mostLines).map((line) => line.replaceAll("\u00a0", " "));
}

/** At most two lines, which part between sentences if they can. */
function wrap(text: string, fontSize: number, room: number): string[] {
  if (textWidth(text, fontSize) <= room) return [text];
  const sentenceEnd = fitText(text, fontSize, room).lastIndexOf(". ") + 1;
  const rest = text.slice(sentenceEnd);
  if (textWidth(rest, fontSize) > room) return wrapWithUnits(text, fontSize, room, 2);
  return [text.slice(0, sentenceEnd), rest.slice(1)];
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
