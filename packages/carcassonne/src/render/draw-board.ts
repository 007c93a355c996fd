// The tiles, figures and marks of a scene.
import { palette } from "@games/internal";
import type { CarcassonneMap } from "../map/map";
import { partsOf } from "../tiles/parts";
import { type CellKey, cellKey } from "../tiles/sides";
import type { BoardSpot, Coords, Feature, PlacedFigure } from "../types";
import type { BoardScene } from "./board-scene";
import { playerColors } from "./colors";
import type { Definitions } from "./definitions";
import { drawFigure } from "./draw-figure";
import { drawBuildings, drawGround } from "./draw-tile";
import { drawHatching } from "./field-hatching";
import { cellBox, spotPoints } from "./frame";
import { drawDeadCell, drawFitCount, drawOpening, drawOutline, drawOwners } from "./highlights";
import { planOf } from "./tile-plan";

/** By cell, the owners of each field of its tile, where any has one. */
function ownersByCell({ map, fields }: BoardScene): Map<CellKey, (readonly number[])[]> {
  const byCell = new Map<CellKey, (readonly number[])[]>();
  for (const { spots, owners } of fields) {
    for (const { x, y, spot } of spots) {
      const tile = map.get(x, y)!;
      const ofTile = byCell.get(cellKey(x, y)) ?? tile.fields.map(() => []);
      ofTile[partsOf(tile).find((part) => part.spot === spot)!.index] = owners;
      byCell.set(cellKey(x, y), ofTile);
    }
  }
  return byCell;
}

function drawTiles(scene: BoardScene, definitions: Definitions, cells: readonly Coords[]): string {
  const hatched = ownersByCell(scene);
  const [grounds, buildings] = [[] as string[], [] as string[]];
  for (const cell of cells) {
    const tile = scene.map.get(...cell)!;
    const plan = planOf(tile);
    const { x, y } = cellBox(...cell);
    const owners = hatched.get(cellKey(...cell));
    const ground = () => drawGround(plan, owners && drawHatching(tile, plan, owners, cell));
    grounds.push(definitions.use(owners ?? plan.ways, ground, x, y));
    buildings.push(definitions.use(plan, () => drawBuildings(plan, definitions), x, y));
  }
  return grounds.join("") + buildings.join("");
}

export function pointOf(map: CarcassonneMap, { x, y, spot }: BoardSpot) {
  return spotPoints(map.get(x, y)!, { x, y, rotation: 0 }).find((point) => point.spot === spot)!;
}

export function drawPlacedFigure(map: CarcassonneMap, placed: PlacedFigure) {
  const point = pointOf(map, placed);
  const isFarmer = point.type === "field" && placed.figure !== "pig";
  return drawFigure(placed.figure, placed.player, [point.x, point.y], isFarmer);
}

/** A label on every other tile is enough to follow a field by, and leaves the rest in sight. */
function labelField(map: CarcassonneMap, { spots, owners }: Feature): string[] {
  const labelled = spots.filter(({ x, y }) => (x + y) % 2 === 0);
  return labelled.map((spot) => drawOwners(owners, pointOf(map, spot)));
}

/** Only the tiles in `cells` are drawn. It adds to `definitions`, which the picture must then hold. */
export function drawBoard(
  scene: BoardScene,
  definitions: Definitions,
  cells = scene.map.getAllCoords(),
): string {
  const { map, openings, dead, fitCounts, fields, feature, lastMove, preview, figures } = scene;
  return [
    ...openings.map(drawOpening),
    ...dead.map(drawDeadCell),
    ...fitCounts.map(({ cell, count }) => drawFitCount(cell, count)),
    drawTiles(scene, definitions, cells),
    ...fields.flatMap((field) => labelField(map, field)),
    drawOutline(feature, palette.orange),
    lastMove ? drawOutline([lastMove.cell], playerColors(lastMove.player)[0]) : "",
    preview ? drawOutline([preview.cell], playerColors(preview.player)[0], "6 9") : "",
    ...figures.map((figure) => drawPlacedFigure(map, figure)),
  ].join("");
}
