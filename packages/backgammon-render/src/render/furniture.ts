// The board and what stands on it, painted. Colours are checked, so they need no escaping.
import { tag } from "@games/internal";
import { BAR, opponentOf } from "../board";
import type { Dice, Player } from "../types";
import { offeredBy, stakeOffered } from "../wording";
import { type Spot, stackHeight } from "./grid";
import {
  boxAround,
  cubeSlotBox,
  cubeSpot,
  DIE_SIZE,
  dieSpot,
  LINE_HEIGHT,
  rightHandSpot,
  trayBox,
} from "./layout";
import * as pieces from "./pieces";
import { rememberPainted } from "./remember";
import { paintOf, type Scene } from "./scene";
import { fields, pointNumbers, triangles } from "./shapes";
import { seatOf } from "./view";

const NUMBER_SIZE = 20;
/** The background overhangs, so that a height rounded to whole pixels leaves no bare edge. */
const OVERHANG = 30;
/** By the number of digits on the cube. */
const CUBE_FONT_SIZES = [0, 30, 27, 22, 17, 14, 12];

function figures(fill: string, fontSize: number, texts: string): string {
  if (!texts) return "";
  return `<g fill="${fill}" font-size="${fontSize}" font-weight="bold" text-anchor="middle">${texts}</g>`;
}

function paintBoard({ layout, theme, view }: Scene): string {
  const rounded = (box: object, rx: number) => tag("rect", { ...box, rx });
  const slots = layout.hasTrays ? [trayBox(layout, "near"), trayBox(layout, "far")] : [];
  if (layout.hasCubeSlot) slots.push(cubeSlotBox(layout));
  const size = {
    width: layout.width + 2 * OVERHANG,
    height: layout.height + LINE_HEIGHT + 2 * OVERHANG,
  };
  const numbers = pointNumbers(layout, seatOf(view, view.numbers), NUMBER_SIZE);
  return (
    tag("rect", { x: -OVERHANG, y: -OVERHANG, ...size, fill: theme.background }) +
    tag(
      "g",
      { stroke: theme.outline, "stroke-width": 1.5, "stroke-linejoin": "round" },
      tag("g", { fill: theme.frame }, rounded(layout.frame, 10)),
      tag("g", { fill: theme.tray }, ...slots.map((slot) => rounded(slot, 4))),
      tag("g", { fill: theme.field }, fields(layout)),
      tag("g", { fill: theme.oddPoint }, triangles(layout, 1)),
      tag("g", { fill: theme.evenPoint }, triangles(layout, 2)),
    ) +
    (view.hidden.numbers ? "" : tag("g", { fill: theme.numbers }, numbers))
  );
}

export const drawBoard = /* @__PURE__ */ rememberPainted(
  ({ view }) => (view.hidden.numbers ? 0 : view.numbers === view.near ? 1 : 2),
  paintBoard,
);

const openCheckers = /* @__PURE__ */ rememberPainted(
  ({ view }, player: Player) => Number(player === view.light),
  (scene, player) => {
    const { fill, edge } = paintOf(scene, player);
    return `<g fill="${fill}" stroke="${edge}" stroke-width="1.5">`;
  },
);

export function drawCheckers(scene: Scene, player: Player): string {
  const { layout, view } = scene;
  const checkers = scene.position.checkers[player];
  const seat = seatOf(view, player);
  let discs = "";
  let rings = "";
  let counts = "";
  const { points, off } = scene.tallies[player];
  for (const point of points) {
    const count = checkers[point]!;
    if (point === BAR && view.hidden.bar) continue;
    const isTall = count > stackHeight(point);
    if (isTall && view.hidden.counts) {
      discs += pieces.squeezedDiscs(layout, seat, point, count);
      continue;
    }
    discs += pieces.discs(layout, seat, point, count);
    rings += pieces.rings(layout, seat, point, count);
    if (isTall) counts += pieces.stackCount(layout, seat, point, count);
  }
  const inTray = layout.hasTrays ? off : 0;
  const trayCount = inTray && !view.hidden.counts ? pieces.trayCount(layout, seat, inTray) : "";
  return (
    openCheckers(scene, player) +
    `${discs}${pieces.slabs(layout, seat, inTray)}<g fill="none" stroke-opacity=".35">${rings}</g></g>` +
    figures(paintOf(scene, player).ink, pieces.COUNT_SIZE, counts) +
    figures(scene.theme.numbers, pieces.TRAY_COUNT_SIZE, trayCount)
  );
}

function paintDice(scene: Scene, dice: Dice): string {
  const { turn } = scene.position;
  const spots = dice.map((_, index) => dieSpot(scene.layout, seatOf(scene.view, turn), index));
  const { fill, edge, ink } = paintOf(scene, turn);
  return (
    tag("g", { fill, stroke: edge, "stroke-width": 1.5 }, ...spots.map(pieces.dieBody)) +
    tag("g", { fill: ink }, ...spots.map((spot, index) => pieces.dieFace(spot, dice[index]!)))
  );
}

const rolledDice = /* @__PURE__ */ rememberPainted(
  ({ position: { turn }, view }, dice: Dice) =>
    dice[0] * 32 + dice[1] * 4 + (turn === view.near ? 2 : 0) + (turn === view.light ? 1 : 0),
  paintDice,
);

export function drawDice(scene: Scene): string {
  const { dice } = scene.position;
  return dice && !scene.view.hidden.dice ? rolledDice(scene, dice) : "";
}

/** An offered cube lies in the right-hand half of the player who has to answer. */
function findCube({ position, layout, view }: Scene): Spot {
  const offerer = offeredBy(position);
  if (offerer) return rightHandSpot(layout, seatOf(view, opponentOf(offerer)));
  const { owner } = position.cube;
  return cubeSpot(layout, owner && seatOf(view, owner));
}

function paintCube(scene: Scene, face: number): string {
  const { light, lightEdge, dark } = scene.theme;
  const spot = findCube(scene);
  const fontSize = CUBE_FONT_SIZES[String(face).length]!;
  const paint = { fill: light, stroke: lightEdge, "stroke-width": 1.5 };
  return (
    tag("rect", { ...boxAround(spot, DIE_SIZE), rx: 6, ...paint }) +
    figures(dark, fontSize, pieces.centeredText(String(face), spot, fontSize))
  );
}

const cubeShowing = /* @__PURE__ */ rememberPainted((scene, face: number) => {
  const { x, y } = findCube(scene);
  return (Math.clz32(face) * 1024 + x) * 1024 + y;
}, paintCube);

/** As on a real board, the cube starts with 64 up, and is put away for the Crawford game. */
export function drawCube(scene: Scene): string {
  const { position, view } = scene;
  const stake = stakeOffered(position);
  const isUnturned = stake === 1 && position.cube.owner === null;
  if (view.hidden.cube || (isUnturned && position.crawford && !view.hidden.crawford)) return "";
  return cubeShowing(scene, isUnturned ? 64 : stake);
}
