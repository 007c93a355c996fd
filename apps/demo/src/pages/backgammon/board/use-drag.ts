import { useRef, useState } from "preact/hooks";

const LEAST_DRAG_PIXELS = 6;

/** In fractions of the element's sides. */
export interface At {
  readonly x: number;
  readonly y: number;
}

export function placeIn(element: Element, { clientX, clientY }: MouseEvent): At {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}

const placeOf = (event: PointerEvent) => placeIn(event.currentTarget as Element, event);

/** Drags what `pickUp` finds under a pointer. A press that does not move stays a tap. */
export function useDrag<Thing>(
  pickUp: (at: At) => Thing | undefined,
  onDrop: (thing: Thing, at: At) => void,
) {
  const press = useRef<{ thing: Thing; start: PointerEvent; hasMoved: boolean }>(undefined);
  const [drag, setDrag] = useState<At & { thing: Thing }>();
  const own = ({ pointerId, buttons, type }: PointerEvent) =>
    press.current?.start.pointerId === pointerId && (buttons > 0 || type === "pointerup")
      ? press.current
      : undefined;

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      const thing = event.button === 0 ? pickUp(placeOf(event)) : undefined;
      press.current = thing && { thing, start: event, hasMoved: false };
    },
    onPointerMove(event: PointerEvent) {
      const held = own(event);
      if (!held) return;
      const { clientX, clientY } = held.start;
      held.hasMoved ||=
        Math.hypot(event.clientX - clientX, event.clientY - clientY) > LEAST_DRAG_PIXELS;
      if (!held.hasMoved) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setDrag({ thing: held.thing, ...placeOf(event) });
    },
    onPointerUp(event: PointerEvent) {
      const held = own(event);
      setDrag(undefined);
      if (held?.hasMoved) onDrop(held.thing, placeOf(event));
    },
    // Chromium would take a quick drag for a fling, and the next tap for the end of that.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    onPointerCancel: () => setDrag(undefined),
    // A browser sends a click after a short drag too.
    onClickCapture(event: MouseEvent) {
      if (event.detail > 0 && press.current?.hasMoved) event.stopPropagation();
    },
  };
  return { drag, handlers };
}
