import { fitText, palette, signed, textTag, textWidth } from "@games/internal";

export const PAGE = { width: 1200, margin: 24 };

// Built in a call, which a bundler can drop; it keeps a bare object that reads `palette`.
export const TEXT = /* @__PURE__ */ (() => ({
  title: { fill: palette.ink, "font-size": 22, "font-weight": "bold" },
  heading: { fill: palette.ink, "font-size": 14, "font-weight": "bold" },
  body: { fill: palette.ink, "font-size": 13 },
  note: { fill: palette.muted, "font-size": 12 },
}))();

const LINE_HEIGHT = 18;

/** A change in the chance of winning, in percentage points. */
export const formatGain = (gain: number) => signed(100 * gain, { decimals: 1, minus: "−" });
export const formatPoints = (points: number) => signed(points, { decimals: 2, minus: "−" });

/** Breaks text between words into lines that fit. A number stays with its unit. */
function breakLines(text: string, fontSize: number, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<!\d) | (?!c?m\b|s\))/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, fontSize) <= room) lines[lines.length - 1] = longer;
    else lines.push(fitText(word, fontSize, room));
  }
  return lines;
}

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
    const own = breakLines(text, 1.05 * style["font-size"], room).map((line, at) =>
      textTag(line, { x, y: next + at * LINE_HEIGHT, ...style }),
    );
    if (own.length > 0) next += own.length * LINE_HEIGHT + gap;
    return own;
  });
  return { svg: lines.join(""), next };
}
