// A tap, a drag and a pinch on the ice. One element takes them all, so nothing on it can swallow one.
import type { Point } from "@games/curling";
import { useRef } from "preact/hooks";
import type { Handle } from "./handles";
import type { Camera } from "./use-camera";

// In pixels: how far a tap may slip, and how near a finger must come to what it drags.
const SLIP = 6;
const REACH = 18;
// In metres: a little more than a stone's radius.
const LEAST_REACH = 0.2;
const WHEEL_PIXELS_TO_DOUBLE = 300;

interface Gesture {
  readonly pixel: Point;
  readonly place: Point;
  readonly zoom: number;
  /** How far apart two fingers began. */
  readonly spread: number;
  /** Which handle is held, and where it was. */
  readonly held: (Point & { readonly index: number }) | undefined;
  isTap: boolean;
}

const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function pixelOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { x, y } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

export function useGestures(
  camera: Camera,
  handles: readonly Handle[],
  onTap: (at: Point) => void,
) {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Gesture | undefined>(undefined);

  function touch() {
    const [first, second = first] = [...fingers.values()] as [Point, Point?];
    const pixel = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { pixel, spread: between(first, second) };
  }

  function handleAt(place: Point) {
    const [nearest] = handles
      .map(({ x, y }, index) => ({ x, y, index }))
      .sort((a, b) => between(a, place) - between(b, place));
    const reach = Math.max(LEAST_REACH, REACH / camera.scale);
    return nearest && between(nearest, place) <= reach ? nearest : undefined;
  }

  function begin(isTap: boolean) {
    const { pixel, spread } = touch();
    const place = camera.toIce(pixel);
    const held = isTap ? handleAt(place) : undefined;
    gesture.current = { pixel, place, spread, held, isTap, zoom: camera.zoom };
    if (held) handles[held.index]!.onSelect?.();
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    begin(fingers.size === 1);
  }

  function onPointerMove(event: PointerEvent) {
    const from = gesture.current;
    if (!from || !fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, pixelOf(event));
    const { pixel, spread } = touch();
    from.isTap &&= between(pixel, from.pixel) < SLIP;
    if (from.isTap) return;
    const { held, place, zoom } = from;
    if (!held) return camera.hold(place, pixel, from.spread ? (zoom * spread) / from.spread : zoom);
    const { x, y } = camera.toIce(pixel);
    handles[held.index]?.onMove({ x: held.x + x - place.x, y: held.y + y - place.y }, from);
  }

  function lift(event: PointerEvent) {
    const from = gesture.current;
    if (!from || !fingers.delete(event.pointerId)) return;
    gesture.current = undefined;
    if (fingers.size > 0) return begin(false);
    const isPicking = from.held && handles[from.held.index]?.onSelect;
    if (from.isTap && event.type === "pointerup" && !isPicking) onTap(from.place);
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixel = pixelOf(event);
    const factor = 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE);
    camera.hold(camera.toIce(pixel), pixel, camera.zoom * factor);
  }

  // Or Chromium takes a flick for a fling, whatever `touch-action` says, and drops the next tap.
  const onTouchMove = (event: TouchEvent) => event.preventDefault();

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel,
    onTouchMove,
  };
}
