// Who may act, and when: what a server asks of each request.
import { checkInteger, checkOptions, InputError } from "@games/internal";
import type { Resignation } from "../types";
import { checkUnfinished } from "./check-move";
import type { Position } from "./position";

/** What must be so for `play` to make a move. */
export interface MoveOptions {
  /** Who makes it. It is refused unless it is their turn. */
  readonly player?: number | undefined;
  /** Its place in `moves`, from 1. It is refused unless that is the next, so it cannot be made twice. */
  readonly number?: number | undefined;
}

function checkPlaying(position: Position, player: number): void {
  checkInteger(player, "player", { min: 0, max: position.setup.players - 1 });
  if (position.engine.order.has(player)) return;
  const reason = `${position.nameOf(player)} has resigned already`;
  throw new InputError("resigned", reason, { field: "player" });
}

export function checkTurn(position: Position, options: MoveOptions): void {
  const next = position.turns.length + 1;
  const mover = position.engine.player;
  const { player = mover, number = next } = checkOptions(options, "options", ["player", "number"]);
  checkUnfinished(position);
  checkPlaying(position, player);
  if (checkInteger(number, "number", { min: 1 }) !== next) {
    const state = number < next ? "has been made already" : "is not due yet";
    const reason = `move ${number} ${state}; the next is move ${next}`;
    throw new InputError("wrong-number", reason, { field: "number" });
  }
  if (player === mover) return;
  const reason = `${position.nameOf(mover)} is to move, not ${position.nameOf(player)}`;
  throw new InputError("out-of-turn", reason, { field: "player" });
}

/** Has a player resign, or throws and changes nothing. */
export function resign(position: Position, player: number): void {
  checkUnfinished(position);
  checkPlaying(position, player);
  position.resign(player);
}

export function listResignations({ resignations }: Position): Resignation[] {
  return resignations.map(({ player, afterMove }) => ({ player, afterMove }));
}
