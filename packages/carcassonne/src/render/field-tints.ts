// Colours a tile's fields by their owners. A tint lies on the grass, under roads, water and cities,
// so it need only be exact to within the width of a road: it is made of the survey's squares.
import { tag } from "@games/internal";
import type { CarcassonneTile } from "../tiles/tile";
import { playerTint } from "./colors";
import { TILE } from "./curves";
import { ACROSS, STEP, surveyTile } from "./survey";
import type { TilePlan } from "./tile-plan";

/** The owners of each of a tile's fields. */
export type FieldOwners = readonly (readonly number[])[];

/** The field at each square. One under a road or a city goes to the nearest field. */
function fieldsBySquare(tile: CarcassonneTile, { cities, ways }: TilePlan): number[] {
  const fields = surveyTile(tile, cities, ways).map(({ field }) => field);
  const queue = fields.flatMap((field, square) => (field >= 0 ? square : []));
  for (const square of queue) {
    const column = square % ACROSS;
    const beside = [column > 0 ? square - 1 : -1, column < ACROSS - 1 ? square + 1 : -1];
    for (const next of [square - ACROSS, square + ACROSS, ...beside]) {
      if (fields[next] !== -1) continue;
      fields[next] = fields[square]!;
      queue.push(next);
    }
  }
  return fields;
}

/** Owners who share a field take turns in level stripes, which run on into the next tile. */
function ownerOfRow(owners: readonly number[], row: number): number | undefined {
  const stripe = Math.floor((row * STEP * owners.length * 2) / TILE);
  return owners[stripe % owners.length];
}

export function drawTints(tile: CarcassonneTile, plan: TilePlan, owners: FieldOwners): string {
  const fields = fieldsBySquare(tile, plan);
  const paths = new Map<number, string>();
  for (let row = 0; row < ACROSS; row++) {
    const players = fields
      .slice(row * ACROSS, (row + 1) * ACROSS)
      .map((field) => ownerOfRow(owners[field] ?? [], row));
    for (let start = 0, end = 1; start < ACROSS; start = end++) {
      const player = players[start];
      while (end < ACROSS && players[end] === player) end++;
      if (player === undefined) continue;
      const run = `M${start * STEP} ${row * STEP}H${end * STEP}v${STEP}H${start * STEP}z`;
      paths.set(player, (paths.get(player) ?? "") + run);
    }
  }
  return Array.from(paths, ([player, d]) => tag("path", { d, fill: playerTint(player) })).join("");
}
