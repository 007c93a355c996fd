import { Changes } from "../expert/changes";
import { expertFor } from "../expert/expert";
import { reasonFor } from "../expert/reasons";
import type { Position } from "../game/position";

/** What the move that was made does, and what the best does. */
export function explain(position: Position, made: number, best: number) {
  const changes = new Changes(expertFor(position.setup).model, position.engine);
  const reason = reasonFor(changes.madeBy(made));
  const bestReason = reasonFor(changes.madeBy(best));
  return {
    reason: reason.words,
    bestReason: bestReason.words,
    featureTypes: [...new Set([...reason.types, ...bestReason.types])],
  };
}
