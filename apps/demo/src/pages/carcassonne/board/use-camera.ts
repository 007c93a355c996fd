import { type Box, type Coords, cellBox } from "@games/carcassonne";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Camera, closeUp, confined, fitted, padded, revealing, type Size } from "./camera";

export const TILE = cellBox(0, 0).width;
// Smaller than this, a tile is too small for a finger.
const LEAST_TILE_PIXELS = 46;

/** What the board is to keep in sight. With no cells, that is all of it. */
export interface Subject {
  readonly cells: readonly Coords[];
  /** The pixels that a tile should have, for as long as this is the subject. */
  readonly closeUp?: number | undefined;
  /** Puts a close-up in the middle. Otherwise it stays where it is, as a finger may be on it. */
  readonly isCentered?: boolean;
}

export function boxAround(cells: readonly Coords[]): Box {
  const boxes = cells.map(([x, y]) => cellBox(x, y));
  const [xs, ys] = [boxes.map((box) => box.x), boxes.map((box) => box.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + TILE - x, height: Math.max(...ys) + TILE - y };
}

/** It follows the play at a size for a finger, until the user pans, zooms or asks for the whole. */
export function useCamera(board: Box, view: Size, subject: Subject) {
  const [chosen, setChosen] = useState<Camera | "whole">();
  // What the user does during a close-up ends with it.
  const [near, setNear] = useState<{ key: string; camera: Camera }>();
  const key = JSON.stringify(subject);
  const box = subject.cells.length > 0 ? boxAround(subject.cells) : undefined;
  const whole = fitted(board, view);

  const followed = useRef(whole);
  const scale = Math.max(whole.scale, LEAST_TILE_PIXELS / TILE);
  followed.current = box
    ? confined(
        revealing({ ...followed.current, scale }, padded(box, 1.5 * TILE), view),
        board,
        view,
      )
    : whole;
  useLayoutEffect(() => {
    setNear(undefined);
    if (!box) setChosen(undefined);
    else if (!subject.closeUp) {
      setChosen((old) => (typeof old === "object" ? revealing(old, box, view) : old));
    }
  }, [key]);

  const resting = chosen === "whole" ? whole : (chosen ?? followed.current);
  const from = box && subject.isCentered ? { ...fitted(box, view), scale: resting.scale } : resting;
  const close =
    box && subject.closeUp && closeUp(from, padded(box, TILE / 2), view, subject.closeUp / TILE);
  const adjusted = near?.key === key ? near.camera : undefined;
  const isFitted = chosen === "whole" && !close;
  return {
    camera: adjusted ?? (close || resting),
    isFitted,
    /** A camera in the user's hands must not lag behind them. */
    isHandHeld: close ? adjusted !== undefined : typeof chosen === "object",
    move(change: (camera: Camera) => Camera) {
      if (close) setNear((old) => ({ key, camera: change(old?.key === key ? old.camera : close) }));
      else setChosen((old) => change(typeof old === "object" ? old : resting));
    },
    fit: () =>
      close ? setNear({ key, camera: whole }) : setChosen(isFitted ? undefined : "whole"),
  };
}
