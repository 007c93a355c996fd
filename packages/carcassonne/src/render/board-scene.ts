// What a picture of a game or map shows, gathered before anything is drawn.
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  InputError,
  listWords,
  plural,
  show,
} from "@games/internal";
import { checkMove } from "../game/check-move";
import { Game } from "../game/game";
import { positionOf } from "../game/position-of";
import { CarcassonneMap } from "../map/map";
import { cellKey, formatCell } from "../tiles/sides";
import { rotated } from "../tiles/tile";
import type { Coords, Feature, Move, PlacedFigure, TileMove } from "../types";

/** Anything that lies on some cells, such as a feature or a scoring event. */
export interface CellGroup {
  readonly cells: readonly Coords[];
}

/** What `renderGame` marks. Only `feature` applies to a map. */
export interface Highlights {
  /** Marks the cells where the tile in hand fits, in any rotation. */
  readonly legalCells?: boolean | undefined;
  /** Outlines the last tile placed, in its player's colour. */
  readonly lastMove?: boolean | undefined;
  /** Outlines the tiles of a scoring event, or of a road or city from `checkMap`. */
  readonly feature?: CellGroup | undefined;
  /** Shows a legal move as if it were made, with a dashed outline. */
  readonly preview?: Move | undefined;
  /** Crosses out each empty cell beside a tile that no remaining tile fits. */
  readonly deadCells?: boolean | undefined;
  /** Writes in each empty cell beside a tile how many of the tiles still to be drawn fit it. */
  readonly fitCounts?: boolean | undefined;
  /** Hatches each field in the colour of its owner, or in those of all who share it. */
  readonly fieldOwners?: boolean | undefined;
}

const SWITCHES = ["legalCells", "lastMove", "deadCells", "fitCounts", "fieldOwners"] as const;

interface MarkedCell {
  readonly cell: Coords;
  readonly player: number;
}

export interface BoardScene {
  readonly map: CarcassonneMap;
  readonly game?: Game;
  readonly figures: readonly PlacedFigure[];
  readonly openings: readonly Coords[];
  readonly dead: readonly Coords[];
  readonly fitCounts: readonly { readonly cell: Coords; readonly count: number }[];
  /** The fields to shade. */
  readonly fields: readonly Feature[];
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
  const gone = game.resignations.map(({ player }) => `${names[player]} has resigned.`);
  const state = game.isOver ? "The game is over." : `${names[game.player]} is to move.`;
  return [`A game with ${plural(tiles, "tile")} down.`, ...standings, ...gone, state].join(" ");
}

/** What can still fill each empty cell, but for the one that a preview fills. */
function surveyGaps(game: Game, { deadCells, fitCounts, preview }: Highlights) {
  const gaps = (deadCells || fitCounts ? game.gaps : [])
    .filter(({ x, y }) => x !== preview?.x || y !== preview.y)
    .map((gap) => ({ ...gap, cell: [gap.x, gap.y] as Coords }));
  return {
    dead: deadCells ? gaps.filter(({ dead }) => dead).map(({ cell }) => cell) : [],
    fitCounts: fitCounts ? gaps.filter(({ dead }) => !(dead && deadCells)) : [],
  };
}

function ownedFields(game: Game, preview: Move | undefined): Feature[] {
  const shown = game.clone();
  if (preview) shown.play(preview);
  return shown.features.filter(({ type, owners }) => type === "field" && owners.length > 0);
}

/** The figures once a move has put one down or taken one back, before anything is scored. */
function figuresWith({ figures, player }: Game, { x, y, spot, figure = "meeple", recall }: Move) {
  if (recall) return figures.filter((each) => each.figure !== "abbot" || each.player !== player);
  return spot ? [...figures, { x, y, spot, figure, player }] : figures;
}

function gameScene(game: Game, highlights: Highlights): Omit<BoardScene, "feature"> {
  const { legalCells, lastMove, preview, fieldOwners } = highlights;
  const position = positionOf(game);
  const map = game.toMap();
  const tiles = map.getAllCoords().length;
  const placements = legalCells ? game.legalPlacements() : [];
  const openings = new Map(placements.map(({ x, y }) => [cellKey(x, y), [x, y] as Coords]));
  const last = lastMove ? position.turns.findLast(({ move }) => "tile" in move) : undefined;
  const mark = ({ x, y }: Move, by: number): MarkedCell => ({ cell: [x, y], player: by });
  if (preview !== undefined) {
    checkMove(position, preview);
    map.add(preview.x, preview.y, rotated(position.kindInHand.tile, preview.rotation));
    openings.delete(cellKey(preview.x, preview.y));
  }
  const gaps = surveyGaps(game, highlights);
  const deadNames = gaps.dead.map((cell) => formatCell(...cell));
  const ofDead = deadNames.length > 0 ? ` No tile is left that fits ${listWords(deadNames)}.` : "";
  return {
    map,
    game,
    figures: preview ? figuresWith(game, preview) : game.figures,
    description: describeGame(game, tiles) + ofDead,
    openings: [...openings.values()],
    ...gaps,
    fields: fieldOwners ? ownedFields(game, preview) : [],
    lastMove: last && mark(last.move as TileMove, last.player),
    preview: preview && mark(preview, game.player),
  };
}

export function sceneOf(board: Game | CarcassonneMap, highlights: Highlights): BoardScene {
  const wanted: string[] = SWITCHES.filter(
    (name) => highlights[name] !== undefined && checkBoolean(highlights[name], name),
  );
  if (highlights.preview !== undefined) wanted.push("preview");
  const feature = featureCells(highlights.feature);
  if (board instanceof Game) return { ...gameScene(board, highlights), feature };
  if (!(board instanceof CarcassonneMap)) {
    const reason = `the board is ${show(board)}; expected a Game or a CarcassonneMap`;
    throw new InputError("wrong-type", reason, { field: "board" });
  }
  if (wanted.length > 0) {
    const reason = `${wanted[0]} needs a Game, as a map has no moves and no players`;
    throw new InputError("conflicting-options", reason, { field: "options" });
  }
  const description = `A map of ${plural(board.getAllCoords().length, "tile")}.`;
  const unmarked = { figures: [], openings: [], dead: [], fitCounts: [], fields: [] };
  return { map: board, ...unmarked, feature, description };
}
