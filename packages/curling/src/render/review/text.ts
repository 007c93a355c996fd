import { palette, textTag } from "@games/internal";
import { wrapWithUnits } from "../caption";

export const PAGE = { width: 1200, margin: 24 };

// Built in a call, which a bundler can drop; it keeps a bare object that reads `palette`.
export const TEXT = /* @__PURE__ */ (() => ({
  title: { fill: palette.ink, "font-size": 22, "font-weight": "bold" },
  heading: { fill: palette.ink, "font-size": 14, "font-weight": "bold" },
  body: { fill: palette.ink, "font-size": 13 },
  note: { fill: palette.muted, "font-size": 12 },
}))();

const LINE_HEIGHT = 18;
const MOST_LINES = 20;

export type Paragraph = readonly [
  text: string,
  style: { readonly "font-size": number; readonly fill: string },
];

/** Paragraphs, one under another, with the first baseline at `y`. It gives the next free baseline. */
export function drawParagraphs(
  paragraphs: readonly Paragraph[],
  x: number,
  y: number,
  room: number,
  gap = 0,
): { svg: string; next: number } {
  let next = y;
  const lines = paragraphs.flatMap(([text, style]) => {
    const own = wrapWithUnits(text, 1.05 * style["font-size"], room, MOST_LINES).map((line, at) =>
      textTag(line, { x, y: next + at * LINE_HEIGHT, ...style }),
    );
    next += own.length * LINE_HEIGHT + gap;
    return own;
  });
  return { svg: lines.join(""), next };
}
