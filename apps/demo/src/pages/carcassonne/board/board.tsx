import { type Box, type Coords, type Game, type Highlights, renderGame } from "@games/carcassonne";
import { type ComponentChildren, createContext } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Icon } from "../../../ui/icon";
import { Picture, viewBoxOf } from "../../../ui/picture";
import { useRoom } from "../../../ui/stage";
import { padded, zoomed } from "./camera";
import { boxAround, type Subject, TILE, useCamera } from "./use-camera";
import { useGestures, ZOOM_STEP } from "./use-gestures";

// In pixels. On a smaller tile the dots would cover one another, and the figures' buttons serve alone.
const SMALLEST_TILE_WITH_DOTS = 50;
// The notes and buttons lie over the top of the board, so the camera aims below them.
const TOP_ROW_PIXELS = 36;

/** The pixels that a unit of the board takes, for marks that keep their size on the screen. */
export const BoardScale = createContext(1);

/** The style that lays an element over a box of the board. */
export function placed({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** The cell of the last tile that was placed, or of the start tile. */
export function lastCell({ moves }: Game): Coords {
  const last = moves.findLast((move) => "x" in move);
  return [last?.x ?? 0, last?.y ?? 0];
}

/** While there is play, the ring of cells around the tiles counts too, so that the view holds still. */
function extentOf(game: Game): Box {
  const map = game.toMap();
  return boxAround(game.isOver ? map.getAllCoords() : map.findMapBorder());
}

interface Props {
  readonly game: Game;
  readonly highlights: Highlights & { readonly coordinates?: boolean };
  readonly subject: Subject;
  /** What is said in the top corner. */
  readonly notes: ComponentChildren;
  /** What lies over the bottom corner. */
  readonly inset?: ComponentChildren;
  /** Buttons and marks over the board, in its units. */
  readonly children?: ComponentChildren;
}

export function Board({ game, highlights, subject, notes, inset, children }: Props) {
  const { ref, width, height } = useRoom();
  const extent = useMemo(() => extentOf(game), [game]);
  const { camera, isFitted, isHandHeld, move, fit } = useCamera(
    padded(extent, highlights.coordinates || game.isOver ? TILE / 2 : TILE / 10),
    { width, height: Math.max(1, height - TOP_ROW_PIXELS) },
    subject,
  );
  const gestures = useGestures(move, TOP_ROW_PIXELS);
  const svg = useMemo(
    () => renderGame(game, { ...highlights, scores: false, background: "none" }),
    [game, JSON.stringify(highlights)],
  );
  const { x, y, scale } = camera;
  const isFar = scale * TILE < SMALLEST_TILE_WITH_DOTS;
  return (
    <div ref={ref} class="filling table-top">
      <div
        class="view"
        role="application"
        aria-label="Board. The arrow keys pan, and plus and minus zoom."
        tabIndex={0}
        {...gestures}
      >
        {width > 1 && (
          <div
            class={`world${isFar ? " far" : ""}${isHandHeld ? "" : " eased"}`}
            style={{
              marginTop: `${TOP_ROW_PIXELS / 2}px`,
              transform: `scale(${scale}) translate(${-x}px, ${-y}px)`,
              "--scale": scale,
            }}
          >
            <div style={placed(viewBoxOf(svg))}>
              <Picture svg={svg} />
            </div>
            <BoardScale.Provider value={scale}>{children}</BoardScale.Provider>
          </div>
        )}
      </div>
      {inset}
      <div class="top-row">
        <div class="notes">{notes}</div>
        <Button label="Zoom out" onClick={() => move((old) => zoomed(old, 1 / ZOOM_STEP))}>
          <Icon name="minus" />
        </Button>
        <Button label="Zoom in" onClick={() => move((old) => zoomed(old, ZOOM_STEP))}>
          <Icon name="plus" />
        </Button>
        <Button label="Fit the whole board" pressed={isFitted} onClick={fit}>
          <Icon name="fit" />
        </Button>
      </div>
    </div>
  );
}
