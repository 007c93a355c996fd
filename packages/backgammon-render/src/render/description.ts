// What a screen reader says of a picture. It tells no more than the picture shows.

import {
  cubeText,
  isOver,
  nameOf,
  offeredBy,
  rollText,
  stakesOf,
  statusOf,
} from "../position/wording";
import { BAR } from "../rules/board";
import type { Player } from "../types";
import { remember, SHARED_OWNER } from "./remember";
import type { Scene } from "./scene";
import { scoreText, showsScore } from "./view";

/** A join, unlike a template, gives flat text. */
const stackPhrase = /* @__PURE__ */ remember([26, 16], (_: object, point: number, count: number) =>
  [",", count, "on", point === BAR ? "the bar" : point].join(" "),
);

function describeSide({ position, tallies, view }: Scene, player: Player): string {
  const { hidden } = view;
  const { points, pips, off } = tallies[player];
  const checkers = position.checkers[player];
  let words =
    nameOf(player, view.names) + (player === view.light ? ": light checkers" : ": dark checkers");
  for (const point of points) {
    if (point !== BAR || !hidden.bar) words += stackPhrase(SHARED_OWNER, point, checkers[point]!);
  }
  if (off > 0 && !hidden.trays) words += `, ${off} off`;
  if (!hidden.pips) words += `; pips ${pips}`;
  return showsScore(position, view)
    ? `${words}; ${scoreText(position, view, player)}. `
    : `${words}. `;
}

export function titleOf({ position, view }: Scene): string {
  if (view.caption) return view.caption;
  if (view.hidden.turn) return "Backgammon position";
  if (isOver(position)) return "Backgammon position: the game is over";
  const player = offeredBy(position) ?? position.turn;
  const status = statusOf(position, player, !view.hidden.dice);
  return `Backgammon position: ${nameOf(player, view.names)} ${status}`;
}

export function describeScene(scene: Scene): string {
  const { position, view } = scene;
  const { hidden } = view;
  const stakes = stakesOf(position, !hidden.length, !hidden.crawford);
  return (
    describeSide(scene, "bottom") +
    describeSide(scene, "top") +
    (position.dice && !hidden.dice ? `Dice ${rollText(position.dice)}. ` : "") +
    (hidden.cube ? "" : `${cubeText(position, view.names)}. `) +
    (stakes && `${stakes}. `) +
    "Each side counts its own points."
  );
}
