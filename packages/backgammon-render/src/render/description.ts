// What a screen reader says of a picture. It tells no more than the picture shows.
import { BAR, CHECKERS_A_SIDE, countPips, OFF } from "../board";
import type { Player } from "../types";
import { cubeText, nameOf, offeredBy, rollText, stakesOf, statusOf } from "../wording";
import type { Scene } from "./scene";
import { showsScore } from "./view";

const stackPhrases: string[] = [];

function stackPhrase(point: number, count: number): string {
  const key = point * 16 + count;
  stackPhrases[key] ??= [count, point === BAR ? "on the bar" : `on ${point}`].join(" ");
  return stackPhrases[key];
}

function describeSide({ position, view }: Scene, player: Player): string {
  const { hidden } = view;
  const checkers = position.checkers[player];
  let stacks = "";
  let off = CHECKERS_A_SIDE;
  for (let point = BAR; point > OFF; point--) {
    const count = checkers[point];
    if (!count) continue;
    off -= count;
    if (point !== BAR || !hidden.bar) stacks += (stacks && ", ") + stackPhrase(point, count);
  }
  return (
    `${nameOf(player, view.names)} (${player === view.light ? "light" : "dark"}) has ${stacks || "none in play"}` +
    (off > 0 && !hidden.trays ? `, ${off} off` : "") +
    (hidden.pips ? "" : `; pips ${countPips(checkers)}`) +
    (showsScore(position, view) ? `; score ${position.score[player]}. ` : ". ")
  );
}

export function titleOf({ position, view }: Scene): string {
  if (view.caption) return view.caption;
  if (view.hidden.turn) return "Backgammon position";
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
