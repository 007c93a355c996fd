// What a picture of a game or map shows, gathered before anything is drawn.
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  InputError,
  plural,
  show,
} from "@games/internal";
import { checkMove } from "../game/check-move";
import { Game, positionOf } from "../game/game";
import { CarcassonneMap } from "../map/map";
import { cellName } from "../tiles/sides";
import { rotated } from "../tiles/tile";
import type { Coords, Move, PlacedFigure, TileMove } from "../types";

/** What `renderGame` marks. Only `feature` applies to a map. */
export interface Highlights {
  /** Marks the cells where the tile in hand fits, in any rotation. */
  readonly legalCells?: boolean;
  /** Outlines the last tile placed, in its player's colour. */
  readonly lastMove?: boolean;
  /** Outlines the tiles of a scoring event, or of a road or city from `checkMap`. */
  readonly feature?: { readonly cells: readonly Coords[] };
  /** Shows a legal move as if it were made, with a dashed outline. */
  readonly preview?: Move;
}

interface MarkedCell {
  readonly cell: Coords;
  readonly player: number;
}

export interface BoardScene {
  readonly map: CarcassonneMap;
  readonly game?: Game;
  readonly figures: readonly PlacedFigure[];
  readonly openings: readonly Coords[];
  readonly feature: readonly Coords[];
  readonly lastMove?: MarkedCell | undefined;
  readonly preview?: MarkedCell | undefined;
  readonly description: string;
}

function featureCells(feature: Highlights["feature"]): Coords[] {
  if (feature === undefined) return [];
  const cells = checkArray(checkObject(feature, "feature").cells, "feature.cells");
  return Array.from(cells, (cell, index) => {
    const field = `feature.cells[${index}]`;
    const [x, y] = checkArray(cell, field);
    return [checkInteger(x, `${field}[0]`), checkInteger(y, `${field}[1]`)];
  });
}

function describeGame(game: Game, tiles: number): string {
  const { names, scores, figures } = game;
  const standings = names.map((name, player) => {
    const placed = figures.filter((figure) => figure.player === player).length;
    return `${name} has ${plural(scores[player]!, "point")} and ${plural(placed, "figure")} on the board.`;
  });
  const state = game.isOver ? "The game is over." : `${names[game.player]} is to move.`;
  return [`A game with ${plural(tiles, "tile")} down.`, ...standings, state].join(" ");
}

function gameScene(game: Game, { legalCells, lastMove, preview }: Highlights) {
  const position = positionOf(game);
  const map = game.toMap();
  const description = describeGame(game, map.getAllCoords().length);
  const { figures, player } = game;
  const placements = legalCells ? game.legalPlacements() : [];
  const openings = new Map(placements.map(({ x, y }) => [cellName(x, y), [x, y] as Coords]));
  const last = lastMove ? position.turns.findLast(({ move }) => "tile" in move) : undefined;
  const mark = ({ x, y }: Move, by: number): MarkedCell => ({ cell: [x, y], player: by });
  if (preview !== undefined) {
    checkMove(position, preview);
    const { x, y, rotation, spot, figure = "meeple" } = preview;
    map.add(x, y, rotated(position.kindInHand.tile, rotation));
    openings.delete(cellName(x, y));
    if (spot) figures.push({ x, y, spot, figure, player });
  }
  return {
    map,
    game,
    figures,
    description,
    openings: [...openings.values()],
    lastMove: last && mark(last.move as TileMove, last.player),
    preview: preview && mark(preview, player),
  };
}

export function sceneOf(board: Game | CarcassonneMap, highlights: Highlights): BoardScene {
  const { legalCells = false, lastMove = false, preview } = highlights;
  checkBoolean(legalCells, "legalCells");
  checkBoolean(lastMove, "lastMove");
  const feature = featureCells(highlights.feature);
  if (board instanceof Game) return { ...gameScene(board, highlights), feature };
  if (!(board instanceof CarcassonneMap)) {
    const reason = `the board is ${show(board)}; expected a Game or a CarcassonneMap`;
    throw new InputError("wrong-type", reason, { field: "board" });
  }
  if (legalCells || lastMove || preview !== undefined) {
    const reason = "legalCells, lastMove and preview need a Game, as a map has no moves";
    throw new InputError("conflicting-options", reason, { field: "options" });
  }
  const description = `A map of ${plural(board.getAllCoords().length, "tile")}.`;
  return { map: board, figures: [], openings: [], feature, description };
}
