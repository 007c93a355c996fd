import { BAR, OFF, opposite, PLAYERS, pairFor } from "../rules/board";
import type { PerPlayer, Player, PositionInput } from "../types";
import { type Box, boxAround, cubeSlotBox, placeBox, rightHandSpot } from "./layout";
import { notesOf } from "./notes";
import { createScene, type RenderOptions } from "./scene";
import { range } from "./shapes";
import { seatOf } from "./view";

/** A part of a picture that can be clicked. Its box is in fractions of the picture's sides. */
export type ClickArea = (
  | { readonly type: "point" /** Its number for each player. */; readonly point: PerPlayer<number> }
  | { readonly type: "bar" | "tray" | "dice"; readonly player: Player }
  | { readonly type: "cube" }
) & { readonly x: number; readonly y: number; readonly width: number; readonly height: number };

/**
 * Where the points, bars, trays, dice and cube are in the picture that `renderPosition` draws from
 * the same arguments. The boxes do not overlap, so a page can lay a button over each.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param options The same as the picture was drawn with.
 */
export function clickAreas(position: PositionInput, options: RenderOptions = {}): ClickArea[] {
  const scene = createScene(position, options);
  const { layout, view } = scene;
  const height = layout.height + notesOf(scene).height;
  const area = <const Target>(target: Target, box: Box) => ({
    ...target,
    x: box.x / layout.width,
    y: box.y / height,
    width: box.width / layout.width,
    height: box.height / height,
  });
  const areas: ClickArea[] = range(24).map((index) => {
    const point = pairFor("bottom", index + 1, opposite(index + 1));
    return area({ type: "point", point }, placeBox(layout, seatOf(view, "bottom"), point.bottom));
  });
  for (const player of PLAYERS) {
    const seat = seatOf(view, player);
    const diceBox = boxAround(rightHandSpot(layout, seat), 6 * layout.cell, 60);
    if (!view.hidden.bar) areas.push(area({ type: "bar", player }, placeBox(layout, seat, BAR)));
    if (layout.hasTrays) areas.push(area({ type: "tray", player }, placeBox(layout, seat, OFF)));
    if (!view.hidden.dice) areas.push(area({ type: "dice", player }, diceBox));
  }
  if (layout.hasCubeSlot) areas.push(area({ type: "cube" }, cubeSlotBox(layout)));
  return areas;
}
