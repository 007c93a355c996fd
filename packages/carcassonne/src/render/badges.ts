// The symbols on a city. Each has its own outline and colour, which still tell it from the others
// when a tile is too small for what is drawn inside.
import { palette } from "@games/internal";
import { COLORS } from "./colors";
import { dot, line, patch } from "./pen";

/** The room that a badge takes. */
export const BADGE_RADIUS = 14;

export const BADGES: readonly string[] = ["pennant", "wine", "grain", "cloth"];

const badge = (fill: string, outline: string) =>
  line(COLORS.outline, 4.6, outline) + line("#fff", 3.4, outline) + patch(fill, outline);

export function pennant(): string {
  return (
    badge("#1f58a8", "M-10-11.5h20v11.5q0 8.5-10 12.5-10-4-10-12.5z") +
    patch(palette.yellow, "M-9.6-.5l9.6-7.4 9.6 7.4-1.2 5.4-8.4-6.4-8.4 6.4z")
  );
}

export function wine(): string {
  const grapes = [-4.8, 0, 4.8, -2.4, 2.4, 0].map((x, at) =>
    dot("#fff", 2.1, x, at < 3 ? -2.6 : at < 5 ? 1.7 : 6),
  );
  return (
    badge("#7a2272", "M-12 0a12 12 0 0 0 24 0a12 12 0 0 0-24 0z") +
    line("#fff", 1.4, "M0-5.5v-2.5l3.5-.6") +
    grapes.join("")
  );
}

export function grain(): string {
  const kernels = [-0.5, 3, 6.5].map(
    (y) => `M0 ${y}q-5.2 0-5.2-4.4 5.2.2 5.2 4.4 0-4.2 5.2-4.4 0 4.4-5.2 4.4z`,
  );
  return (
    badge("#ffd21f", "M0-13.5l13.5 13.5-13.5 13.5-13.5-13.5z") +
    line(COLORS.outline, 1.3, "M0 10v-12") +
    patch(COLORS.outline, `M0-3q-3-3.2 0-6.8 3 3.6 0 6.8z${kernels.join("")}`)
  );
}

export function cloth(): string {
  return (
    badge("#087f7a", "M-10.5-10.5h21v21h-21z") +
    patch("#fff", "M-6-2.4h12v9.9l-3-2-3 2-3-2-3 2zM-6-7.5h12a2 2 0 0 1 0 4h-12a2 2 0 0 1 0-4z") +
    line("#087f7a", 1, "M-6 1.8h12")
  );
}
