import { checkInteger, InputError } from "@games/internal";
import type { Resignation } from "../types";
import { checkUnfinished } from "./check-move";
import type { Position } from "./position";

/** Has a player resign, or throws and changes nothing. */
export function resign(position: Position, player: number): void {
  checkInteger(player, "player", { min: 0, max: position.setup.players - 1 });
  checkUnfinished(position);
  if (!position.engine.order.has(player)) {
    const reason = `${position.nameOf(player)} has resigned already`;
    throw new InputError("resigned", reason, { field: "player" });
  }
  position.resign(player);
}

export function listResignations({ resignations }: Position): Resignation[] {
  return resignations.map(({ player, afterMove }) => ({ player, afterMove }));
}
