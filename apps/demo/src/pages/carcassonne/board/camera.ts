import type { Box } from "@games/carcassonne";

/** The board's point at the middle of the view, and the pixels that one of its units takes. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const SMALLEST_SCALE = 0.1;
const LARGEST_SCALE = 4;
const LARGEST_FITTED_SCALE = 1.2;

export function fitted(board: Box, view: Size): Camera {
  const scale = Math.min(
    view.width / board.width,
    view.height / board.height,
    LARGEST_FITTED_SCALE,
  );
  return { x: board.x + board.width / 2, y: board.y + board.height / 2, scale };
}

/** After the board is dragged by so many pixels. */
export function panned({ x, y, scale }: Camera, dx: number, dy: number): Camera {
  return { x: x - dx / scale, y: y - dy / scale, scale };
}

/** Zooms about a point, in pixels from the middle of the view, which stays where it is. */
export function zoomed(camera: Camera, factor: number, about = { x: 0, y: 0 }): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, SMALLEST_SCALE), LARGEST_SCALE);
  return panned({ ...panned(camera, -about.x, -about.y), scale }, about.x, about.y);
}

export function padded({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Has `place` say where the middle goes along each axis, given half of what the view spans. */
function shifted(
  { x, y, scale }: Camera,
  box: Box,
  view: Size,
  place: (middle: number, start: number, end: number, reach: number) => number,
): Camera {
  return {
    x: place(x, box.x, box.x + box.width, view.width / 2 / scale),
    y: place(y, box.y, box.y + box.height, view.height / 2 / scale),
    scale,
  };
}

/** The value within these bounds, or halfway between them if they cross. */
const between = (value: number, low: number, high: number) =>
  low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);

/** The camera, moved as little as will bring a box into view. */
export function revealing(camera: Camera, box: Box, view: Size): Camera {
  return shifted(camera, box, view, (at, start, end, reach) =>
    between(at, end - reach, start + reach),
  );
}

/** The camera, moved as little as will waste no room beyond the board's edges. */
export function confined(camera: Camera, board: Box, view: Size): Camera {
  return shifted(camera, board, view, (at, start, end, reach) =>
    between(at, start + reach, end - reach),
  );
}

/** At least this close, if the box then fits. Its middle holds still, as a finger may be on it. */
export function closeUp(camera: Camera, box: Box, view: Size, leastScale: number): Camera {
  const middle = fitted(box, view);
  const fitting = Math.min(view.width / box.width, view.height / box.height);
  const scale = Math.min(Math.max(camera.scale, leastScale), fitting);
  const about = {
    x: (middle.x - camera.x) * camera.scale,
    y: (middle.y - camera.y) * camera.scale,
  };
  return revealing(zoomed(camera, scale / camera.scale, about), box, view);
}
