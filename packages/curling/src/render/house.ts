import { checkNumber, contentId, palette, svgDocument, tag } from "@games/internal";
import { isWithinLines } from "../rules/lines";
import { HALF_WIDTH, MIDDLE_OF_SHEET } from "../sheet";
import type { Stones } from "../types";
import { drawBroom } from "./broom";
import { captionHeight, drawCaption } from "./caption";
import { band, drawCenterLine, drawHogLine, drawHouse } from "./ice";
import { drawPaths } from "./paths";
import { describeScene, type IceOptions, makeScene, type Scene } from "./scene";
import { drawCircles, drawStones } from "./stones";
import { CM, COLORS, type Projection } from "./style";

/** Options of `renderHouse`. Its `width` is 520 by default, and a `caption` of "" leaves it out. */
export interface HouseOptions extends IceOptions {
  /** The y at the bottom edge: −6.9 takes in the hog line. By default it suits the stones. */
  readonly front?: number | undefined;
}

/** Where the ice lies in a picture, in pixels from its top left. y on the ice grows upward. */
export interface HouseGeometry {
  readonly width: number;
  readonly height: number;
  readonly pinX: number;
  readonly pinY: number;
  readonly pixelsPerMeter: number;
}

// In metres.
const BACK = 2.3;
// A few fixed depths, so that pictures side by side tend to match.
const FRONTS = [-2.3, -4, -5.4, -6.9];
const ROOM_IN_FRONT = 0.3;
// In the picture's centimetres.
const MARGIN = 12.5;
const FONT_SIZE = 15;
const CALL_FONT_SIZE = 13.5;

const project: Projection = ({ x, y }) => [x * CM, -y * CM];

function fittingFront({ measurement, paths }: Scene): number {
  const struck = paths.map(({ points }) => points[0]!).filter(({ y }) => y > MIDDLE_OF_SHEET);
  const lying = [...measurement.ranked, ...struck].filter(({ x, y }) => isWithinLines(x, y));
  const least = lying.reduce((front, { y }) => Math.min(front, y - ROOM_IN_FRONT), 0);
  // A shot needs room to be seen coming.
  const fronts = FRONTS.slice(paths.length > 0 ? 1 : 0);
  return fronts.find((front) => front <= least) ?? Math.max(least, MIDDLE_OF_SHEET);
}

function layOut(stones: Stones, options: HouseOptions) {
  const scene = makeScene(stones, options, 520, ["front"]);
  const { front = fittingFront(scene) } = options;
  checkNumber(front, "front", { min: MIDDLE_OF_SHEET, max: -2 });
  const width = 2 * (HALF_WIDTH * CM + MARGIN);
  const words =
    captionHeight(scene.caption, FONT_SIZE, 2) + captionHeight(scene.callText, CALL_FONT_SIZE, 2);
  const height = (BACK - front) * CM + 2 * MARGIN + words;
  const viewBox = [-width / 2, -BACK * CM - MARGIN, width, height] as const;
  return { scene, front, viewBox, scale: scene.width / width };
}

/**
 * The geometry of the picture that `renderHouse` draws from the same arguments, for a click or a
 * drag: a pixel (px, py) is at x = (px − pinX) / pixelsPerMeter, y = (pinY − py) / pixelsPerMeter.
 *
 * @param stones The stones that `renderHouse` was given.
 * @param options The options that `renderHouse` was given.
 */
export function houseGeometry(stones: Stones, options: HouseOptions = {}): HouseGeometry {
  const { scene, viewBox, scale } = layOut(stones, options);
  const [left, top, , height] = viewBox;
  return {
    width: scene.width,
    height: height * scale,
    pinX: -left * scale,
    pinY: -top * scale,
    pixelsPerMeter: CM * scale,
  };
}

/**
 * The house and its guards as SVG, from above with the thrower below, and the counting stones ringed.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options The width and caption, and what to add: numbers, paths, circles or a broom.
 */
export function renderHouse(stones: Stones, options: HouseOptions = {}): string {
  const { scene, front, viewBox, scale } = layOut(stones, options);
  const [x, y, width, height] = viewBox;
  const ice = (fill: string, stroke = {}) =>
    band({ x: -HALF_WIDTH, y: front }, { x: HALF_WIDTH, y: BACK }, project, fill, stroke);
  const clip = contentId(ice("#000"));
  const captionBox = {
    x: 0,
    top: -front * CM + MARGIN / 2,
    room: width - 2 * MARGIN,
    fontSize: FONT_SIZE,
    lines: 2,
  } as const;
  return svgDocument(
    {
      width: scene.width,
      height: height * scale,
      viewBox,
      title: "Curling house",
      description: describeScene(scene),
    },
    tag("rect", { x, y, width, height, fill: palette.paper }),
    tag("clipPath", { id: clip }, ice("#000")),
    ice(COLORS.ice),
    tag(
      "g",
      { "clip-path": `url(#${clip})` },
      drawHouse(project),
      drawCenterLine(front, BACK, project),
      drawHogLine(project),
      drawCircles(scene, project),
      drawPaths(scene, project, 1.7),
      drawStones(scene, project),
      drawBroom(scene.broom, project, 1.7),
    ),
    ice("none", { stroke: palette.ink, "stroke-width": 1.3 }),
    drawCaption(scene.caption, captionBox),
    drawCaption(scene.callText, {
      ...captionBox,
      top: captionBox.top + captionHeight(scene.caption, FONT_SIZE, 2),
      fontSize: CALL_FONT_SIZE,
      color: palette.green,
    }),
  );
}
