// Draws the board, the checkers, the dice and the cube in their colours. Colours are checked, so they need no escaping.
import { tag } from "@games/internal";
import { offeredBy, stakeOffered } from "../position/wording";
import { BAR, opponentOf } from "../rules/board";
import type { Player } from "../types";
import {
  boxAround,
  cubeSlotBox,
  cubeSpot,
  DIE_SIZE,
  dieSpot,
  rightHandSpot,
  trayBox,
} from "./layout";
import * as pieces from "./pieces";
import { flatten, remember } from "./remember";
import type { Scene } from "./scene";
import { fields, pointNumbers, triangles } from "./shapes";
import { paintOf, type Style } from "./style";
import type { Theme } from "./themes";
import { seatOf } from "./view";

/** The background overhangs, so that a height rounded to whole pixels leaves no bare edge. */
const OVERHANG = 30;
/** By the number of digits on the cube. */
const CUBE_FONT_SIZES = [0, 30, 27, 22, 17, 14, 12];
/** A raccoon of the largest cube is 2^18. */
const CUBE_POWERS = 19;

function figures(fill: string, fontSize: number, texts: string): string {
  if (!texts) return "";
  return `<g fill="${fill}" font-size="${fontSize}" font-weight="bold" text-anchor="middle">${texts}</g>`;
}

export function drawBackground(theme: Theme, width: number, height: number): string {
  return `<rect x="-${OVERHANG}" y="-${OVERHANG}" width="${width + 2 * OVERHANG}" height="${height + 2 * OVERHANG}" fill="${theme.background}"/>`;
}

/** Of a picture with nothing under its board. */
export const boardBackground = /* @__PURE__ */ remember([], ({ layout, theme }: Style) =>
  flatten(drawBackground(theme, layout.width, layout.height)),
);

const emptyBoard = /* @__PURE__ */ remember(
  [2, 2],
  ({ layout, theme }: Style, hasNumbers: boolean, numbersAreNear: boolean) => {
    const rounded = (box: object, rx: number) => tag("rect", { ...box, rx });
    const slots = layout.hasTrays ? [trayBox(layout, "near"), trayBox(layout, "far")] : [];
    if (layout.hasCubeSlot) slots.push(cubeSlotBox(layout));
    const numbers = pointNumbers(layout, pieces.seatFor(numbersAreNear), layout.type.line);
    const board = tag(
      "g",
      { stroke: theme.outline, "stroke-width": 1.5, "stroke-linejoin": "round" },
      tag("g", { fill: theme.frame }, rounded(layout.frame, 10)),
      tag("g", { fill: theme.tray }, ...slots.map((slot) => rounded(slot, 4))),
      tag("g", { fill: theme.field }, fields(layout)),
      tag("g", { fill: theme.oddPoint }, triangles(layout, 1)),
      tag("g", { fill: theme.evenPoint }, triangles(layout, 2)),
    );
    return flatten(board + (hasNumbers ? tag("g", { fill: theme.numbers }, numbers) : ""));
  },
);

export function drawBoard({ style, view }: Scene): string {
  return emptyBoard(style, !view.hidden.numbers, view.numbers === view.near);
}

const checkersGroup = /* @__PURE__ */ remember([2], ({ theme }: Style, isLight: boolean) => {
  const { fill, edge } = paintOf(theme, isLight);
  return flatten(`<g fill="${fill}" stroke="${edge}" stroke-width="1.5">`);
});

export function drawCheckers(scene: Scene, player: Player): string {
  const { layout, view, theme } = scene;
  const checkers = scene.position.checkers[player];
  const isNear = player === view.near;
  const { points, off } = scene.tallies[player];
  let discs = "";
  let rings = "";
  let counts = "";
  for (const point of points) {
    if (point === BAR && view.hidden.bar) continue;
    const stack = pieces.stackOn(layout, isNear, point, checkers[point]!);
    if (stack.count && view.hidden.counts) {
      discs += pieces.squeezedDiscs(layout, seatOf(view, player), point, checkers[point]!);
    } else {
      discs += stack.discs;
      rings += stack.rings;
      counts += stack.count;
    }
  }
  const tray = layout.hasTrays && off > 0 ? pieces.trayWith(layout, isNear, off) : undefined;
  const isLight = player === view.light;
  return (
    `${checkersGroup(scene.style, isLight)}${discs}${tray?.slabs ?? ""}` +
    `<g fill="none" stroke-opacity=".35">${rings}</g></g>` +
    figures(paintOf(theme, isLight).ink, layout.type.stackCount, counts) +
    (tray && !view.hidden.counts ? figures(theme.numbers, layout.type.trayCount, tray.count) : "")
  );
}

const rolledDice = /* @__PURE__ */ remember(
  [7, 7, 2, 2],
  ({ layout, theme }: Style, first: number, second: number, isNear: boolean, isLight: boolean) => {
    const spots = [0, 1].map((index) => dieSpot(layout, pieces.seatFor(isNear), index));
    const faces = pieces.dieFace(spots[0]!, first) + pieces.dieFace(spots[1]!, second);
    const { fill, edge, ink } = paintOf(theme, isLight);
    return flatten(
      tag("g", { fill, stroke: edge, "stroke-width": 1.5 }, ...spots.map(pieces.dieBody)) +
        tag("g", { fill: ink }, faces),
    );
  },
);

export function drawDice({ position: { dice, turn }, view, style }: Scene): string {
  if (!dice || view.hidden.dice) return "";
  return rolledDice(style, dice[0], dice[1], turn === view.near, turn === view.light);
}

/** An owned cube lies at its owner's end of the slot. An offered one lies in the right-hand half of the player who must answer. */
const cubeShowing = /* @__PURE__ */ remember(
  [CUBE_POWERS, 2, 2, 2],
  (
    { layout, theme }: Style,
    power: number,
    isCentred: boolean,
    isOffered: boolean,
    isNear: boolean,
  ) => {
    const seat = pieces.seatFor(isNear);
    const spot = isOffered
      ? rightHandSpot(layout, seat)
      : cubeSpot(layout, isCentred ? null : seat);
    const face = String(2 ** power);
    const fontSize = Math.min(
      CUBE_FONT_SIZES[face.length]! * layout.type.growth,
      76 / face.length,
      40,
    );
    const paint = { fill: theme.light, stroke: theme.lightEdge, "stroke-width": 1.5 };
    return flatten(
      tag("rect", { ...boxAround(spot, DIE_SIZE), rx: 6, ...paint }) +
        figures(theme.dark, Math.floor(fontSize), pieces.centeredText(face, spot, fontSize)),
    );
  },
);

/** As on a real board, the cube is put away for the Crawford game. */
export function drawCube({ position, view, style }: Scene): string {
  const stake = stakeOffered(position);
  const isUnturned = stake === 1 && position.cube.owner === null;
  if (view.hidden.cube || (isUnturned && position.crawford && !view.hidden.crawford)) return "";
  const offerer = offeredBy(position);
  const holder = offerer ? opponentOf(offerer) : position.cube.owner;
  const power = Math.log2(isUnturned ? view.unturnedCube : stake);
  return cubeShowing(style, power, holder === null, offerer !== null, holder === view.near);
}
