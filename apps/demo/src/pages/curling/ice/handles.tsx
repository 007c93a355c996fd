import type { Point } from "@games/curling";
import { useRef } from "preact/hooks";
import { type Camera, EDGES, WHOLE, within } from "./use-camera";

/** Something on the ice that can be dragged, or moved by the arrow keys. */
export interface Handle extends Point {
  readonly label: string;
  readonly class?: string | undefined;
  /** The moves of one drag, or of one held key, share a `run`. */
  onMove(to: Point, run: object): void;
  /** Without this, a tap on it is a tap on the ice. */
  onSelect?(): void;
  onRemove?(): void;
}

// In metres.
const DIAMETER = 0.38;
const BORDER = 0.3;

export const STEPS = {
  Left: { x: -1, y: 0 },
  Up: { x: 0, y: 1 },
  Down: { x: 0, y: -1 },
  Right: { x: 1, y: 0 },
} as const;

export function stepped({ x, y }: Point, step: Point, metres: number): Point {
  return { x: x + step.x * metres, y: y + step.y * metres };
}

/** The nearest place at which a stone is wholly in the picture, to a millimetre. */
export function onIce({ x, y }: Point): Point {
  return {
    x: Number(within(x, BORDER - EDGES.side, EDGES.side - BORDER).toFixed(3)),
    y: Number(within(y, WHOLE.front + BORDER, EDGES.top - BORDER).toFixed(3)),
  };
}

/** What marks each handle, and takes the keyboard for it. The ice takes the pointer. */
export function Handles({ handles, camera }: { handles: readonly Handle[]; camera: Camera }) {
  const keyPress = useRef({});

  function onKey(event: KeyboardEvent, handle: Handle) {
    const step = STEPS[event.key.replace("Arrow", "") as keyof typeof STEPS];
    if (step) {
      if (!event.repeat) keyPress.current = {};
      handle.onMove(stepped(handle, step, event.shiftKey ? 0.1 : 0.01), keyPress.current);
    } else if (event.key === "Delete" || event.key === "Backspace") handle.onRemove?.();
    else return;
    event.preventDefault();
  }

  function onFocus(handle: Handle) {
    handle.onSelect?.();
    if (camera.zoom > 1) camera.lookAt(handle);
  }

  return (
    <div role="application" aria-label="Ice">
      {handles.map((handle, index) => {
        const { x, y } = camera.toRoom(handle);
        return (
          <button
            key={index}
            type="button"
            class={`handle ${handle.class ?? ""}`}
            aria-label={`${handle.label} at ${handle.x.toFixed(2)}, ${handle.y.toFixed(2)} metres`}
            style={{ left: `${x}px`, top: `${y}px`, width: `${DIAMETER * camera.scale}px` }}
            onFocus={() => onFocus(handle)}
            onKeyDown={(event) => onKey(event, handle)}
          />
        );
      })}
    </div>
  );
}
