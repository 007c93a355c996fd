import { BAR, OFF } from "../board";
import {
  alongPoint,
  checkerSpot,
  downward,
  type Grid,
  type Seat,
  type Spot,
  stackHeight,
} from "./grid";
import type { View } from "./view";

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

/** Where the parts of a diagram go, in units that keep its numbers whole and so short. */
export interface Layout extends Grid {
  readonly width: number;
  /** Without a caption. */
  readonly height: number;
  readonly frame: Box;
  readonly hasTrays: boolean;
  readonly hasCubeSlot: boolean;
  readonly hasPlayerLines: boolean;
  /** Tells the layouts apart, and is below LAYOUT_COUNT. */
  readonly key: number;
}

const CELL = 50;
const HALF_WIDTH = 6.5 * CELL;
const HALF_HEIGHT = 270;
const MARGIN = 10;
const WALL = 14;
const NUMBER_BAND = 34;
const SLOT_WIDTH = 54;
const SLAB_PITCH = 15;
export const LINE_HEIGHT = 46;
export const DIE_SIZE = 46;
export const LAYOUT_COUNT = 16;

const layouts: Layout[] = [];

function createLayout(key: number, { home, hidden }: View, hasPlayerLines: boolean): Layout {
  const homeward = home === "right" ? 1 : -1;
  const [hasTrays, hasCubeSlot] = [!hidden.trays, !hidden.cube];
  const reach = (hasSlot: boolean) => HALF_WIDTH + WALL + (hasSlot ? SLOT_WIDTH + WALL : 0);
  const frame = {
    x: MARGIN,
    y: hasPlayerLines ? LINE_HEIGHT : MARGIN,
    width: reach(hasTrays) + reach(hasCubeSlot),
    height: 2 * (HALF_HEIGHT + NUMBER_BAND),
  };
  const leftReach = reach(homeward === 1 ? hasCubeSlot : hasTrays);
  return {
    cell: CELL,
    center: { x: frame.x + leftReach, y: frame.y + frame.height / 2 },
    halfHeight: HALF_HEIGHT,
    pointLength: 226,
    radius: 23,
    numberOffset: NUMBER_BAND / 2,
    homeward,
    width: frame.width + 2 * frame.x,
    height: frame.height + 2 * frame.y,
    frame,
    hasTrays,
    hasCubeSlot,
    hasPlayerLines,
    key,
  };
}

/** It depends on the options alone, so that nothing shifts from one position to the next. */
export function layoutFor(view: View): Layout {
  const { home, names, hidden } = view;
  const hidesFigures =
    hidden.pips && hidden.score && hidden.length && hidden.crawford && hidden.turn;
  const hasPlayerLines = !hidesFigures || names.top !== "" || names.bottom !== "";
  const key =
    (home === "left" ? 8 : 0) +
    (hidden.trays ? 4 : 0) +
    (hidden.cube ? 2 : 0) +
    (hasPlayerLines ? 1 : 0);
  layouts[key] ??= createLayout(key, view, hasPlayerLines);
  return layouts[key];
}

export function boxAround({ x, y }: Spot, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The middle of the trays (on the home side, 1) or of the cube's slot (on the other, -1). */
function slotX(layout: Layout, side: 1 | -1): number {
  return layout.center.x + side * layout.homeward * (HALF_WIDTH + WALL + SLOT_WIDTH / 2);
}

/** A place in a player's tray, at a distance from its outer end. */
function alongTray(layout: Layout, seat: Seat, distance: number): Spot {
  const { center, homeward } = layout;
  const x = layout.hasTrays ? slotX(layout, 1) : center.x + homeward * (HALF_WIDTH + WALL);
  return { x, y: center.y + downward(seat) * (HALF_HEIGHT - distance) };
}

export function trayBox(layout: Layout, seat: Seat): Box {
  const height = HALF_HEIGHT - WALL / 2;
  return boxAround(alongTray(layout, seat, height / 2), SLOT_WIDTH, height);
}

/** The middle of a borne-off checker, which lies on its edge. They are parted into fives. */
export function slabSpot(layout: Layout, seat: Seat, level: number): Spot {
  return alongTray(layout, seat, 10 + SLAB_PITCH * level + 3 * Math.floor(level / 5));
}

export function cubeSlotBox(layout: Layout): Box {
  return boxAround({ x: slotX(layout, -1), y: layout.center.y }, SLOT_WIDTH, 2 * HALF_HEIGHT);
}

export function cubeSpot(layout: Layout, owner: Seat | null): Spot {
  const offset = owner ? downward(owner) * (HALF_HEIGHT - SLOT_WIDTH / 2) : 0;
  return { x: slotX(layout, -1), y: layout.center.y + offset };
}

/** The middle of a player's right-hand half, whichever side home is on. */
export function rightHandSpot({ center }: Layout, seat: Seat): Spot {
  return { x: center.x + downward(seat) * 3.5 * CELL, y: center.y };
}

export function dieSpot(layout: Layout, seat: Seat, index: number): Spot {
  const { x, y } = rightHandSpot(layout, seat);
  return { x: x + (index === 0 ? -29 : 29), y };
}

/** Where a player's checker is seen on a point, the bar or the tray; a tall stack's is its top. */
export function placeSpot(layout: Layout, seat: Seat, place: number, level: number): Spot {
  if (place === OFF) return slabSpot(layout, seat, Math.min(level, 14));
  return checkerSpot(layout, seat, place, Math.min(level, stackHeight(place) - 1));
}

/** The room that a player's point, bar or tray takes. */
export function placeBox(layout: Layout, seat: Seat, place: number): Box {
  if (place === OFF) return trayBox(layout, seat);
  const length = HALF_HEIGHT - 32;
  const { x, y } = layout.center;
  const onBar = { x, y: y - downward(seat) * (length / 2 + 12) };
  return boxAround(
    place === BAR ? onBar : alongPoint(layout, seat, place, length / 2),
    CELL,
    length,
  );
}
