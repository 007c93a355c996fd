// One move on a part of the board, with what is at stake in full colour.
import { contentId, palette, tag, textTag } from "@games/internal";
import type { Game } from "../../game/game";
import type { GapAtStake, Stakes } from "../../review/explain";
import type { BoardSpot, Coords, Feature, TileMove } from "../../types";
import { type BoardScene, sceneOf } from "../board-scene";
import { formatPoint, type Point, TILE } from "../curves";
import type { Definitions } from "../definitions";
import { drawBoard, drawPlacedFigure, pointOf } from "../draw-board";
import { boxAround, cellBox } from "../frame";
import { drawOutline } from "../highlights";
import { cornersOf, type Frame, isIn, type Subject } from "./framing";
import { boldAt, inkAt } from "./page";
import { drawTrace, drawVeil } from "./spotlight";

/** One of the two moves that a picture compares. */
export interface Choice {
  readonly letter: string;
  readonly move: TileMove;
  readonly stakes: Stakes;
}

/** A choice, with the board that it leaves. */
export interface CloseUp extends Choice, Subject {
  readonly scene: BoardScene;
  /** The features that its reason is about. */
  readonly own: readonly Feature[];
  /** What is in full colour; and the same where the other move is in sight, with that one's features. */
  readonly lit: readonly Feature[];
  readonly litInPair: readonly Feature[];
}

const cellOf = ({ x, y }: { x: number; y: number }): Coords => [x, y];
const isAt = (a: { x: number; y: number }, b: typeof a) => a.x === b.x && a.y === b.y;
const holds = ({ spots }: Feature, spot: BoardSpot) =>
  spots.some((each) => isAt(each, spot) && each.spot === spot.spot);

export function closeUpOf(before: Game, choice: Choice, other: Choice): CloseUp {
  const { move, stakes } = choice;
  const after = before.clone();
  after.play(move);
  const { features } = after;
  const among = (spots: readonly BoardSpot[]) =>
    features.filter((feature) => spots.some((spot) => holds(feature, spot)));
  const own = among(stakes.spots);
  const others = among(other.stakes.spots.filter((spot) => !isAt(spot, other.move)));
  // A field is worth what its cities are.
  const withCities = (some: readonly Feature[]) => [
    ...new Set([...some, ...some.flatMap(({ cities = [] }) => cities.map((at) => features[at]!))]),
  ];
  const scene = sceneOf(before, { preview: move });
  return {
    ...choice,
    scene,
    own,
    lit: withCities(own),
    litInPair: withCities([...own, ...others]),
    cell: cellOf(move),
    gaps: stakes.gaps.map(cellOf),
    figures: scene.figures.filter((figure) => own.some((each) => holds(each, figure))).map(cellOf),
    tiles: own.flatMap(({ cells }) => cells),
  };
}

/** The letter by which a move is known throughout a picture. */
export function drawLetter(letter: string, [x, y]: Point, radius: number, isFaint = false): string {
  const [fill, ink] = isFaint ? [palette.paper, palette.muted] : [palette.ink, "#fff"];
  const label = {
    x,
    y: y + 0.46 * radius,
    "text-anchor": "middle",
    ...boldAt(1.3 * radius),
    fill: ink,
  };
  const disc = { cx: x, cy: y, r: radius, fill, stroke: ink, "stroke-width": radius / 8 };
  return tag("circle", disc) + textTag(letter, label);
}

function drawGap({ x, y, tiles, that }: GapAtStake): string {
  const box = cellBox(x, y);
  const square = { x: 10, y: 10, width: TILE - 20, height: TILE - 20, rx: 10 };
  const pen = {
    fill: "#fff",
    stroke: palette.orange,
    "stroke-width": 3.5,
    "stroke-dasharray": "9 6",
  };
  const middle = { x: TILE / 2, "text-anchor": "middle" };
  return tag(
    "g",
    { transform: `translate(${formatPoint([box.x, box.y])})` },
    tag("rect", { ...square, ...pen }),
    textTag(String(tiles), { ...middle, y: 53, ...boldAt(34) }),
    textTag(`can ${that === "complete" ? "close" : that}`, { ...middle, y: 74, ...inkAt(16) }),
  );
}

/** The new tile in a frame with its letter, and a ring round the figure that goes on it. */
function drawMove({ letter, move, cell, scene }: CloseUp): string {
  const { x, y } = cellBox(...cell);
  const point = move.spot && pointOf(scene.map, { ...move, spot: move.spot });
  const ring = {
    r: 21,
    fill: "#fff",
    "fill-opacity": 0.75,
    stroke: palette.ink,
    "stroke-width": 2,
  };
  const isCornerTaken = point && Math.hypot(point.x - x, point.y - y) < TILE / 2;
  return (
    drawOutline([cell], palette.ink) +
    (point ? tag("circle", { cx: point.x, cy: point.y, ...ring }) : "") +
    drawLetter(letter, [isCornerTaken ? x + TILE : x, y], 15)
  );
}

/** In the units of the board. It adds to `definitions`. */
export function drawCloseUp(
  view: CloseUp,
  other: Choice,
  frame: Frame,
  definitions: Definitions,
): string {
  const { scene, stakes } = view;
  const isShown = (place: { x: number; y: number }) => isIn(frame, cellOf(place));
  const cropped = (feature: Feature) => ({ ...feature, spots: feature.spots.filter(isShown) });
  const { map } = scene;
  const cells = map.getAllCoords().filter((cell) => isIn(frame, cell));
  const lit = (isShown(other.move) ? view.litInPair : view.lit).map(cropped);
  const figures = scene.figures.filter(isShown);
  const spots = lit.flatMap((feature) => feature.spots);
  // The veil's edge would cut through a figure on a tile that is partly dimmed.
  const bright = figures.filter((figure) =>
    [view.move, ...spots].some((each) => isAt(each, figure)),
  );
  const board = {
    ...scene,
    preview: undefined,
    figures: figures.filter((figure) => !bright.includes(figure)),
    fields: lit.filter(({ type, owners }) => type === "field" && owners.length > 0),
  };
  const traces = view.own.map((feature) => {
    // The meeples of a completed feature have gone home, but are still shown.
    const players = scene.figures
      .filter((figure) => holds(feature, figure))
      .map(({ player }) => player);
    return drawTrace(
      map,
      cropped(feature),
      feature.complete ? [...new Set(players)] : feature.owners,
    );
  });
  const gaps = stakes.gaps.filter(
    (gap, at) => isShown(gap) && stakes.gaps.findIndex((each) => isAt(each, gap)) === at,
  );
  const rival = cellBox(other.move.x, other.move.y);
  const isRivalShown =
    isShown(other.move) && ![view.move, ...gaps].some((each) => isAt(each, other.move));
  const edge = tag("rect", { ...boxAround(cornersOf(frame), 4) });
  const id = contentId(edge);
  return [
    drawBoard(board, definitions, cells),
    drawVeil(
      map,
      cells.filter(([x, y]) => !isAt({ x, y }, view.move)),
      spots,
    ),
    tag("clipPath", { id }, edge),
    tag("g", { "clip-path": `url(#${id})` }, ...traces),
    ...gaps.map(drawGap),
    isRivalShown
      ? drawLetter(other.letter, [rival.x + TILE / 2, rival.y + TILE / 2], 15, true)
      : "",
    drawMove(view),
    ...bright.map((figure) => drawPlacedFigure(map, figure)),
  ].join("");
}
