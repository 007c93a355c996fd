// The board and what stands on it, painted. Colours are checked, so they need no escaping.
import { BAR, CHECKERS_A_SIDE, opponentOf } from "../board";
import type { Player } from "../types";
import { offeredBy, stakeOffered } from "../wording";
import { type Spot, stackHeight } from "./grid";
import { cubeSpot, DIE_SIZE, rightHandSpot } from "./layout";
import * as pieces from "./pieces";
import { paintOf, type Scene } from "./scene";
import { DIGIT_MIDDLE } from "./shapes";
import { seatOf } from "./view";

/** By the number of digits on the cube. */
const CUBE_FONT_SIZES = [0, 30, 27, 22, 17, 14];

function figures(fill: string, fontSize: number, texts: string): string {
  if (!texts) return "";
  return `<g fill="${fill}" font-size="${fontSize}" font-weight="bold" text-anchor="middle">${texts}</g>`;
}

export function drawBoard({ layout, theme, view, height }: Scene): string {
  const numbers = view.hidden.numbers ? "" : pieces.numbers(layout, seatOf(view, view.numbers));
  // The background overhangs, so that a height rounded to whole pixels leaves no bare edge.
  return (
    `<rect x="-50" y="-50" width="${layout.width + 100}" height="${height + 100}" fill="${theme.background}"/>` +
    `<g stroke="${theme.outline}" stroke-width="1.5" stroke-linejoin="round">` +
    `<g fill="${theme.frame}">${pieces.frame(layout, "near")}</g>` +
    `<g fill="${theme.tray}">${pieces.slots(layout, "near")}</g>` +
    `<g fill="${theme.field}">${pieces.playingFields(layout, "near")}</g>` +
    `<g fill="${theme.oddPoint}">${pieces.points(layout, "near", 1)}</g>` +
    `<g fill="${theme.evenPoint}">${pieces.points(layout, "near", 2)}</g></g>` +
    `<g fill="${theme.numbers}">${numbers}</g>`
  );
}

export function drawCheckers(scene: Scene, player: Player): string {
  const { layout, view } = scene;
  const checkers = scene.position.checkers[player];
  const seat = seatOf(view, player);
  let [discs, rings, counts] = ["", "", ""];
  let off = CHECKERS_A_SIDE;
  for (let point = 1; point <= BAR; point++) {
    const count = checkers[point];
    if (!count) continue;
    off -= count;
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
  const { fill, edge, ink } = paintOf(scene, player);
  return (
    `<g fill="${fill}" stroke="${edge}" stroke-width="1.5">${discs}${pieces.slabs(layout, seat, inTray)}` +
    `<g fill="none" stroke-opacity=".35">${rings}</g></g>` +
    figures(ink, pieces.COUNT_SIZE, counts) +
    figures(scene.theme.numbers, pieces.TRAY_COUNT_SIZE, trayCount)
  );
}

export function drawDice(scene: Scene): string {
  const { layout, view } = scene;
  const { dice, turn } = scene.position;
  if (!dice || view.hidden.dice) return "";
  const seat = seatOf(view, turn);
  const { fill, edge, ink } = paintOf(scene, turn);
  const faces = pieces.dieFace(layout, seat, 0, dice[0]) + pieces.dieFace(layout, seat, 1, dice[1]);
  return (
    `<g fill="${fill}" stroke="${edge}" stroke-width="1.5">${pieces.dieBodies(layout, seat)}</g>` +
    `<g fill="${ink}">${faces}</g>`
  );
}

/** An offered cube lies in the right-hand half of the player who has to answer. */
export function findCube({ position, layout, view }: Scene): Spot {
  const offerer = offeredBy(position);
  if (offerer) return rightHandSpot(layout, seatOf(view, opponentOf(offerer)));
  const { owner } = position.cube;
  return cubeSpot(layout, owner && seatOf(view, owner));
}

export function drawCube(scene: Scene): string {
  const { position, theme, view } = scene;
  const stake = stakeOffered(position);
  const isUnturned = stake === 1 && position.cube.owner === null;
  // As on a real board, the cube starts with 64 up, and is put away for the Crawford game.
  if (view.hidden.cube || (isUnturned && position.crawford && !view.hidden.crawford)) return "";
  const face = isUnturned ? "64" : String(stake);
  const fontSize = CUBE_FONT_SIZES[face.length]!;
  const { x, y } = findCube(scene);
  const half = DIE_SIZE / 2;
  return (
    `<rect x="${x - half}" y="${y - half}" width="${DIE_SIZE}" height="${DIE_SIZE}" rx="6"` +
    ` fill="${theme.light}" stroke="${theme.lightEdge}" stroke-width="1.5"/>` +
    figures(
      theme.dark,
      fontSize,
      `<text x="${x}" y="${Math.round(y + DIGIT_MIDDLE * fontSize)}">${face}</text>`,
    )
  );
}
