import { type Box, cellBox, type Game, type Highlights, renderGame } from "@games/carcassonne";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Picture, viewBoxOf } from "../../ui/picture";
import { useMedia } from "../../ui/use-media";
import { type Camera, closeUp, fitted, revealing, zoomed } from "./camera";
import { useGestures, ZOOM_STEP } from "./use-gestures";

const TILE = cellBox(0, 0).width;
const MARGIN = TILE / 10;
const MARGIN_FOR_COORDINATES = TILE / 2;
// In pixels. On a smaller tile the dots would cover one another, and the panel's buttons serve alone.
const SMALLEST_TILE_WITH_DOTS = 50;

/** The style that lays an element over a box of the board. */
export function placed({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** The tiles and the ring of cells around them, so that the view holds still during a turn. */
function extentOf(game: Game, margin: number): Box {
  const boxes = game
    .toMap()
    .findMapBorder()
    .map(([x, y]) => cellBox(x, y));
  const [xs, ys] = [boxes.map((box) => box.x), boxes.map((box) => box.y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const span = (starts: number[], first: number) => Math.max(...starts) + TILE + margin - first;
  return { x, y, width: span(xs, x), height: span(ys, y) };
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const view = element.current!;
    const measure = () => setSize({ width: view.clientWidth, height: view.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(view);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, size };
}

interface Props {
  readonly game: Game;
  readonly highlights: Highlights & { readonly coordinates?: boolean };
  /** Whether the preview is a tile that is being placed, and not one that is only shown. */
  readonly isPlacing?: boolean;
  /** Buttons over the board, in its units. */
  readonly children?: ComponentChildren;
}

export function Board({ game, highlights, isPlacing, children }: Props) {
  const { element, size } = useSize();
  // Until the user moves the view, it keeps the whole board in sight.
  const [chosen, setChosen] = useState<Camera>();
  const margin = highlights.coordinates ? MARGIN_FOR_COORDINATES : MARGIN;
  const whole = fitted(
    useMemo(() => extentOf(game, margin), [game, margin]),
    size,
  );
  // A tile that is being placed is seen close up, unless the user has asked for the whole board.
  const preview = isPlacing ? highlights.preview : undefined;
  const cell = preview && `${game.moves.length} ${preview.x} ${preview.y}`;
  const [fittedAt, setFittedAt] = useState<string>();
  const pointer = useMedia("(pointer: coarse)") ? "finger" : "mouse";
  const automatic =
    preview && cell !== fittedAt ? closeUp(whole, cellBox(preview.x, preview.y), pointer) : whole;
  const move = (change: (camera: Camera) => Camera) => setChosen((old) => change(old ?? automatic));
  const gestures = useGestures(move);

  const last = game.moves.findLast((made) => "x" in made);
  const [x, y] = highlights.feature?.cells[0] ?? [
    (highlights.preview ?? last)?.x ?? 0,
    (highlights.preview ?? last)?.y ?? 0,
  ];
  useLayoutEffect(() => setChosen((old) => old && revealing(old, cellBox(x, y), size)), [x, y]);

  useLayoutEffect(
    () =>
      setChosen((old) =>
        old && preview ? closeUp(old, cellBox(preview.x, preview.y), pointer) : old,
      ),
    [cell],
  );

  function fit() {
    setChosen(undefined);
    setFittedAt(cell);
  }

  const svg = useMemo(
    () => renderGame(game, { ...highlights, scores: false, background: "none" }),
    [game, JSON.stringify(highlights)],
  );
  const camera = chosen ?? automatic;
  const transform = `scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`;
  return (
    <div class="table-top">
      <div
        ref={element}
        class="view"
        role="application"
        aria-label="Board. The arrow keys pan, and plus and minus zoom."
        tabIndex={0}
        {...gestures}
      >
        <div
          class={camera.scale * TILE < SMALLEST_TILE_WITH_DOTS ? "world far" : "world"}
          style={{ transform, "--scale": camera.scale }}
        >
          <div style={placed(viewBoxOf(svg))}>
            <Picture svg={svg} />
          </div>
          {children}
        </div>
      </div>
      <div class="zoom">
        <Button label="Zoom in" onClick={() => move((old) => zoomed(old, ZOOM_STEP))}>
          +
        </Button>
        <Button label="Zoom out" onClick={() => move((old) => zoomed(old, 1 / ZOOM_STEP))}>
          −
        </Button>
        <Button disabled={camera === whole} onClick={fit}>
          Fit
        </Button>
      </div>
    </div>
  );
}
