import type { Box } from "@games/carcassonne";

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Moves each box up or down, by as few half heights as will clear those before it. */
export function spread(boxes: readonly Box[]): Box[] {
  const settled: Box[] = [];
  for (const box of boxes) {
    let moved = box;
    for (let tries = 1; settled.some((other) => overlap(other, moved)); tries++) {
      const halves = Math.ceil(tries / 2) * (tries % 2 ? 1 : -1);
      moved = { ...box, y: box.y + (halves * box.height) / 2 };
    }
    settled.push(moved);
  }
  return settled;
}
