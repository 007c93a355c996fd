import { plural } from "@games/internal";
import type { Engine } from "../engine/engine";
import { countOf } from "../engine/player-counts";
import type { Payment } from "../engine/scorer";
import { isMonasteryOrGarden, NodeType } from "../engine/tables";
import type { Coords, FeatureType, ScoringEvent } from "../types";

export type Score = Omit<ScoringEvent, "move" | "final">;

/** Copies that share nothing with the game's own. */
export function copyEvents(events: readonly ScoringEvent[]): ScoringEvent[] {
  return events.map((event) => ({ ...event, cells: event.cells.map(([x, y]) => [x, y]) }));
}

/** How the majority stood, if anyone else was on the feature. */
function describeContest({ features, players }: Engine, { root, player }: Payment): string {
  const strength = features.strengthOf(root);
  const own = countOf(strength, player);
  const others = Array.from({ length: players }, (_, other) => countOf(strength, other));
  const rival = Math.max(...others.toSpliced(player, 1));
  if (rival === 0) return "";
  return rival === own ? "; shared in a tie" : `; a majority of ${own} to ${rival}`;
}

function describeFeature(type: FeatureType, isComplete: boolean, { units, pennants }: Payment) {
  if (type === "field")
    return `field beside ${plural(units, "completed city", "completed cities")}`;
  const name = `${isComplete ? "completed" : "unfinished"} ${type}`;
  if (isMonasteryOrGarden(NodeType[type])) return `${name} and ${plural(units - 1, "neighbour")}`;
  return `${name} of ${plural(units, "tile")}${pennants ? ` and ${plural(pennants, "pennant")}` : ""}`;
}

/** Puts a payment in words, while its figures still stand on the feature. */
export function describePayment(engine: Engine, payment: Payment, cells: Coords[]): Score {
  const { root, player, units, pennants, rate, bonuses, occasion } = payment;
  const type = NodeType[engine.tables.type[root]!] as FeatureType;
  const feature = describeFeature(type, engine.features.isComplete(root), payment);
  const causes = bonuses.map(({ name }) => ` with ${name}`).join("");
  const remark = occasion ? `; ${occasion}` : describeContest(engine, payment);
  const reason = `${feature}, ${rate} each${causes}${remark}`;
  return { player, points: (units + pennants) * rate, type, cells, reason };
}
