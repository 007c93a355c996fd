// From a user's move to the engine's code for it, or to the reason why it is illegal.
import {
  checkBoolean,
  checkInteger,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  InputError,
  show,
} from "@games/internal";
import { Code, choiceOf, choiceOfAction, codeOf, rotationIn } from "../engine/move-code";
import { tryPlacement } from "../engine/moves";
import { NodeType } from "../engine/tables";
import { findMisfit } from "../map/misfit";
import { partsOf } from "../tiles/parts";
import { checkRotation, formatCell } from "../tiles/sides";
import { rotated } from "../tiles/tile";
import type { FeatureType, FigureName, Move, Placement } from "../types";
import type { Position } from "./position";

export const FIGURE_NAMES = ["meeple", "big", "pig", "builder", "abbot"] as const;

const MOVE_KEYS = ["tile", "x", "y", "rotation", "spot", "figure", "recall"] as const;

export const nounOf = (name: FigureName) => (name === "big" ? "big meeple" : name);

/** Such as `a big meeple` or `an abbot`. */
export const oneFigure = (name: FigureName) => `${name === "abbot" ? "an" : "a"} ${nounOf(name)}`;

export function checkUnfinished({ isOver, isFinished, isConceded }: Position): void {
  if (!isOver) return;
  const early = isConceded ? "all but one player resigned" : "it was finished early";
  const cause = isFinished || isConceded ? early : "no tile is left";
  throw new InputError("game-over", `the game is over, as ${cause}`);
}

export function checkTileInHand(position: Position): void {
  checkUnfinished(position);
  if (position.hasTileInHand) return;
  throw new InputError("no-tile", "no tile is in hand; say which was drawn, with draw(kind)");
}

export function checkPlacement(position: Position, placement: Placement): number {
  checkTileInHand(position);
  const { engine } = position;
  const { x, y, rotation } = checkObject(placement, "placement");
  const cell = position.cellAt(checkInteger(x, "x"), checkInteger(y, "y"));
  const variant = engine.tile * 4 + checkRotation(rotation);
  const isOnBorder = engine.board.borderIndexOf(cell) >= 0;
  if (isOnBorder && engine.fits(cell, variant)) return codeOf(cell, rotation, Code.noFigure);

  const { id, tile } = position.kindInHand;
  const { code, reason } = findMisfit(position.toMap(), x, y, rotated(tile, rotation)) ?? {
    code: "illegal-placement",
    reason: engine.refusePlacement(cell, variant),
  };
  const what = `${id} does not fit at ${formatCell(x, y)} with rotation ${rotation}`;
  throw new InputError(code, `${what}: ${reason}`);
}

/** Why a figure can never stand on a type of feature in this game, if so. */
function refuseGround(
  { engine: { figures }, figureNames }: Position,
  figure: number,
  type: FeatureType,
) {
  if (figures.mayStandOn(figure, NodeType[type])) return undefined;
  const { standsOn } = figures.kinds[figure]!;
  if (standsOn.includes(type)) return "this game is played without farmers";
  const allowed = figureNames.filter((_, other) => figures.mayStandOn(other, NodeType[type]));
  if (allowed.length === 1 && standsOn.length > 2) return `only ${oneFigure(allowed[0]!)} can`;
  return `it is not a ${standsOn.join(" or a ")}`;
}

function checkFigure(position: Position, placement: number, spot: string, name: FigureName) {
  const { engine, setup } = position;
  const noun = nounOf(name);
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
    const isMonkAtLake = spot === "M" && position.kindInHand.id === "river-10";
    const advice = isMonkAtLake
      ? "; the lake with a monastery is river-10m, of the set river-2021"
      : " (a part is named by its lowest side or half)";
    const reason = `spot ${show(spot)} is not on the tile as it lies; it has ${spots.join(", ")}${advice}`;
    throw new InputError("unknown-spot", reason, { field: "spot" });
  }
  const node = setup.tables.firstNode[engine.tile]! + part;
  const { type } = parts[part]!;
  const refusal =
    refuseGround(position, figure, type) ??
    engine.figures.kinds[figure]!.refuse(tryPlacement(engine, placement, setup.scratch), node);
  if (refusal === undefined) return choiceOf(figure, part);
  const reason = `${oneFigure(name)} cannot go on the ${type} at ${spot}: ${refusal}`;
  throw new InputError("illegal-spot", reason, { field: "spot" });
}

function checkRecall({ engine, setup }: Position, placement: number, move: Move): number {
  const refuse = (why: string) =>
    new InputError("illegal-recall", `no abbot can be recalled: ${why}`, { field: "recall" });
  const action = engine.actions.findIndex(({ name }) => name === "recall");
  if (action < 0) throw refuse("the sets of this game have none");
  if (move.spot !== undefined || move.figure !== undefined) {
    throw refuse("a recall takes the place of a figure, so leave out spot and figure");
  }
  const refusal = engine.actions[action]!.refuse(tryPlacement(engine, placement, setup.scratch));
  if (refusal !== undefined) throw refuse(refusal);
  return choiceOfAction(action);
}

export function checkMove(position: Position, move: Move): number {
  checkTileInHand(position);
  checkOptions(move, "move", MOVE_KEYS);
  const { id } = position.kindInHand;
  const { tile = id, spot, figure = "meeple", recall = false } = move;
  if (tile !== id) {
    const reason = `the move is for tile ${show(tile)}, but the tile in hand is ${id}`;
    throw new InputError("wrong-tile", reason, { field: "tile" });
  }
  const placement = checkPlacement(position, move);
  if (checkBoolean(recall, "recall")) return placement | checkRecall(position, placement, move);
  if (spot !== undefined) {
    return placement | checkFigure(position, placement, checkString(spot, "spot"), figure);
  }
  if (move.figure === undefined) return placement;
  throw new InputError("no-spot", `figure ${show(figure)} needs a spot`, { field: "spot" });
}
