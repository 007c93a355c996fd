// The chance of winning between ends, under a scoreboard.
import { palette, tag, textTag } from "@games/internal";
import type { ByTeam } from "../types";
import { styleOf } from "./style";
import { type ChartBox, drawWinChart, type Knot, spotOf } from "./win-chart";

/** A dot with the favourite's chance in per cent. */
function drawKnot(knots: readonly Knot[], index: number, box: ChartBox): string {
  const { at, chance } = knots[index]!;
  const [cx, cy] = spotOf(box, { at, chance });
  const { fill } = styleOf(chance >= 0.5 ? "red" : "yellow");
  const dot = tag("circle", { cx, cy, r: 3.8, fill, stroke: palette.ink, "stroke-width": 1.2 });
  if (chance === 0 || chance === 1) return dot;
  // The figure goes on the outside of a sharp bend, and otherwise away from the middle line.
  const neighbors = [knots[index - 1], knots[index + 1]].map((knot) => knot?.chance ?? chance);
  const bend = 2 * chance - neighbors[0]! - neighbors[1]!;
  const lead = chance - 0.5;
  const isBendClear = Math.abs(bend) > 0.12 && (bend * lead > 0 || Math.abs(lead) > 0.12);
  const isAbove = chance < 0.1 || (isBendClear ? bend : lead) >= 0;
  const figure = Math.min(99, Math.round(100 * Math.max(chance, 1 - chance)));
  const place = { x: at === 0 ? cx + 9 : cx, y: isAbove ? cy - 9 : cy + 17 };
  const style = { "text-anchor": "middle", fill: palette.ink, "font-size": 11 };
  return dot + textTag(String(figure), { ...place, ...style });
}

export function drawEndChart(
  curve: readonly (number | null)[],
  names: ByTeam<string>,
  box: ChartBox,
): string {
  const knots = curve.flatMap((chance, at) => (chance === null ? [] : [{ at, chance }]));
  const style = { "text-anchor": "middle", fill: palette.muted, "font-size": 11 };
  const ends = Array.from({ length: box.columns + 1 }, (_, at) => {
    const [x, y] = spotOf(box, { at, chance: 0 });
    return textTag(at === 0 ? "Start" : String(at), { x, y: y + 22, ...style });
  });
  return [
    drawWinChart("Chance of winning after each end", knots, names, box),
    ...ends,
    ...knots.map((_, index) => drawKnot(knots, index, box)),
  ].join("");
}
