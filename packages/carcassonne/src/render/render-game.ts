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
import { partsOf } from "../tiles/parts";
import { cellName } from "../tiles/sides";
import type { BoardSpot, Feature, PlacedFigure } from "../types";
import { type BoardScene, type Highlights, sceneOf } from "./board-scene";
import { playerColors } from "./colors";
import { COORDINATES_MARGIN, drawCoordinates } from "./coordinates";
import { Definitions } from "./definitions";
import { drawFigure } from "./draw-figure";
import { drawBuildings, drawGround } from "./draw-tile";
import { drawHatching } from "./field-hatching";
import { boxAround, cellBox, spotPoints } from "./frame";
import { drawDeadCell, drawFitCount, drawOpening, drawOutline, drawOwners } from "./highlights";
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

/** By cell, the owners of each field of its tile, where any has one. */
function ownersByCell({ map, fields }: BoardScene): Map<string, (readonly number[])[]> {
  const byCell = new Map<string, (readonly number[])[]>();
  for (const { spots, owners } of fields) {
    for (const { x, y, spot } of spots) {
      const tile = map.get(x, y)!;
      const ofTile = byCell.get(cellName(x, y)) ?? tile.fields.map(() => []);
      ofTile[partsOf(tile).find((part) => part.spot === spot)!.index] = owners;
      byCell.set(cellName(x, y), ofTile);
    }
  }
  return byCell;
}

function drawTiles(scene: BoardScene): string {
  const definitions = new Definitions();
  const hatched = ownersByCell(scene);
  const [grounds, buildings] = [[] as string[], [] as string[]];
  for (const cell of scene.map.getAllCoords()) {
    const tile = scene.map.get(...cell)!;
    const plan = planOf(tile);
    const { x, y } = cellBox(...cell);
    const owners = hatched.get(cellName(...cell));
    const ground = () => drawGround(plan, owners && drawHatching(tile, plan, owners, cell));
    grounds.push(definitions.use(owners ?? plan.ways, ground, x, y));
    buildings.push(definitions.use(plan, () => drawBuildings(plan, definitions), x, y));
  }
  return definitions + grounds.join("") + buildings.join("");
}

function pointOf(map: CarcassonneMap, { x, y, spot }: BoardSpot) {
  return spotPoints(map.get(x, y)!, { x, y, rotation: 0 }).find((point) => point.spot === spot)!;
}

function drawPlacedFigure(map: CarcassonneMap, placed: PlacedFigure) {
  const point = pointOf(map, placed);
  const isFarmer = point.type === "field" && placed.figure !== "pig";
  return drawFigure(placed.figure, placed.player, [point.x, point.y], isFarmer);
}

/** A label on every other tile is enough to follow a field by, and leaves the rest in sight. */
function labelField(map: CarcassonneMap, { spots, owners }: Feature): string[] {
  const labelled = spots.filter(({ x, y }) => (x + y) % 2 === 0);
  return labelled.map((spot) => drawOwners(owners, pointOf(map, spot)));
}

function drawBoard(scene: BoardScene): string {
  const { map, openings, dead, fitCounts, fields, feature, lastMove, preview, figures } = scene;
  return [
    ...openings.map(drawOpening),
    ...dead.map(drawDeadCell),
    ...fitCounts.map(({ cell, count }) => drawFitCount(cell, count)),
    drawTiles(scene),
    ...fields.flatMap((field) => labelField(map, field)),
    drawOutline(feature, palette.orange),
    lastMove ? drawOutline([lastMove.cell], playerColors(lastMove.player)[0]) : "",
    preview ? drawOutline([preview.cell], playerColors(preview.player)[0], "6 9") : "",
    ...figures.map((figure) => drawPlacedFigure(map, figure)),
  ].join("");
}

/** The SVG of a game or a map. `cellBox`, `cellAt` and `spotPoints` say where things are in it. */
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
    drawBoard(scene),
    bar?.markup ?? "",
  );
}
