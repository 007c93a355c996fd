// The whole board in small, to show where the close-ups lie and how far their features reach.
import { palette, tag } from "@games/internal";
import type { Coords } from "../../types";
import { COLORS } from "../colors";
import { type Box, boxAround, cellBox } from "../frame";
import { type CloseUp, drawLetter } from "./close-up";
import { cornersOf, type Frame } from "./framing";

const LARGEST_SCALE = 0.14;
const LETTER_RADIUS = 8;

/** It keeps to the right of its room. */
export function drawLocator(
  board: readonly Coords[],
  views: readonly CloseUp[],
  frames: readonly Frame[],
  room: Box,
): string {
  const whole = boxAround([...board, ...frames.flatMap(cornersOf)], 0);
  const scale = Math.min(room.width / whole.width, room.height / whole.height, LARGEST_SCALE);
  const shrunk = ({ x, y, width, height }: Box) => ({
    x: room.x + room.width + scale * (x - whole.x - whole.width),
    y: room.y + scale * (y - whole.y),
    width: scale * width,
    height: scale * height,
  });
  const atStake = new Set(views.flatMap(({ tiles }) => tiles.map(String)));
  const tiles = board.map((cell) => {
    const fill = atStake.has(String(cell)) ? COLORS.darkGrass : palette.rule;
    return tag("rect", { ...shrunk(boxAround([cell], -5)), fill });
  });
  const outlines = frames.map((frame) =>
    tag("rect", { ...shrunk(boxAround(cornersOf(frame), 0)), fill: "none", stroke: palette.ink }),
  );
  const [first, second] = views.map(({ cell }) => shrunk(cellBox(...cell))) as [Box, Box];
  // Letters that would cover each other stand side by side.
  const apart = second.x - first.x;
  const isCrowded = Math.hypot(apart, second.y - first.y) < 2 * LETTER_RADIUS;
  const push = isCrowded ? (LETTER_RADIUS - Math.abs(apart) / 2) * (apart < 0 ? -1 : 1) : 0;
  const letters = [first, second].map(({ x, y, width }, at) =>
    drawLetter(
      views[at]!.letter,
      [x + width / 2 + (at ? push : -push), y + width / 2],
      LETTER_RADIUS,
    ),
  );
  return [...tiles, ...outlines, ...letters].join("");
}
