// What `replay --features` and `--tiles-left` print.

import { type Feature, formatCell, type Game, type TileKind } from "@games/carcassonne";
import { percentChance, plural } from "@games/internal";
import { formatTable } from "../../io/table";

// The tables keep to what decides games. JSON has every feature and every gap.
const MOST_FREE = 5;
const MOST_SCARCE = 6;
const MOST_GAPS = 15;

function describeState({ type, cells, openEdges, cities }: Feature, all: Feature[]) {
  if (cities) {
    const completed = cities.filter((city) => all[city]!.complete).length;
    return `${completed} of ${plural(cities.length, "city", "cities")} completed`;
  }
  if (type === "monastery" || type === "garden") return `${cells.length - 1} of 8 neighbours`;
  return plural(openEdges.length, "open edge");
}

const byWorth = (a: Feature, b: Feature) => b.points - a.points;

export function formatFeatures({ features, names, isOver }: Game): string {
  const held = features.filter(({ owners }) => owners.length > 0).sort(byWorth);
  const free = features.filter(
    ({ owners, openEdges }) => owners.length === 0 && openEdges.length > 0,
  );
  const listed = [...held, ...free.sort(byWorth).slice(0, isOver ? 0 : MOST_FREE)];
  if (listed.length === 0) return "Nothing is held.";
  const heading = isOver
    ? "What was held at the end:"
    : "What is held, and then the richest of what can still be claimed:";
  const table = formatTable([
    ["Feature", "At", "Owner", "Now", "If completed", "Tiles", "State"],
    ...listed.map((feature) => {
      const { type, figures, spots, owners, points, payouts, pointsIfCompleted } = feature;
      const { x, y, spot } = figures[0] ?? spots[0]!;
      const ownerName = (seat: number) =>
        payouts[seat]! > points
          ? `${names[seat]} (+${payouts[seat]! - points} for a pig)`
          : names[seat];
      return [
        type,
        `${formatCell(x, y)} ${spot}`,
        owners.map(ownerName).join(", ") || "nobody",
        points,
        pointsIfCompleted,
        feature.cells.length,
        describeState(feature, features),
      ];
    }),
  ]);
  return `${heading}\n\n${table}`;
}

export function tilesLeftJson(game: Game) {
  const counts = (kinds: readonly TileKind[]) =>
    kinds.filter(({ count }) => count > 0).map(({ id, count }) => ({ id, count }));
  const gaps = game.gaps.map((gap) => ({ ...gap, kinds: counts(gap.kinds) }));
  return { tilesLeft: counts(game.tilesLeft), gaps };
}

function formatGaps(game: Game): string[] {
  const scarce = game.gaps.filter(({ count }) => count <= MOST_SCARCE).slice(0, MOST_GAPS);
  if (scarce.length === 0) return [];
  const table = formatTable([
    ["Gap", "Tiles", ...game.names, "Kinds"],
    ...scarce.map(({ x, y, count, chances, kinds, dead, fitsTileInHand }) => [
      formatCell(x, y),
      count,
      ...chances.map(percentChance),
      dead
        ? "none: it is dead"
        : [...kinds.map(({ id }) => id), ...(fitsTileInHand ? ["the tile in hand"] : [])].join(
            ", ",
          ),
    ]),
  ]);
  return [
    "",
    "The gaps that fewest tiles fit, with each player's chance of drawing one:",
    "",
    table,
  ];
}

export function formatTilesLeft(game: Game): string {
  const kinds = game.tilesLeft.filter(({ count }) => count > 0);
  const total = kinds.reduce((sum, { count }) => sum + count, 0);
  const table = formatTable([
    ["Kind", "Left", "Layout"],
    ...kinds.map(({ id, count, tile }) => [id, count, `${tile}`]),
  ]);
  const heading = `${plural(total, "tile")} ${game.isOver ? "left unplayed" : "to be drawn"}`;
  return [...(total > 0 ? [`${heading}:`, "", table] : [`${heading}.`]), ...formatGaps(game)].join(
    "\n",
  );
}
