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
// In pixels.
const SMALLEST_USABLE_TILE = { mouse: 50, finger: 110 };
const CLOSE_UP_TILE = 120;

export function fitted(board: Box, view: Size): Camera {
  const scale = Math.min(
    view.width / board.width,
    view.height / board.height,
    LARGEST_FITTED_SCALE,
  );
  return { x: board.x + board.width / 2, y: board.y + board.height / 2, scale };
}

/** The camera, or a closer one on a tile that would be too small to pick a spot on. */
export function closeUp(camera: Camera, tile: Box, pointer: "mouse" | "finger"): Camera {
  if (tile.width * camera.scale >= SMALLEST_USABLE_TILE[pointer]) return camera;
  const scale = CLOSE_UP_TILE / tile.width;
  return { x: tile.x + tile.width / 2, y: tile.y + tile.height / 2, scale };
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

/** The camera, moved as little as will bring a box into view. */
export function revealing(camera: Camera, box: Box, view: Size): Camera {
  const within = (middle: number, start: number, length: number, pixels: number) => {
    const reach = pixels / 2 / camera.scale;
    return Math.min(Math.max(middle, start + length - reach), start + reach);
  };
  return {
    x: within(camera.x, box.x, box.width, view.width),
    y: within(camera.y, box.y, box.height, view.height),
    scale: camera.scale,
  };
}
