// The markup of what stands at a fixed place, without colour.
import { tag, textTag } from "@games/internal";
import { checkerSpot, type Spot, stackHeight } from "./grid";
import { boxAround, DIE_SIZE, slabSpot } from "./layout";
import { rememberShape } from "./remember";
import { circle, DIGIT_MIDDLE, range, stack } from "./shapes";

export const COUNT_SIZE = 24;
export const TRAY_COUNT_SIZE = 19;
/** Beyond a full tray, and so clear of most arrows that bear off. */
const TRAY_COUNT_LEVEL = 15.3;
const RING_RADIUS = 14;
/** Each face's spots, as places on a 3 × 3 grid read by rows. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

export function centeredText(content: string, { x, y }: Spot, fontSize: number): string {
  return textTag(content, { x, y: Math.round(y + DIGIT_MIDDLE * fontSize) });
}

/** As many checkers as a point has room for. */
export const discs = /* @__PURE__ */ rememberShape((layout, seat, point, count) =>
  stack(layout, seat, point, range(Math.min(count, stackHeight(point)))),
);

/** All the checkers of a tall stack, overlapping, for when its count is not to be written. */
export const squeezedDiscs = /* @__PURE__ */ rememberShape((layout, seat, point, count) => {
  const levels = range(count).map((level) => (level * (stackHeight(point) - 1)) / (count - 1));
  return stack(layout, seat, point, levels);
});

/** The ring turned into each checker's face, but for the one that carries a count. */
export const rings = /* @__PURE__ */ rememberShape((layout, seat, point, count) => {
  const height = stackHeight(point);
  return stack(layout, seat, point, range(count > height ? height - 1 : count), RING_RADIUS);
});

export const stackCount = /* @__PURE__ */ rememberShape((layout, seat, point, count) => {
  const top = checkerSpot(layout, seat, point, stackHeight(point) - 1);
  return centeredText(String(count), top, COUNT_SIZE);
});

export const slabs = /* @__PURE__ */ rememberShape((layout, seat, count) =>
  range(count)
    .map((level) => tag("rect", { ...boxAround(slabSpot(layout, seat, level), 44, 12), rx: 3 }))
    .join(""),
);

export const trayCount = /* @__PURE__ */ rememberShape((layout, seat, count) =>
  centeredText(String(count), slabSpot(layout, seat, TRAY_COUNT_LEVEL), TRAY_COUNT_SIZE),
);

export function dieBody(spot: Spot): string {
  return tag("rect", { ...boxAround(spot, DIE_SIZE), rx: 8 });
}

export function dieFace({ x, y }: Spot, value: number): string {
  const offset = (step: number) => 12 * (step - 1);
  return [...FACES[value]!]
    .map(Number)
    .map((cell) => circle({ x: x + offset(cell % 3), y: y + offset(Math.floor(cell / 3)) }, 4.5))
    .join("");
}
