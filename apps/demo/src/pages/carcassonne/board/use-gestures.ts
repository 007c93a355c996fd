import { useRef } from "preact/hooks";
import { type Camera, panned, zoomed } from "./camera";

// A finger never taps quite still.
const DRAG_PIXELS = 6;
const KEY_PAN_PIXELS = 60;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
export const ZOOM_STEP = 1.35;

const KEYS: Readonly<Record<string, (camera: Camera) => Camera>> = {
  ArrowLeft: (camera) => panned(camera, KEY_PAN_PIXELS, 0),
  ArrowRight: (camera) => panned(camera, -KEY_PAN_PIXELS, 0),
  ArrowUp: (camera) => panned(camera, 0, KEY_PAN_PIXELS),
  ArrowDown: (camera) => panned(camera, 0, -KEY_PAN_PIXELS),
  "+": (camera) => zoomed(camera, ZOOM_STEP),
  "=": (camera) => zoomed(camera, ZOOM_STEP),
  "-": (camera) => zoomed(camera, 1 / ZOOM_STEP),
};

/**
 * The handlers for drag, pinch, wheel and keys. A tap still reaches the button under it. The camera
 * aims at the middle of what lies below the `top` pixels.
 */
export function useGestures(move: (change: (camera: Camera) => Camera) => void, top: number) {
  const pointers = useRef(new Map<number, { x: number; y: number }>()).current;
  const lift = (event: PointerEvent) => pointers.delete(event.pointerId);

  function fromMiddle(event: MouseEvent) {
    const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - x - width / 2, y: event.clientY - y - (height + top) / 2 };
  }

  function onPointerMove(event: PointerEvent) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = fromMiddle(event);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const view = event.currentTarget as Element;
    if (!view.hasPointerCapture(event.pointerId) && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    view.setPointerCapture(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (!other) return move((camera) => panned(camera, dx, dy));
    const gap = (point: typeof to) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    move((camera) => zoomed(camera, gap(to) / gap(from), other));
  }

  return {
    onPointerDown: (event: PointerEvent) =>
      event.button === 0 && pointers.set(event.pointerId, fromMiddle(event)),
    onPointerMove,
    // Or Chromium takes a flick for a fling, whatever `touch-action` says, and drops the next tap.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const about = fromMiddle(event);
      move((camera) => zoomed(camera, Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), about));
    },
    onKeyDown(event: KeyboardEvent) {
      const change = KEYS[event.key];
      if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      move(change);
    },
  };
}
