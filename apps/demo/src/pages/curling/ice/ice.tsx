import { type IceOptions, type Point, renderHouse, type Stones } from "@games/curling";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Icon } from "../../../ui/icon";
import { Picture } from "../../../ui/picture";
import { useRoom } from "../../../ui/stage";
import { type Handle, Handles, onIce } from "./handles";
import { EDGES, useCamera, WHOLE } from "./use-camera";
import { useGestures } from "./use-gestures";

// In metres: the house alone, with its near guards, and up to the hog line.
const FRONTS = [-2.2, -3.4, -5, EDGES.bottom];
const ROOM_IN_FRONT = 0.25;
const PIN = { x: 0, y: 0 };

/** The shortest stretch of ice that shows every point. */
export function frontFor(points: readonly (Point | null | undefined)[], isWhole = false): number {
  const shows = (front: number) => points.every((at) => !at || at.y >= front + ROOM_IN_FRONT);
  return (!isWhole && FRONTS.find(shows)) || EDGES.bottom;
}

interface Props {
  readonly stones: Stones;
  readonly look: IceOptions;
  /** How far towards the thrower it shows, until it is zoomed or dragged. */
  readonly front: number;
  readonly handles?: readonly Handle[];
  /** What Zoom in goes to. */
  readonly focus?: Point | undefined;
  onTap?(at: Point): void;
  /** What stands in the bottom left corner. */
  readonly corner?: ComponentChildren;
  /** SVG to draw over the ice, in metres from the pin. */
  readonly children?: ComponentChildren;
}

/** The ice as a stage's board, to be tapped, dragged and zoomed. */
export function Ice({ stones, look, front, handles = [], focus, onTap, corner, children }: Props) {
  const room = useRoom();
  // The ice must not change its size under a dragged stone.
  const [isTouched, setTouched] = useState(false);
  const shownFront = useRef(front);
  if (!isTouched) shownFront.current = front;
  const camera = useCamera(room, shownFront.current);
  const kept = handles.map(
    (handle): Handle => ({ ...handle, onMove: (to, run) => handle.onMove(onIce(to), run) }),
  );
  const gestures = useGestures(camera, kept, (at) => {
    if (Math.abs(at.x) <= EDGES.side) onTap?.(onIce(at));
  });
  const { x, y } = camera.toRoom({ x: -EDGES.side, y: EDGES.top });
  const [width, height] = [EDGES.width, EDGES.height].map((metres) => `${metres * camera.scale}px`);
  return (
    <div ref={room.ref} class="filling ice">
      <div
        class="ice-surface"
        {...gestures}
        onGotPointerCapture={() => setTouched(true)}
        onLostPointerCapture={() => setTouched(false)}
      >
        <div class="ice-picture" style={{ left: `${x}px`, top: `${y}px`, width, height }}>
          <Picture svg={renderHouse(stones, { labels: true, ...look, ...WHOLE })} />
          <svg
            viewBox={`${-EDGES.side} ${-EDGES.top} ${EDGES.width} ${EDGES.height}`}
            aria-hidden="true"
          >
            <g transform="scale(1 -1)">{children}</g>
          </svg>
        </div>
        <Handles handles={kept} camera={camera} />
      </div>
      {corner && <div class="ice-corner">{corner}</div>}
      <div class="ice-zoom">
        <Button
          label="Zoom in"
          disabled={!camera.zoomIn}
          onClick={() => camera.zoomIn?.(focus ?? PIN)}
        >
          <Icon name="plus" />
        </Button>
        <Button label="Zoom out" disabled={!camera.zoomOut} onClick={() => camera.zoomOut?.()}>
          <Icon name="minus" />
        </Button>
      </div>
    </div>
  );
}
