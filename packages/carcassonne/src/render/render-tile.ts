import {
  checkBoolean,
  checkInteger,
  checkOneOf,
  checkOptions,
  checkWidth,
  svgDocument,
} from "@games/internal";
import { FIGURE_NAMES, nounOf, oneFigure } from "../game/check-move";
import { findTile } from "../sets/sets";
import { checkRotation } from "../tiles/sides";
import { type CarcassonneTile, checkTile, rotated } from "../tiles/tile";
import { describeTile } from "../tiles/words";
import type { FigureName } from "../types";
import { TILE } from "./curves";
import { Definitions } from "./definitions";
import { drawFigure } from "./draw-figure";
import { drawBuildings, drawGround } from "./draw-tile";
import { spotPoints } from "./frame";
import { drawSpot } from "./highlights";
import { planOf } from "./tile-plan";

/** How `renderTile` draws. */
export interface RenderTileOptions {
  /** In pixels; 200 by default. */
  readonly width?: number | undefined;
  /** Quarter turns clockwise, 0 to 3. Buildings stay upright. */
  readonly rotation?: number | undefined;
  /** Whether to mark each spot with its name. */
  readonly spots?: boolean | undefined;
}

/**
 * The SVG of one tile, or of the kind with an id such as `D`.
 *
 * @param tile A tile, or the id of a kind in a printed set.
 * @param options Its width in pixels and its rotation, and whether to name its spots.
 */
export function renderTile(
  tile: CarcassonneTile | string,
  options: RenderTileOptions = {},
): string {
  checkOptions(options, "options", ["width", "rotation", "spots"]);
  const { width = 200, rotation = 0, spots = false } = options;
  const unrotated = typeof tile === "string" ? findTile(tile).tile : checkTile(tile, "tile");
  const lying = rotated(unrotated, checkRotation(rotation));
  const plan = planOf(lying);
  const definitions = new Definitions();
  const buildings = drawBuildings(plan, definitions);
  const marks = checkBoolean(spots, "spots") ? spotPoints(unrotated, { x: 0, y: 0, rotation }) : [];
  return svgDocument(
    {
      width: checkWidth(width),
      height: width,
      viewBox: [0, 0, TILE, TILE],
      title: "Carcassonne tile",
      description: describeTile(lying),
    },
    `${definitions}`,
    drawGround(plan),
    buildings,
    ...marks.map(drawSpot),
  );
}

/** How `renderFigure` draws. */
export interface RenderFigureOptions {
  /** In pixels; 48 by default. */
  readonly width?: number | undefined;
  /** A meeple by default. */
  readonly figure?: FigureName | undefined;
}

/**
 * The SVG of a figure of a player (from 0), as it looks on the board.
 *
 * @param player The seat, 0 to 5, which gives the colour and the number.
 * @param options The width in pixels, and another figure than the meeple.
 */
export function renderFigure(player: number, options: RenderFigureOptions = {}): string {
  const { width = 48, figure = "meeple" } = checkOptions(options, "options", ["width", "figure"]);
  checkInteger(player, "player", { min: 0, max: 5 });
  checkOneOf(figure, "figure", FIGURE_NAMES);
  return svgDocument(
    {
      width: checkWidth(width),
      height: width,
      viewBox: [-22, -23, 44, 44],
      title: `Carcassonne ${nounOf(figure)}`,
      description: `${oneFigure(figure).replace("a", "A")} of player ${player + 1}.`,
    },
    drawFigure(figure, player, [0, 0]),
  );
}
