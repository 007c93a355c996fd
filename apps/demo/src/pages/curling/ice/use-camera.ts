// Which part of the ice is in view. Places on the ice are in metres from the pin, with y up, and
// places in the room are in pixels from its top left.
import { houseGeometry, type Point } from "@games/curling";
import { useState } from "preact/hooks";

/** The picture always reaches the hog line, and the camera shows a part of it. */
export const WHOLE = { front: -6.9, caption: "" };

const { width, height, pinX, pinY, pixelsPerMeter } = houseGeometry([], WHOLE);

/** The edges of that picture. */
export const EDGES = {
  side: pinX / pixelsPerMeter,
  top: pinY / pixelsPerMeter,
  bottom: (pinY - height) / pixelsPerMeter,
  width: width / pixelsPerMeter,
  height: height / pixelsPerMeter,
};

// In pixels a metre: a centimetre is then wide enough to see.
const CLOSEST = 600;
const HOME = { zoom: 1, x: 0, y: EDGES.top };

export const within = (value: number, min: number, max: number) =>
  min > max ? (min + max) / 2 : Math.min(Math.max(value, min), max);

/** At a zoom of 1, the ice from the back line to `front` just fits the room. */
export function useCamera(room: { width: number; height: number }, front: number) {
  const [view, setView] = useState(HOME);
  const scaleFor = (bottom: number) =>
    Math.min(room.width / EDGES.width, room.height / (EDGES.top - bottom));
  const fit = scaleFor(front);
  const [least, most] = [scaleFor(EDGES.bottom) / fit, Math.max(1, CLOSEST / fit)];
  const zoom = within(view.zoom, least, most);
  const scale = fit * zoom;
  const middle = { x: room.width / 2, y: room.height / 2 };
  const centre = {
    x: within(view.x, middle.x / scale - EDGES.side, EDGES.side - middle.x / scale),
    y: within(view.y, EDGES.bottom + middle.y / scale, EDGES.top - middle.y / scale),
  };

  /** Zooms, and brings a place on the ice to one in the room. */
  function hold(place: Point, pixel: Point, wanted: number) {
    const next = within(wanted, least, most);
    setView({
      zoom: next,
      x: place.x - (pixel.x - middle.x) / (fit * next),
      y: place.y + (pixel.y - middle.y) / (fit * next),
    });
  }

  return {
    zoom,
    scale,
    hold,
    toIce: ({ x, y }: Point) => ({
      x: centre.x + (x - middle.x) / scale,
      y: centre.y - (y - middle.y) / scale,
    }),
    toRoom: ({ x, y }: Point) => ({
      x: middle.x + (x - centre.x) * scale,
      y: middle.y - (y - centre.y) * scale,
    }),
    lookAt: (place: Point) => hold(place, middle, zoom),
    zoomIn:
      zoom < most ? (place: Point) => hold(place, middle, zoom < 1 ? 1 : zoom * 3) : undefined,
    zoomOut: zoom > least ? () => setView({ ...HOME, zoom: zoom > 1 ? 1 : least }) : undefined,
  };
}

export type Camera = ReturnType<typeof useCamera>;
