// From a user's move to the engine's code for it, or to the reason why it is illegal.
import {
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  InputError,
  show,
} from "@games/internal";
import { bringForward } from "../engine/deck";
import { Code, choiceOf, codeOf, rotationIn } from "../engine/move-code";
import { tryPlacement } from "../engine/moves";
import { findMisfit } from "../map/misfit";
import { partsOf } from "../tiles/parts";
import { cellName, checkRotation } from "../tiles/sides";
import { rotated } from "../tiles/tile";
import type { FigureName, Move, Placement } from "../types";
import type { Position } from "./position";

export const FIGURE_NAMES = ["meeple", "big", "pig", "builder"] as const;

export function checkUnfinished({ engine }: Position): void {
  if (engine.isOver) throw new InputError("game-over", "the game is over, as no tile is left");
}

/** Makes a kind the tile in hand. */
export function drawKind(position: Position, id: string): void {
  checkUnfinished(position);
  const { engine } = position;
  const refusal = bringForward(engine, checkString(id, "tile"), engine.drawn);
  if (refusal === undefined) return;
  const reason = `tile ${show(id)} cannot be drawn: ${refusal}`;
  throw new InputError("tile-unavailable", reason, { field: "tile" });
}

export function checkPlacement(position: Position, placement: Placement): number {
  checkUnfinished(position);
  const { engine } = position;
  const { x, y, rotation } = checkObject(placement, "placement");
  const cell = engine.board.cellAt(checkInteger(x, "x"), checkInteger(y, "y"));
  const variant = engine.tile * 4 + checkRotation(rotation);
  // A far cell can wrap onto the border.
  const [nearX, nearY] = position.coordsOf(cell);
  const isOnBorder = nearX === x && nearY === y && engine.board.borderIndexOf(cell) >= 0;
  if (isOnBorder && engine.fits(cell, variant)) return codeOf(cell, rotation, Code.noFigure);

  const { id, tile } = position.kindInHand;
  const { code, reason } = findMisfit(position.toMap(), x, y, rotated(tile, rotation)) ?? {
    code: "illegal-placement",
    reason: engine.refusePlacement(cell, variant),
  };
  const what = `${id} does not fit at ${cellName(x, y)} with rotation ${rotation}`;
  throw new InputError(code, `${what}: ${reason}`);
}

function checkFigure(position: Position, placement: number, spot: string, name: FigureName) {
  const { engine, setup } = position;
  const noun = name === "big" ? "big meeple" : name;
  const figure = position.figureNames.indexOf(checkOneOf(name, "figure", FIGURE_NAMES));
  if (figure < 0 || engine.figures.inHand(figure, engine.player) === 0) {
    const reason =
      figure < 0 ? `the sets of this game have no ${noun}` : `the player has no ${noun} in hand`;
    throw new InputError("no-figure", reason, { field: "figure" });
  }
  const parts = partsOf(rotated(position.kindInHand.tile, rotationIn(placement)));
  const part = parts.findIndex((each) => each.spot === spot);
  if (part < 0) {
    const spots = parts.map((each) => each.spot).sort();
    const reason = `spot ${show(spot)} is not on the tile as it lies; it has ${spots.join(", ")}`;
    throw new InputError("unknown-spot", reason, { field: "spot" });
  }
  const node = setup.tables.firstNode[engine.tile]! + part;
  const refusal = tryPlacement(engine, placement, setup.scratch).refuseFigure(figure, node);
  if (refusal === undefined) return choiceOf(figure, part);
  const reason = `a ${noun} cannot go on the ${parts[part]!.type} at ${spot}: ${refusal}`;
  throw new InputError("illegal-spot", reason, { field: "spot" });
}

export function checkMove(position: Position, move: Move): number {
  checkUnfinished(position);
  checkOptions(move, "move", ["tile", "x", "y", "rotation", "spot", "figure"]);
  const { id } = position.kindInHand;
  const { tile = id, spot, figure = "meeple" } = move;
  if (tile !== id) {
    const reason = `the move is for tile ${show(tile)}, but the tile in hand is ${id}`;
    throw new InputError("wrong-tile", reason, { field: "tile" });
  }
  const placement = checkPlacement(position, move);
  if (spot !== undefined) {
    return placement | checkFigure(position, placement, checkString(spot, "spot"), figure);
  }
  if (move.figure === undefined) return placement;
  throw new InputError("no-spot", `figure ${show(figure)} needs a spot`, { field: "spot" });
}
