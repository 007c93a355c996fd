import {
  type HouseOptions,
  houseGeometry,
  type Point,
  renderHouse,
  type Stones,
} from "@games/curling";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Picture } from "../../ui/picture";

// In metres: the house alone, with its near guards, and up to the hog line.
const FRONTS = [-2.4, -3.6, -5, -6.9];
const EDGE = 0.25;
const HANDLE_RADIUS = 0.19;
const KEY_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The shortest stretch of ice that shows every point. */
export function frontFor(points: readonly Point[], isWhole: boolean): number {
  const front = FRONTS.find((y) => points.every((point) => point.y >= y + EDGE - 0.001));
  return (!isWhole && front) || FRONTS.at(-1)!;
}

/** Something on the ice that can be dragged, or moved by the arrow keys. */
export interface Handle extends Point {
  readonly label: string;
  readonly class?: string | undefined;
  /** The moves of one drag, or of one held key, share a `run`. */
  onMove(to: Point, run: object): void;
  onSelect?(): void;
  onRemove?(): void;
}

interface Props {
  readonly stones: Stones;
  readonly options: HouseOptions & { front: number };
  readonly handles: readonly Handle[];
  onTap(at: Point): void;
  /** SVG to draw over the ice, in metres from the pin. */
  readonly children?: ComponentChildren;
}

export function Ice({ stones, options: given, handles, onTap, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  // The ice must not change its size under a dragged stone.
  const drag = useRef<{ front: number; from: Point; start: Point } | undefined>(undefined);
  const keyPress = useRef({});
  const options = { ...given, front: drag.current?.front ?? given.front, caption: "" };
  const { width, height, pinX, pinY, pixelsPerMeter: scale } = houseGeometry(stones, options);

  function pointAt(event: MouseEvent): Point {
    const box = frame.current!.getBoundingClientRect();
    const zoom = width / box.width;
    return {
      x: ((event.clientX - box.x) * zoom - pinX) / scale,
      y: (pinY - (event.clientY - box.y) * zoom) / scale,
    };
  }

  function onIce({ x, y }: Point): Point {
    const within = (value: number, min: number, max: number) =>
      Number(Math.min(Math.max(value, min), max).toFixed(3));
    const side = pinX / scale - 1.2 * EDGE;
    return {
      x: within(x, -side, side),
      y: within(y, options.front + EDGE, pinY / scale - 1.2 * EDGE),
    };
  }

  function follow(event: PointerEvent, handle: Handle) {
    if (!drag.current) return;
    const { from, start } = drag.current;
    const { x, y } = pointAt(event);
    handle.onMove(onIce({ x: start.x + x - from.x, y: start.y + y - from.y }), drag.current);
  }

  function onKey(event: KeyboardEvent, handle: Handle) {
    const step = KEY_STEPS[event.key];
    const metres = event.shiftKey ? 0.1 : 0.01;
    if (step) {
      if (!event.repeat) keyPress.current = {};
      const to = onIce({ x: handle.x + step.x * metres, y: handle.y + step.y * metres });
      handle.onMove(to, keyPress.current);
    } else if (event.key === "Delete" || event.key === "Backspace") handle.onRemove?.();
    else return;
    event.preventDefault();
  }

  const release = () => {
    drag.current = undefined;
  };
  return (
    <div ref={frame} class="layered ice" style={{ "--aspect": width / height }}>
      <Picture svg={renderHouse(stones, options)} class="framed" />
      <svg
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
        onClick={(event) => onTap(onIce(pointAt(event)))}
      >
        <g transform={`translate(${pinX} ${pinY}) scale(${scale} ${-scale})`}>{children}</g>
      </svg>
      {handles.map((handle, index) => (
        <button
          key={index}
          type="button"
          class={`handle ${handle.class ?? ""}`}
          aria-label={`${handle.label} at ${handle.x.toFixed(2)}, ${handle.y.toFixed(2)} metres`}
          style={{
            left: `${((pinX + handle.x * scale) / width) * 100}%`,
            top: `${((pinY - handle.y * scale) / height) * 100}%`,
            width: `${((2 * HANDLE_RADIUS * scale) / width) * 100}%`,
          }}
          onFocus={handle.onSelect}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            drag.current = {
              front: options.front,
              from: pointAt(event),
              start: handle,
            };
            handle.onSelect?.();
          }}
          onPointerMove={(event) => follow(event, handle)}
          onLostPointerCapture={release}
          onKeyDown={(event) => onKey(event, handle)}
        />
      ))}
    </div>
  );
}
