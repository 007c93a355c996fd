import {
  checkBoolean,
  checkColor,
  checkOptions,
  checkWidth,
  palette,
  svgDocument,
  tag,
} from "@games/internal";
import type { Game } from "../game/game";
import type { CarcassonneMap } from "../map/map";
import { type Highlights, sceneOf } from "./board-scene";
import { COORDINATES_MARGIN, drawCoordinates } from "./coordinates";
import { Definitions } from "./definitions";
import { drawBoard } from "./draw-board";
import { boxAround } from "./frame";
import { drawScoreBar, SCORE_BAR_WIDTH } from "./score-bar";

const MARGIN = 24;
const LONGEST_USUAL_SIDE = 4000;
const OPTIONS = [
  "width",
  "scores",
  "background",
  "legalCells",
  "lastMove",
  "feature",
  "preview",
  "deadCells",
  "fitCounts",
  "fieldOwners",
  "coordinates",
] as const;

/** How `renderGame` draws. */
export interface RenderGameOptions extends Highlights {
  /** In pixels. By default a tile takes 100, or fewer if a side would pass 4,000. */
  readonly width?: number | undefined;
  /** Whether a game has its players and scores below it; true by default. */
  readonly scores?: boolean | undefined;
  /** Whether x and y are written along the edges. */
  readonly coordinates?: boolean | undefined;
  /** A colour, or `none`. */
  readonly background?: string | undefined;
}

/**
 * The SVG of a game or a map. `cellBox`, `cellAt` and `spotPoints` say where things are in it.
 *
 * @param board A game, drawn with its figures and scores, or a map of tiles alone.
 * @param options The width in pixels, and what to mark on the board.
 */
export function renderGame(board: Game | CarcassonneMap, options: RenderGameOptions = {}): string {
  checkOptions(options, "options", OPTIONS);
  const { scores = true, coordinates = false, background = palette.paper } = options;
  const scene = sceneOf(board, options);
  const { map, openings, dead, fitCounts, feature, description } = scene;
  const scored = checkBoolean(scores, "scores") ? scene.game : undefined;

  const counted = fitCounts.map(({ cell }) => cell);
  const cells = map.getAllCoords().concat(openings, dead, counted, feature);
  const tight = boxAround(
    cells,
    checkBoolean(coordinates, "coordinates") ? COORDINATES_MARGIN : MARGIN,
  );
  const extra = scored ? Math.max(0, SCORE_BAR_WIDTH - tight.width) : 0;
  const area = { ...tight, x: tight.x - extra / 2, width: tight.width + extra };
  const bar = scored && drawScoreBar(scored, area);
  const box = { ...area, height: area.height + (bar?.height ?? 0) };
  const usualScale = Math.min(1, LONGEST_USUAL_SIDE / Math.max(box.width, box.height));
  const { width = Math.ceil(box.width * usualScale) } = options;
  const definitions = new Definitions();
  const drawn = drawBoard(scene, definitions);
  return svgDocument(
    {
      width: options.width === undefined ? width : checkWidth(width),
      height: Math.max(1, Math.round((width * box.height) / box.width)),
      viewBox: [box.x, box.y, box.width, box.height],
      title: scene.game ? "Carcassonne game" : "Carcassonne map",
      description,
    },
    tag("rect", { ...box, fill: checkColor(background, "background") }),
    coordinates ? drawCoordinates(boxAround(cells, 0)) : "",
    definitions + drawn,
    bar?.markup ?? "",
  );
}
