import { fitText, formatNumber, palette, percent, tag, textTag } from "@games/internal";
import { TEAMS } from "../teams";
import type { ByTeam, Team } from "../types";
import { styleOf } from "./style";

/** The chart's columns line up with the ends of the scoreboard above it. */
export interface ChartBox {
  readonly left: number;
  readonly top: number;
  readonly height: number;
  readonly labelLeft: number;
  readonly columns: number;
  readonly columnWidth: number;
}

interface Knot {
  /** Ends played. */
  readonly at: number;
  /** Red's. */
  readonly chance: number;
}

const xOf = ({ left, columnWidth }: ChartBox, at: number) => left + at * columnWidth;
const yOf = ({ top, height }: ChartBox, chance: number) => top + (1 - chance) * height;

function pointsOf(knots: readonly Knot[], box: ChartBox): string {
  return knots
    .map(({ at, chance }) => `${formatNumber(xOf(box, at))},${formatNumber(yOf(box, chance))}`)
    .join(" ");
}

function drawAxes(box: ChartBox, names: ByTeam<string>): string {
  const { left, top, height, labelLeft, columns, columnWidth } = box;
  const width = columns * columnWidth;
  const small = { fill: palette.muted, "font-size": 11 };
  const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((chance) => {
    const y = yOf(box, chance);
    const stroke = chance === 0.5 ? palette.muted : palette.rule;
    return [
      tag("line", { x1: left, x2: left + width, y1: y, y2: y, stroke, "stroke-width": 0.8 }),
      textTag(percent(Math.max(chance, 1 - chance)), {
        x: left - 12,
        y: y + 4,
        "text-anchor": "end",
        ...small,
      }),
    ];
  });
  const ends = Array.from({ length: columns + 1 }, (_, at) =>
    textTag(at === 0 ? "Start" : String(at), {
      x: xOf(box, at),
      y: top + height + 22,
      "text-anchor": "middle",
      ...small,
    }),
  );
  const sides = TEAMS.flatMap((team) => {
    const y = yOf(box, team === "red" ? 0.75 : 0.25);
    return [
      tag("rect", {
        x: labelLeft,
        y: y - height / 4 + 2,
        width: 5,
        height: height / 2 - 4,
        fill: styleOf(team).fill,
      }),
      textTag(fitText(names[team], 14, left - labelLeft - 62), {
        x: labelLeft + 14,
        y: y + 5,
        fill: palette.ink,
        "font-size": 14,
      }),
    ];
  });
  return [
    textTag("Chance of winning after each end", {
      x: labelLeft,
      y: top - 17,
      fill: palette.ink,
      "font-size": 13,
      "font-weight": "bold",
    }),
    tag("rect", { x: left, y: top, width, height, fill: "#fff" }),
    ...levels,
    ...ends,
    ...sides,
  ].join("");
}

/** The area between the curve and even chances, on one team's side. */
function drawAdvantage(knots: readonly Knot[], team: Team, box: ChartBox): string {
  const clamp = team === "red" ? Math.max : Math.min;
  const outline = knots.flatMap(({ at, chance }, index) => {
    const next = knots[index + 1]?.chance ?? chance;
    const crosses = (chance - 0.5) * (next - 0.5) < 0;
    const crossing = crosses ? [{ at: at + (0.5 - chance) / (next - chance), chance: 0.5 }] : [];
    return [{ at, chance: clamp(chance, 0.5) }, ...crossing];
  });
  const base = [knots.at(-1)!, knots[0]!].map(({ at }) => ({ at, chance: 0.5 }));
  const paint = { fill: styleOf(team).fill, "fill-opacity": team === "red" ? 0.2 : 0.36 };
  return tag("polygon", { points: pointsOf([...outline, ...base], box), ...paint });
}

function drawKnot(
  { at, chance }: Knot,
  index: number,
  knots: readonly Knot[],
  box: ChartBox,
): string {
  const [cx, cy] = [xOf(box, at), yOf(box, chance)];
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
  const place = {
    x: at === 0 ? cx + 9 : cx,
    y: isAbove ? cy - 9 : cy + 17,
    "text-anchor": "middle",
  };
  return dot + textTag(String(figure), { ...place, fill: palette.ink, "font-size": 11 });
}

/** Red's chance is up and yellow's down. Each point carries the favourite's chance in per cent. */
export function drawWinChart(
  curve: readonly (number | null)[],
  names: ByTeam<string>,
  box: ChartBox,
): string {
  const knots = curve.flatMap((chance, at) => (chance === null ? [] : [{ at, chance }]));
  if (knots.length === 0) return drawAxes(box, names);
  const line = {
    fill: "none",
    stroke: palette.ink,
    "stroke-width": 1.8,
    "stroke-linejoin": "round",
  };
  return [
    drawAxes(box, names),
    ...TEAMS.map((team) => drawAdvantage(knots, team, box)),
    tag("polyline", { points: pointsOf(knots, box), ...line }),
    ...knots.map((knot, index) => drawKnot(knot, index, knots, box)),
  ].join("");
}
