// Which cells the close-ups of two moves show.
import type { Coords } from "../../types";

/** A rectangle of cells, with its edges. */
export interface Frame {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

/** What a close-up is about: the cell of its move, and the others, the most wanted first. */
export interface Subject {
  readonly cell: Coords;
  readonly gaps: readonly Coords[];
  readonly figures: readonly Coords[];
  readonly tiles: readonly Coords[];
}

type Size = readonly [columns: number, rows: number];

const SMALLEST: Size = [5, 4];
/** For the features, and for the moves and their gaps, which matter more than the scale. */
const LARGEST: Readonly<Record<"usual" | "needed", Size>> = { usual: [7, 6], needed: [9, 8] };

const sizeOf = ({ west, east, south, north }: Frame): Size => [east - west + 1, north - south + 1];

export const isIn = ({ west, east, south, north }: Frame, [x, y]: Coords) =>
  x >= west && x <= east && y >= south && y <= north;

export const cornersOf = ({ west, east, south, north }: Frame): Coords[] => [
  [west, south],
  [east, north],
];

const around = ([x, y]: Coords): Coords[] => [
  [x - 1, y - 1],
  [x + 1, y + 1],
];

function frameOf(cells: readonly Coords[]): Frame {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return {
    west: Math.min(...xs),
    east: Math.max(...xs),
    south: Math.min(...ys),
    north: Math.max(...ys),
  };
}

const fitsIn = (frame: Frame, most: Size) =>
  sizeOf(frame).every((length, axis) => length <= most[axis]!);

/** Takes in each cell in turn, unless that would make it grow past a size. */
function widened(start: Frame, cells: readonly Coords[], [columns, rows]: Size): Frame {
  const [width, height] = sizeOf(start);
  return cells.reduce((frame, cell) => {
    const wider = frameOf([...cornersOf(frame), cell]);
    return fitsIn(wider, [Math.max(columns, width), Math.max(rows, height)]) ? wider : frame;
  }, start);
}

function closeIn(subjects: readonly Subject[]): Frame {
  const distance = ([x, y]: Coords) =>
    Math.min(...subjects.map(({ cell }) => Math.hypot(x - cell[0], y - cell[1])));
  const nearest = (key: "gaps" | "figures" | "tiles") =>
    subjects.flatMap((subject) => subject[key]).sort((a, b) => distance(a) - distance(b));
  const moves = frameOf(subjects.flatMap(({ cell }) => around(cell)));
  const needed = widened(moves, nearest("gaps"), LARGEST.needed);
  return widened(needed, [...nearest("figures"), ...nearest("tiles")], LARGEST.usual);
}

/** Grows a frame to a size, each time on the side that has more tiles, or else evenly. */
function padded(start: Frame, size: Size, board: readonly Coords[]): Frame {
  const skew = ({ west, east, south, north }: Frame) =>
    Math.abs(west + east - start.west - start.east) +
    Math.abs(south + north - start.south - start.north);
  const tilesIn = (frame: Frame) => board.filter((cell) => isIn(frame, cell)).length;
  const fuller = (a: Frame, b: Frame) =>
    (tilesIn(b) - tilesIn(a) || skew(a) - skew(b)) > 0 ? b : a;
  let frame = start;
  while (sizeOf(frame)[0] < size[0]) {
    frame = fuller({ ...frame, west: frame.west - 1 }, { ...frame, east: frame.east + 1 });
  }
  while (sizeOf(frame)[1] < size[1]) {
    frame = fuller({ ...frame, south: frame.south - 1 }, { ...frame, north: frame.north + 1 });
  }
  return frame;
}

/** A frame for each, all of one size. Moves that are near each other get the very same cells. */
export function framesFor(subjects: readonly Subject[], board: readonly Coords[]): Frame[] {
  const areNear = fitsIn(frameOf(subjects.flatMap(({ cell }) => around(cell))), LARGEST.usual);
  const frames = subjects.map((subject) => closeIn(areNear ? subjects : [subject]));
  const longest = (axis: 0 | 1) =>
    Math.max(SMALLEST[axis], ...frames.map((frame) => sizeOf(frame)[axis]));
  return frames.map((frame) => padded(frame, [longest(0), longest(1)], board));
}
