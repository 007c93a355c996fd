import { palette, tag, textTag } from "@games/internal";
import type { FigureName } from "../types";
import { playerColors } from "./colors";
import { formatPoint, type Point } from "./curves";

const MEEPLE =
  "M-3.6-5.6a4.9 4.9 0 1 1 7.2 0C8-4.6 12.5-2.6 12.5 0c0 2.4-4 2.4-6.4 2.2C7.6 6 11 9.5 11 12H3.4L0 8.4-3.4 12H-11c0-2.5 3.4-6 4.9-9.8C-8.5 2.4-12.5 2.4-12.5 0c0-2.6 4.5-4.6 8.9-5.6z";

const OUTLINES: Readonly<Record<FigureName, string>> = {
  meeple: MEEPLE,
  big: MEEPLE,
  pig: "M-11 1c0-6 5-8 10-8h4l4-3 1 4.5 2.5 3.5H14v5l-4 1.5-3 2V11H3V8h-7v3h-4V7q-3-2-3-6z",
  abbot: "M0-15l4.6 5.2-.9 3.3Q9.5-5 9.5 2.5L6.8 3 9 12H-9l2.2-9-2.7-.5Q-9.5-5-3.7-6.5l-.9-3.3z",
  builder: "M-8 12l2-16h2.5v-4H-8v-2h3.5q0-5 4.5-5t4.5 5H8v2H3.5v4H6l2 16z",
};

/** A figure with its player's number on it, so that colour is not all that tells them apart. */
export function drawFigure(figure: FigureName, player: number, at: Point, isLying = false): string {
  const [fill, ink] = playerColors(player);
  const body = {
    d: OUTLINES[figure],
    transform: isLying ? "rotate(-90) scale(.86 1)" : undefined,
    "stroke-linejoin": "round",
  };
  const scale = figure === "big" ? 1.42 : 1.08;
  return tag(
    "g",
    { transform: `translate(${formatPoint(at)}) scale(${scale})` },
    tag("path", { ...body, stroke: palette.ink, "stroke-width": 4.4, "stroke-opacity": 0.55 }),
    tag("path", { ...body, stroke: "#fff", "stroke-width": 3 }),
    tag("path", { ...body, fill }),
    textTag(String(player + 1), {
      y: isLying ? 3.4 : 5,
      fill: ink,
      "font-size": 9.5,
      "font-weight": "bold",
      "text-anchor": "middle",
    }),
  );
}
