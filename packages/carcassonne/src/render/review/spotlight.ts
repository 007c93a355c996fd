// Dims a board but for some features, and traces them in their holders' colours.
import { contentId, palette, tag } from "@games/internal";
import type { CarcassonneMap } from "../../map/map";
import { partsOf, type TilePart } from "../../tiles/parts";
import type { BoardSpot, Coords, Feature } from "../../types";
import { COLORS, playerColors } from "../colors";
import { type Curve, pathOf, TILE } from "../curves";
import { fieldsBySquare, shapeOf } from "../field-shapes";
import { cellBox } from "../frame";
import { drawOutline } from "../highlights";
import { planOf } from "../tile-plan";

const VEIL = { fill: palette.paper, "fill-opacity": 0.68 };
const DASH = 12;

function partAt(map: CarcassonneMap, { x, y, spot }: BoardSpot): TilePart {
  return partsOf(map.get(x, y)!).find((part) => part.spot === spot)!;
}

function moved(curve: Curve, cell: Coords): Curve {
  const { x, y } = cellBox(...cell);
  return curve.map(([across, down]) => [x + across, y + down]);
}

/** The path data of what is dimmed on a tile: its grass and its cities, and the ground outside all its cities. */
function veilOver(map: CarcassonneMap, cell: Coords, lit: readonly TilePart[]) {
  const tile = map.get(...cell)!;
  const plan = planOf(tile);
  const { x, y } = cellBox(...cell);
  const isDim = (type: string) => (index: number) =>
    !lit.some((part) => part.type === type && part.index === index);
  const cities = plan.cities.map(
    ({ outline }) =>
      `${outline.map((curve, at) => pathOf(moved(curve, cell), at ? "L" : "M")).join("")}z`,
  );
  // Cities are outlined clockwise, so they are holes in a square that is drawn the other way round.
  const square = `M${x} ${y}v${TILE}h${TILE}v${-TILE}z`;
  const hasField = lit.some(({ type }) => type === "field");
  return {
    grass: hasField ? shapeOf(fieldsBySquare(tile, plan), isDim("field"), [x, y]) : square,
    cities: cities.filter((_, index) => isDim("city")(index)).join(""),
    outside: square + cities.join(""),
  };
}

/** Covers some cells but for some parts of their tiles. A monastery or garden keeps its whole tile. */
export function drawVeil(
  map: CarcassonneMap,
  cells: readonly Coords[],
  spots: readonly BoardSpot[],
): string {
  const veils = cells.flatMap((cell) => {
    const lit = spots
      .filter(({ x, y }) => x === cell[0] && y === cell[1])
      .map((spot) => partAt(map, spot));
    const isClear = lit.some(({ type }) => type === "monastery" || type === "garden");
    return isClear ? [] : veilOver(map, cell, lit);
  });
  if (veils.length === 0) return "";
  // One path for each, since the edges of several would show as seams.
  const all = (key: keyof (typeof veils)[0]) => veils.map((veil) => veil[key]).join("");
  const id = contentId(all("outside"));
  return [
    tag("clipPath", { id }, tag("path", { d: all("outside") })),
    tag("path", { d: all("grass"), ...VEIL, "clip-path": `url(#${id})` }),
    all("cities") && tag("path", { d: all("cities"), ...VEIL }),
  ].join("");
}

/** A line along a road or a city's walls, or round a monastery's tiles. Holders take turns in it. */
export function drawTrace(
  map: CarcassonneMap,
  feature: Feature,
  holders: readonly number[],
): string {
  const { type, spots, cells } = feature;
  const colors =
    holders.length > 0 ? holders.map((player) => playerColors(player)[0]) : [palette.orange];
  if (type === "monastery" || type === "garden") return drawOutline(cells, colors[0]!, "0 10");
  if (type === "field" || spots.length === 0) return "";
  const curves = spots.flatMap((spot) => {
    const { cities, ways } = planOf(map.get(spot.x, spot.y)!);
    const { index } = partAt(map, spot);
    const own =
      type === "road" ? [ways.roads[index]!] : cities[index]!.walls.map(({ curve }) => curve);
    return own.map((curve) => pathOf(moved(curve, [spot.x, spot.y])));
  });
  if (curves.length === 0) return "";
  const line = (stroke: string, width: number, dashes?: string) =>
    tag("path", {
      d: curves.join(""),
      fill: "none",
      stroke,
      "stroke-width": width,
      "stroke-dasharray": dashes,
    });
  const width = type === "road" ? 13 : 5;
  const { length } = colors;
  return [
    line("#fff", width + 4),
    ...colors.map((color, at) =>
      line(color, width, at ? `${(length - at) * DASH} ${at * DASH}` : undefined),
    ),
    type === "road" ? line(COLORS.road, 6) : "",
  ].join("");
}
