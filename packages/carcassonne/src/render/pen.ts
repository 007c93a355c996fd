// The strokes that sprites are drawn with.
import { tag } from "@games/internal";

export const shape = (fill: string, d: string) => tag("path", { d, fill });
export const patch = (fill: string, d: string) => tag("path", { d, fill, stroke: "none" });
export const line = (stroke: string, width: number, d: string) =>
  tag("path", { d, fill: "none", stroke, "stroke-width": width });
export const disc = (fill: string, r: number, cx = 0, cy = 0) => tag("circle", { cx, cy, r, fill });
export const dot = (fill: string, r: number, cx = 0, cy = 0) =>
  tag("circle", { cx, cy, r, fill, stroke: "none" });
export const moved = (x: number, y: number, scale: number, content: string) =>
  tag("g", { transform: `translate(${x} ${y}) scale(${scale})` }, content);
