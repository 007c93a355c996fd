// The markup of everything that stands at a fixed place, without colour. Each piece is drawn once
// for a layout and then remembered, which is what makes a diagram take microseconds.
import { tag, textTag } from "@games/internal";
import { checkerSpot, type Seat, type Spot, stackHeight } from "./grid";
import {
  boxAround,
  cubeSlotBox,
  DIE_SIZE,
  dieSpot,
  type Layout,
  slabSpot,
  trayBox,
} from "./layout";
import { circle, DIGIT_MIDDLE, fields, pointNumbers, range, stack, triangles } from "./shapes";

type Piece = (layout: Layout, seat: Seat, first?: number, second?: number) => string;

export const COUNT_SIZE = 24;
export const TRAY_COUNT_SIZE = 19;
const NUMBER_SIZE = 20;
const NOT_DRAWN = "?";
const RING_RADIUS = 14;
/** Each face's spots, as places on a 3 × 3 grid read by rows. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

/** `first` is below 32 and `second` below 16. */
function remember(
  draw: (layout: Layout, seat: Seat, first: number, second: number) => string,
): Piece {
  const byLayout: string[][] = [];
  return (layout, seat, first = 0, second = 0) => {
    const known = byLayout[layout.key] ?? Array<string>(1024).fill(NOT_DRAWN);
    const index = first * 32 + second * 2 + (seat === "near" ? 0 : 1);
    if (known[index] === NOT_DRAWN) {
      byLayout[layout.key] = known;
      // Joined afresh, since engines keep added-up text as a tree and would walk it at every use.
      known[index] = draw(layout, seat, first, second).split("<").join("<");
    }
    return known[index]!;
  };
}

export function centeredText(content: string, { x, y }: Spot, fontSize: number): string {
  return textTag(content, { x, y: Math.round(y + DIGIT_MIDDLE * fontSize) });
}

export const frame = /* @__PURE__ */ remember((layout) => tag("rect", { ...layout.frame, rx: 10 }));

export const slots = /* @__PURE__ */ remember((layout) => {
  const boxes = layout.hasTrays ? [trayBox(layout, "near"), trayBox(layout, "far")] : [];
  if (layout.hasCubeSlot) boxes.push(cubeSlotBox(layout));
  return boxes.map((box) => tag("rect", { ...box, rx: 4 })).join("");
});

export const playingFields = /* @__PURE__ */ remember(fields);

export const points = /* @__PURE__ */ remember((layout, _, first) => triangles(layout, first));

export const numbers = /* @__PURE__ */ remember((layout, seat) =>
  pointNumbers(layout, seat, NUMBER_SIZE),
);

/** As many checkers as a point has room for. */
export const discs = /* @__PURE__ */ remember((layout, seat, point, count) =>
  stack(layout, seat, point, range(Math.min(count, stackHeight(point)))),
);

/** All the checkers of a tall stack, overlapping, for when its count is not to be written. */
export const squeezedDiscs = /* @__PURE__ */ remember((layout, seat, point, count) => {
  const levels = range(count).map((level) => (level * (stackHeight(point) - 1)) / (count - 1));
  return stack(layout, seat, point, levels);
});

/** The ring turned into each checker's face, but for the one that carries a count. */
export const rings = /* @__PURE__ */ remember((layout, seat, point, count) => {
  const height = stackHeight(point);
  return stack(layout, seat, point, range(count > height ? height - 1 : count), RING_RADIUS);
});

export const stackCount = /* @__PURE__ */ remember((layout, seat, point, count) => {
  const top = checkerSpot(layout, seat, point, stackHeight(point) - 1);
  return centeredText(String(count), top, COUNT_SIZE);
});

export const slabs = /* @__PURE__ */ remember((layout, seat, count) =>
  range(count)
    .map((level) => tag("rect", { ...boxAround(slabSpot(layout, seat, level), 44, 12), rx: 3 }))
    .join(""),
);

export const trayCount = /* @__PURE__ */ remember((layout, seat, count) =>
  centeredText(String(count), slabSpot(layout, seat, count + 0.3), TRAY_COUNT_SIZE),
);

export const dieBodies = /* @__PURE__ */ remember((layout, seat) =>
  range(2)
    .map((index) => tag("rect", { ...boxAround(dieSpot(layout, seat, index), DIE_SIZE), rx: 8 }))
    .join(""),
);

export const dieFace = /* @__PURE__ */ remember((layout, seat, index, value) => {
  const { x, y } = dieSpot(layout, seat, index);
  const offset = (step: number) => 12 * (step - 1);
  return [...FACES[value]!]
    .map(Number)
    .map((cell) => circle({ x: x + offset(cell % 3), y: y + offset(Math.floor(cell / 3)) }, 4.5))
    .join("");
});
