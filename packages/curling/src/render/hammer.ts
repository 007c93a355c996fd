import { formatNumber, palette, tag } from "@games/internal";

/** A small hammer, with the top of its head at (x, y). */
export function drawHammer(x: number, y: number): string {
  const transform = `translate(${formatNumber(x)} ${formatNumber(y)}) rotate(35) scale(.85)`;
  return tag("path", { d: "M-4.5 0h9v4h-3.5v8h-2v-8h-3.5z", fill: palette.muted, transform });
}
