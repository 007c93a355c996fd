import { palette, tag, textTag } from "@games/internal";

/** The letter of a turning point, which is the same in every picture of a review. */
export function drawBadge(letter: string, cx: number, cy: number): string {
  const style = { fill: "#fff", "font-size": 12, "font-weight": "bold", "text-anchor": "middle" };
  return (
    tag("circle", { cx, cy, r: 10, fill: palette.ink, stroke: "#fff" }) +
    textTag(letter, { x: cx, y: cy + 4.3, ...style })
  );
}
