import { BAR, OFF } from "../rules/board";
import {
  alongPoint,
  checkerSpot,
  downward,
  type Grid,
  type Seat,
  type Spot,
  stackHeight,
} from "./grid";

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

/** Sizes of type. A small picture has larger ones, or they could not be read. */
const TYPE = {
  usual: {
    growth: 1,
    line: 20,
    note: 24,
    stackCount: 24,
    trayCount: 19,
    numberBand: 34,
    lineHeight: 46,
  },
  small: {
    growth: 1.7,
    line: 34,
    note: 36,
    stackCount: 34,
    trayCount: 30,
    numberBand: 44,
    lineHeight: 56,
  },
};

/** Where the parts of a diagram go, in units that keep its numbers whole and so short. */
export interface Layout extends Grid {
  readonly width: number;
  /** Without the caption, the analysis and the comment. */
  readonly height: number;
  readonly frame: Box;
  readonly hasTrays: boolean;
  readonly hasCubeSlot: boolean;
  readonly hasPlayerLines: boolean;
  readonly isSmall: boolean;
  readonly type: (typeof TYPE)["usual"];
}

const CELL = 50;
const HALF_WIDTH = 6.5 * CELL;
const HALF_HEIGHT = 270;
const MARGIN = 10;
const WALL = 14;
const SLOT_WIDTH = 54;
const SLAB_PITCH = 15;
export const DIE_SIZE = 46;

export function createLayout(
  isHomeRight: boolean,
  hasTrays: boolean,
  hasCubeSlot: boolean,
  hasPlayerLines: boolean,
  isSmall: boolean,
): Layout {
  const homeward = isHomeRight ? 1 : -1;
  const type = isSmall ? TYPE.small : TYPE.usual;
  const reach = (hasSlot: boolean) => HALF_WIDTH + WALL + (hasSlot ? SLOT_WIDTH + WALL : 0);
  const frame = {
    x: MARGIN,
    y: hasPlayerLines ? type.lineHeight : MARGIN,
    width: reach(hasTrays) + reach(hasCubeSlot),
    height: 2 * (HALF_HEIGHT + type.numberBand),
  };
  const leftReach = reach(homeward === 1 ? hasCubeSlot : hasTrays);
  return {
    cell: CELL,
    center: { x: frame.x + leftReach, y: frame.y + frame.height / 2 },
    halfHeight: HALF_HEIGHT,
    pointLength: 226,
    radius: 23,
    numberOffset: type.numberBand / 2,
    homeward,
    width: frame.width + 2 * frame.x,
    height: frame.height + 2 * frame.y,
    frame,
    hasTrays,
    hasCubeSlot,
    hasPlayerLines,
    isSmall,
    type,
  };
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
