// The shapes of stacks, trays and dice, without colour. Their places are fixed, so their markup is remembered.
import { tag, textTag } from "@games/internal";
import { checkerSpot, type Seat, type Spot, stackHeight } from "./grid";
import { boxAround, DIE_SIZE, type Layout, slabSpot } from "./layout";
import { flatten, remember } from "./remember";
import { circle, DIGIT_MIDDLE, range, stack } from "./shapes";

/** Beyond a full tray, and so clear of most arrows that bear off. */
const TRAY_COUNT_LEVEL = 15.3;
const RING_RADIUS = 14;
/** Each face's spots, as places on a 3 × 3 grid read by rows. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

export function seatFor(isNear: boolean): Seat {
  return isNear ? "near" : "far";
}

export function centeredText(content: string, { x, y }: Spot, fontSize: number): string {
  return textTag(content, { x, y: Math.round(y + DIGIT_MIDDLE * fontSize) });
}

/** As many checkers as a point has room for, the ring turned into each, and a taller stack's count. */
export const stackOn = /* @__PURE__ */ remember(
  [2, 26, 16],
  (layout: Layout, isNear: boolean, point: number, count: number) => {
    const seat = seatFor(isNear);
    const height = stackHeight(point);
    const isTall = count > height;
    const top = checkerSpot(layout, seat, point, height - 1);
    return {
      discs: flatten(stack(layout, seat, point, range(Math.min(count, height)))),
      rings: flatten(stack(layout, seat, point, range(isTall ? height - 1 : count), RING_RADIUS)),
      count: isTall ? flatten(centeredText(String(count), top, layout.type.stackCount)) : "",
    };
  },
);

/** All the checkers of a tall stack, overlapping, for when its count is not to be written. */
export function squeezedDiscs(layout: Layout, seat: Seat, point: number, count: number): string {
  const levels = range(count).map((level) => (level * (stackHeight(point) - 1)) / (count - 1));
  return stack(layout, seat, point, levels);
}

/** The checkers that are borne off, and their count. */
export const trayWith = /* @__PURE__ */ remember(
  [2, 16],
  (layout: Layout, isNear: boolean, count: number) => {
    const spot = (level: number) => slabSpot(layout, seatFor(isNear), level);
    const slabs = range(count).map((level) =>
      tag("rect", { ...boxAround(spot(level), 44, 12), rx: 3 }),
    );
    return {
      slabs: slabs.join(""),
      count: flatten(centeredText(String(count), spot(TRAY_COUNT_LEVEL), layout.type.trayCount)),
    };
  },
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
