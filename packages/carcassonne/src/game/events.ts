import { plural } from "@games/internal";
import type { Engine } from "../engine/engine";
import { countNodes } from "../engine/expansion";
import { shareOf } from "../engine/features";
import type { Payment } from "../engine/scorer";
import { NodeType } from "../engine/tables";
import type { Coords, FeatureType, ScoringEvent } from "../types";

export type Score = Omit<ScoringEvent, "move" | "final">;

function cellsAround({ board }: Engine, [x, y]: Coords): Coords[] {
  return [-1, 0, 1]
    .flatMap((east) => [-1, 0, 1].map((north): Coords => [x + east, y + north]))
    .filter((coords) => board.variantAt(board.cellAt(...coords)) >= 0);
}

/** How the majority stood, if anyone else was on the feature. */
function describeContest({ features, players }: Engine, { root, player }: Payment): string {
  const strength = features.strengthOf(root);
  const own = shareOf(strength, player);
  const others = Array.from({ length: players }, (_, other) => shareOf(strength, other));
  const rival = Math.max(...others.toSpliced(player, 1));
  if (rival === 0) return "";
  return rival === own ? "; shared in a tie" : `; a majority of ${own} to ${rival}`;
}

function describeFeature(type: FeatureType, isComplete: boolean, { units, pennants }: Payment) {
  if (type === "field")
    return `field beside ${plural(units, "completed city", "completed cities")}`;
  const name = `${isComplete ? "completed" : "unfinished"} ${type}`;
  if (type === "monastery") return `${name} and ${plural(units - 1, "neighbour")}`;
  return `${name} of ${plural(units, "tile")}${pennants ? ` and ${plural(pennants, "pennant")}` : ""}`;
}

/** Puts a payment in words, while its figures still stand on the feature. */
export function describePayment(
  engine: Engine,
  payment: Payment,
  coordsOfTile: (tile: number) => Coords,
): Score {
  const { features, tables } = engine;
  const { root, player, units, pennants, rate, bonuses } = payment;
  const type = NodeType[tables.type[root]!] as FeatureType;
  const tiles = new Set<number>();
  countNodes(features, root, (node) => tiles.add(tables.tile[node]!));
  const cells = Array.from(tiles, coordsOfTile).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const feature = describeFeature(type, features.isComplete(root), payment);
  const causes = bonuses.map(({ name }) => ` with ${name}`).join("");
  return {
    player,
    points: (units + pennants) * rate,
    type,
    cells: type === "monastery" ? cellsAround(engine, cells[0]!) : cells,
    reason: `${feature}, ${rate} each${causes}${describeContest(engine, payment)}`,
  };
}
