// Putting a chosen kind in hand: at a table, in a view, or as a record says.
import { checkString, InputError, show } from "@games/internal";
import { bringForward } from "../engine/deck";
import { Code } from "../engine/move-code";
import { riverEndOn } from "../sets/river";
import { tileSet } from "../sets/sets";
import type { Draw } from "../types";
import { checkUnfinished } from "./check-move";
import type { Position } from "./position";
import { USUAL_START } from "./setup";

/** What the user may have overlooked, where a kind has run out. */
function adviceOn({ setup, engine }: Position, id: string): string {
  const left = Array.from(engine.deck.subarray(engine.drawn), (tile) => setup.tables.kinds[tile]!);
  if (left.some((kind) => kind.id === id)) return "";
  if (id === USUAL_START && setup.lacksUsualStart) {
    return ', as rules.riverStartTile is "removed"';
  }
  const ofRivers = [...tileSet("river"), ...tileSet("river-2021")].find((kind) => kind.id === id);
  const lake = left.find(({ tile }) => riverEndOn(tile) === "lake");
  if (lake && ofRivers && riverEndOn(ofRivers.tile) === "lake") return `; its lake is ${lake.id}`;
  const substitute = left.find((kind) => setup.replaced.get(kind.id) === id);
  return substitute ? `; ${substitute.id}, which has the same layout, is still to come` : "";
}

/** Makes a kind the tile in hand. */
export function drawKind(position: Position, id: string, field = "tile"): void {
  checkUnfinished(position);
  const { engine } = position;
  const refusal = bringForward(engine, checkString(id, field), engine.drawn);
  if (refusal !== undefined) {
    const reason = `tile ${show(id)} cannot be drawn: ${refusal}${adviceOn(position, id)}`;
    throw new InputError("tile-unavailable", reason, { field });
  }
  position.hasDrawn = true;
}

/** As `drawKind`, for a tile that must fit somewhere. */
export function drawFitting(position: Position, id: string, field = "tile"): void {
  drawKind(position, id, field);
  if (position.canPlace()) return;
  const reason = `tile ${id} fits nowhere, so it would be discarded`;
  throw new InputError("tile-fits-nowhere", reason, { field });
}

export function drawAtTable(position: Position, id: string): Draw {
  if (position.draws !== "manual") {
    const reason = 'this game deals its own tiles; to name them, start one with draws: "manual"';
    throw new InputError("not-manual", reason);
  }
  if (position.hasTileInHand) {
    const reason = `${position.kindInHand.id} is in hand already; play it, or undo its draw`;
    throw new InputError("tile-in-hand", reason);
  }
  drawKind(position, id, "kind");
  const discarded = !position.canPlace();
  if (discarded) position.apply(Code.discard);
  return { tile: id, discarded };
}
