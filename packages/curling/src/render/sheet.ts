import { palette, svgDocument, tag } from "@games/internal";
import { BACK_BOARD, FAR_BACK_BOARD, HALF_WIDTH, MIDDLE_OF_SHEET } from "../sheet";
import type { Stones } from "../types";
import { drawBroom } from "./broom";
import { captionHeight, drawCaption } from "./caption";
import { band, drawCenterLine, drawHacks, drawHogLine, drawHouse, HACK_LINE } from "./ice";
import { drawPaths } from "./paths";
import { describeScene, type IceOptions, makeScene } from "./scene";
import { drawCircles, drawStones } from "./stones";
import { CM, COLORS, type Projection } from "./style";

// In the picture's centimetres.
const MARGIN = 40;
const FONT_SIZE = 44;
// In metres: a true line would be a third of a pixel wide.
const THINNEST_LINE = 0.025;

const project: Projection = ({ x, y }) => [y * CM, x * CM];
const projectFarEnd: Projection = ({ x, y }) => project({ x, y: 2 * MIDDLE_OF_SHEET - y });

/**
 * The whole sheet as SVG, with play from left to right. Its `width` is 1800 by default.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options The width and caption, and what to add: numbers, paths, circles or a broom.
 */
export function renderSheet(stones: Stones, options: IceOptions = {}): string {
  const scene = makeScene(stones, options, 1800);
  const [x, y] = [FAR_BACK_BOARD * CM - MARGIN, -HALF_WIDTH * CM - MARGIN];
  const width = (BACK_BOARD - FAR_BACK_BOARD) * CM + 2 * MARGIN;
  const captionRoom = captionHeight(scene.caption, FONT_SIZE, 1);
  const height = -2 * y + captionRoom + captionHeight(scene.callText, FONT_SIZE, 1);
  const edge = { stroke: palette.ink, "stroke-width": 3 };
  const captionBox = {
    x: x + width / 2,
    top: -y - MARGIN / 4,
    room: width - 2 * MARGIN,
    fontSize: FONT_SIZE,
    lines: 1,
  } as const;
  return svgDocument(
    {
      width: scene.width,
      height: (scene.width * height) / width,
      viewBox: [x, y, width, height],
      title: "Curling sheet",
      description: describeScene(scene),
    },
    tag("rect", { x, y, width, height, fill: palette.paper }),
    band(
      { x: -HALF_WIDTH, y: FAR_BACK_BOARD },
      { x: HALF_WIDTH, y: BACK_BOARD },
      project,
      COLORS.ice,
      edge,
    ),
    ...[project, projectFarEnd].flatMap((end) => [
      drawHouse(end, THINNEST_LINE),
      drawHogLine(end),
      drawHacks(end),
    ]),
    drawCenterLine(2 * MIDDLE_OF_SHEET - HACK_LINE, HACK_LINE, project, THINNEST_LINE),
    drawCircles(scene, project),
    drawPaths(scene, project, 3.5),
    drawStones(scene, project),
    drawBroom(scene.broom, project, 4.5),
    drawCaption(scene.caption, captionBox),
    drawCaption(scene.callText, {
      ...captionBox,
      top: captionBox.top + captionRoom,
      color: palette.green,
    }),
  );
}
