import type { TileMove } from "../types";
import type { Position } from "./position";

const lastPlacement = ({ turns }: Position) => turns.findLastIndex(({ move }) => "tile" in move);

/** Whether the user has neither placed nor drawn a tile since the last resignation. */
function hasJustResigned(position: Position): boolean {
  const { resignations, draws, hasDrawn, turns } = position;
  const last = resignations.at(-1);
  if (!last) return false;
  if (draws === "shuffled") return last.afterMove > lastPlacement(position);
  return last.afterMove === turns.length && (last.hadDrawn || !hasDrawn);
}

export function canUndo(position: Position): boolean {
  const { isFinished, resignations, draws, hasDrawn, turns } = position;
  if (isFinished || resignations.length > 0) return true;
  return draws === "manual" ? hasDrawn || turns.length > 0 : lastPlacement(position) >= 0;
}

/** Takes back the last thing that the user did, and returns it if it was a placement. */
export function undo(position: Position): TileMove | undefined {
  const { isFinished, resignations, draws, hasDrawn, turns } = position;
  if (!canUndo(position)) return undefined;
  if (isFinished || hasJustResigned(position)) {
    if (!isFinished) position.resignations = resignations.slice(0, -1);
    position.rewind(isFinished ? turns.length : resignations.at(-1)!.afterMove);
    position.hasDrawn = hasDrawn;
    position.discardMisfits();
    return undefined;
  }
  if (draws === "manual" && hasDrawn) {
    position.hasDrawn = false;
    return undefined;
  }
  // At a table a discard is a draw of the user's; elsewhere it goes with the placement before it.
  const index = draws === "manual" ? turns.length - 1 : lastPlacement(position);
  const { move } = turns[index]!;
  position.rewind(index);
  if ("discard" in move) return undefined;
  position.hasDrawn = true;
  return move;
}
