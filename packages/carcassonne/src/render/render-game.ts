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
import type { PlacedFigure } from "../types";
import { type BoardScene, type Highlights, sceneOf } from "./board-scene";
import { playerColors } from "./colors";
import { Definitions } from "./definitions";
import { drawFigure } from "./draw-figure";
import { drawBuildings, drawGround } from "./draw-tile";
import { boxAround, cellBox, spotPoints } from "./frame";
import { drawOpening, drawOutline } from "./highlights";
import { drawScoreBar, SCORE_BAR_WIDTH } from "./score-bar";
import { planOf } from "./tile-plan";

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
] as const;

/** How `renderGame` draws. */
export interface RenderGameOptions extends Highlights {
  /** In pixels. By default a tile takes 100, or fewer if a side would pass 4,000. */
  readonly width?: number;
  /** Whether a game has its players and scores below it; true by default. */
  readonly scores?: boolean;
  /** A colour, or `none`. */
  readonly background?: string;
}

function drawTiles(map: CarcassonneMap): string {
  const definitions = new Definitions();
  const [grounds, buildings] = [[] as string[], [] as string[]];
  for (const cell of map.getAllCoords()) {
    const tile = map.get(...cell)!;
    const plan = planOf(tile);
    const { x, y } = cellBox(...cell);
    grounds.push(definitions.use(plan.ways, () => drawGround(plan), x, y));
    buildings.push(definitions.use(plan, () => drawBuildings(plan, definitions), x, y));
  }
  return definitions + grounds.join("") + buildings.join("");
}

function drawPlacedFigure(map: CarcassonneMap, { x, y, spot, figure, player }: PlacedFigure) {
  const point = spotPoints(map.get(x, y)!, { x, y, rotation: 0 }).find((p) => p.spot === spot)!;
  const isFarmer = point.type === "field" && figure !== "pig";
  return drawFigure(figure, player, [point.x, point.y], isFarmer);
}

function drawBoard({ map, openings, feature, lastMove, preview, figures }: BoardScene): string {
  return [
    ...openings.map(drawOpening),
    drawTiles(map),
    drawOutline(feature, palette.orange),
    lastMove ? drawOutline([lastMove.cell], playerColors(lastMove.player)[0]) : "",
    preview ? drawOutline([preview.cell], playerColors(preview.player)[0], "6 9") : "",
    ...figures.map((figure) => drawPlacedFigure(map, figure)),
  ].join("");
}

/** The SVG of a game or a map. `cellBox`, `cellAt` and `spotPoints` say where things are in it. */
export function renderGame(board: Game | CarcassonneMap, options: RenderGameOptions = {}): string {
  const { scores = true, background = palette.paper } = checkOptions(options, "options", OPTIONS);
  const scene = sceneOf(board, options);
  const { map, openings, feature, description } = scene;
  const scored = checkBoolean(scores, "scores") ? scene.game : undefined;

  const tight = boxAround([...map.getAllCoords(), ...openings, ...feature], MARGIN);
  const extra = scored ? Math.max(0, SCORE_BAR_WIDTH - tight.width) : 0;
  const area = { ...tight, x: tight.x - extra / 2, width: tight.width + extra };
  const bar = scored && drawScoreBar(scored, area);
  const box = { ...area, height: area.height + (bar?.height ?? 0) };
  const usualScale = Math.min(1, LONGEST_USUAL_SIDE / Math.max(box.width, box.height));
  const { width = Math.ceil(box.width * usualScale) } = options;
  return svgDocument(
    {
      width: options.width === undefined ? width : checkWidth(width),
      height: Math.max(1, Math.round((width * box.height) / box.width)),
      viewBox: [box.x, box.y, box.width, box.height],
      title: scene.game ? "Carcassonne game" : "Carcassonne map",
      description,
    },
    tag("rect", { ...box, fill: checkColor(background, "background") }),
    drawBoard(scene),
    bar?.markup ?? "",
  );
}
