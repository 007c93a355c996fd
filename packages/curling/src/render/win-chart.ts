// The chance of winning along a game, with red's side up. Its user adds the marks.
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

/** A point of the curve. */
export interface Knot {
  /** Ends played, with a fraction during an end. */
  readonly at: number;
  /** Red's. */
  readonly chance: number;
}

export type Spot = readonly [x: number, y: number];

export function spotOf({ left, top, height, columnWidth }: ChartBox, { at, chance }: Knot): Spot {
  return [left + at * columnWidth, top + (1 - chance) * height];
}

const pointsOf = (spots: readonly Spot[]) =>
  spots.map((spot) => spot.map(formatNumber).join()).join(" ");

export function drawLine(spots: readonly Spot[], width: number): string {
  const pen = { stroke: palette.ink, "stroke-linejoin": "round", "stroke-linecap": "round" };
  return tag("polyline", { points: pointsOf(spots), fill: "none", ...pen, "stroke-width": width });
}

function drawAxes(box: ChartBox, names: ByTeam<string>): string {
  const { left, top, height, labelLeft, columns, columnWidth } = box;
  const width = columns * columnWidth;
  const ends = Array.from(
    { length: columns + 1 },
    (_, at) => `M${formatNumber(left + at * columnWidth)} ${top}v${height}`,
  );
  const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((chance) => {
    const [, y] = spotOf(box, { at: 0, chance });
    const stroke = chance === 0.5 ? palette.muted : palette.rule;
    const figure = { "text-anchor": "end", fill: palette.muted, "font-size": 11 };
    return [
      tag("line", { x1: left, x2: left + width, y1: y, y2: y, stroke, "stroke-width": 0.8 }),
      textTag(percent(Math.max(chance, 1 - chance)), { x: left - 12, y: y + 4, ...figure }),
    ];
  });
  const sides = TEAMS.flatMap((team, side) => {
    const y = top + (side * height) / 2;
    const bar = { x: labelLeft, y: y + 2, width: 5, height: height / 2 - 4 };
    const name = { x: labelLeft + 14, y: y + height / 4 + 5, fill: palette.ink, "font-size": 14 };
    return [
      tag("rect", { ...bar, fill: styleOf(team).fill }),
      textTag(fitText(names[team], 14, left - labelLeft - 62), name),
    ];
  });
  return [
    tag("rect", { x: left, y: top, width, height, fill: "#fff" }),
    tag("path", { d: ends.join(""), stroke: palette.rule, "stroke-width": 0.8 }),
    ...levels,
    ...sides,
  ].join("");
}

/** The area between the curve and even chances, on one team's side. */
function drawAdvantage(knots: readonly Knot[], team: Team, box: ChartBox): string {
  const clamp = team === "red" ? Math.max : Math.min;
  const outline = knots.flatMap(({ at, chance }, index) => {
    const own = { at, chance: clamp(chance, 0.5) };
    const next = knots[index + 1];
    if (!next || (chance - 0.5) * (next.chance - 0.5) >= 0) return [own];
    const share = (0.5 - chance) / (next.chance - chance);
    return [own, { at: at + share * (next.at - at), chance: 0.5 }];
  });
  const base = [knots.at(-1)!, knots[0]!].map(({ at }) => ({ at, chance: 0.5 }));
  const points = pointsOf([...outline, ...base].map((knot) => spotOf(box, knot)));
  const opacity = team === "red" ? 0.2 : 0.36;
  return tag("polygon", { points, fill: styleOf(team).fill, "fill-opacity": opacity });
}

export function drawWinChart(
  title: string,
  knots: readonly Knot[],
  names: ByTeam<string>,
  box: ChartBox,
): string {
  const heading = { fill: palette.ink, "font-size": 14, "font-weight": "bold" };
  const frame =
    textTag(title, { x: box.labelLeft, y: box.top - 17, ...heading }) + drawAxes(box, names);
  if (knots.length === 0) return frame;
  const areas = TEAMS.map((team) => drawAdvantage(knots, team, box));
  const curve = knots.map((knot) => spotOf(box, knot));
  return frame + areas.join("") + drawLine(curve, 1.6);
}
