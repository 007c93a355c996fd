import {
  checkArray,
  checkColor,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  cleanText,
  fitText,
  InputError,
  tag,
  textWidth,
} from "@games/internal";
import { placeName } from "../position/notation";
import { BAR, OFF, opponentOf, opposite, PLAYERS, tally } from "../rules/board";
import type { Player } from "../types";
import type { Arrows } from "./arrows";
import { stackHeight } from "./grid";
import { boxAround, placeBox, placeSpot } from "./layout";
import { centeredText } from "./pieces";
import type { Mark, Scene } from "./scene";
import { seatOf } from "./view";

const MOST_MARKS = 200;
const LABEL_SIZE = 20;
const WIDEST_LABEL = 280;
const KEYS = { point: ["point"], label: ["point", "text"], arrow: ["from", "to"] } as const;

type CheckedMark = Mark & { readonly player: Player; readonly color: string };

function checkMark(scene: Scene, mark: Mark, field: string): CheckedMark {
  const type = checkOneOf(checkObject(mark, field).type, `${field}.type`, [
    "point",
    "label",
    "arrow",
  ]);
  const values: Record<string, unknown> = { ...mark };
  checkOptions(values, field, ["type", "player", "color", ...KEYS[type]]);
  for (const key of KEYS[type]) {
    if (key === "text") checkString(values[key], `${field}.text`);
    else checkInteger(values[key], `${field}.${key}`, { min: OFF, max: BAR });
  }
  if (mark.type === "arrow" && mark.from === mark.to) {
    throw new InputError("bad-mark", `${field} is an arrow from a point to itself`, { field });
  }
  const { player = scene.start.turn, color = scene.theme.mark } = mark;
  return {
    ...mark,
    player: checkOneOf(player, `${field}.player`, PLAYERS),
    color: checkColor(color, `${field}.color`),
  };
}

export function checkMarks(scene: Scene, marks: readonly Mark[]): CheckedMark[] {
  if (checkArray(marks, "marks").length > MOST_MARKS) {
    const reason = `there are ${marks.length} marks; expected at most ${MOST_MARKS}`;
    throw new InputError("too-large", reason, { field: "marks" });
  }
  return Array.from(marks, (mark, index) => checkMark(scene, mark, `marks[${index}]`));
}

/** How many checkers, of either side, stand at a player's place. */
function heightAt({ position: { checkers } }: Scene, player: Player, place: number): number {
  if (place === OFF) return tally(checkers[player]).off;
  const opposing = place === BAR ? 0 : checkers[opponentOf(player)][opposite(place)];
  return checkers[player][place] ?? opposing ?? 0;
}

/** The first free spot at a place or, with `onChecker`, its top checker. */
function spotAt(scene: Scene, player: Player, place: number, onChecker = false) {
  const level = Math.max(heightAt(scene, player, place) - Number(onChecker), 0);
  return placeSpot(scene.layout, seatOf(scene.view, player), place, level);
}

/** Highlights go under the checkers. */
export function drawHighlight({ layout, view }: Scene, mark: CheckedMark): string {
  if (mark.type !== "point" || (mark.point === OFF && !layout.hasTrays)) return "";
  const box = placeBox(layout, seatOf(view, mark.player), mark.point);
  const paint = { fill: mark.color, "fill-opacity": 0.4, stroke: mark.color, "stroke-width": 3 };
  return tag("rect", { ...box, rx: 8, ...paint });
}

function drawLabel(scene: Scene, mark: CheckedMark & { type: "label" }): string {
  const { layout, theme } = scene;
  const text = fitText(cleanText(mark.text).trim(), 1.1 * LABEL_SIZE, WIDEST_LABEL);
  const width = Math.max(34, Math.ceil(textWidth(text, 1.1 * LABEL_SIZE)) + 16);
  const spot = spotAt(scene, mark.player, mark.point);
  // On a full stack the label goes beyond the top checker, which may carry a count.
  const isFull =
    mark.point !== OFF && heightAt(scene, mark.player, mark.point) >= stackHeight(mark.point);
  const outward = mark.point === BAR ? -1 : 1;
  const y = spot.y + (isFull ? outward * Math.sign(layout.center.y - spot.y) * 40 : 0);
  const middle = { x: Math.min(Math.max(spot.x, width / 2 + 4), layout.width - width / 2 - 4), y };
  const paint = { fill: theme.light, stroke: mark.color, "stroke-width": 3 };
  const font = { "font-size": LABEL_SIZE, "font-weight": "bold", "text-anchor": "middle" };
  return (
    tag("rect", { ...boxAround(middle, width, 34), rx: 17, ...paint }) +
    tag("g", { fill: theme.dark, ...font }, centeredText(text, middle, LABEL_SIZE))
  );
}

/** Labels and arrows go over everything. */
export function drawOverlay(scene: Scene, mark: CheckedMark, arrows: Arrows): string {
  if (mark.type !== "arrow") return mark.type === "label" ? drawLabel(scene, mark) : "";
  const from = spotAt(scene, mark.player, mark.from, true);
  const to = spotAt(scene, mark.player, mark.to);
  return arrows.draw([[{ from, to, startGap: 0, endGap: 0 }]], mark.color, scene.theme.dark);
}

export function describeMark(mark: CheckedMark): string {
  const place = (point: number) => `${mark.player}'s ${placeName(point)}`;
  if (mark.type === "arrow")
    return ` An arrow goes from ${place(mark.from)} to ${placeName(mark.to)}.`;
  if (mark.type === "point") return ` A highlight is on ${place(mark.point)}.`;
  return ` A label on ${place(mark.point)} reads: ${mark.text}.`;
}
