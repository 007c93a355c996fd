// Red's chance of winning after every shot, under the ends of a line score.
import { fitText, formatNumber, palette, percent, tag, textTag } from "@games/internal";
import type { GameReview, Prospects, ReviewedShot } from "../../review/types";
import { throwsPerEnd } from "../../rules/format-rules";
import { TEAMS } from "../../teams";
import type { ByTeam } from "../../types";
import { styleOf } from "../style";
import type { ChartBox } from "../win-chart";
import { drawBadge } from "./badge";
import { TEXT } from "./text";

type Place = readonly [x: number, y: number];

const BADGE_REACH = 26;

const pointsOf = (places: readonly Place[]) =>
  places.map((place) => place.map(formatNumber).join()).join(" ");

function drawAxes(box: ChartBox, names: ByTeam<string>): string {
  const { left, top, height, labelLeft, columns, columnWidth } = box;
  const width = columns * columnWidth;
  const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => {
    const y = top + share * height;
    const stroke = share === 0.5 ? palette.muted : palette.rule;
    return [
      tag("line", { x1: left, x2: left + width, y1: y, y2: y, stroke, "stroke-width": 0.8 }),
      textTag(percent(Math.max(share, 1 - share)), {
        x: left - 10,
        y: y + 4,
        "text-anchor": "end",
        ...TEXT.note,
      }),
    ];
  });
  const ends = Array.from(
    { length: columns + 1 },
    (_, at) => `M${formatNumber(left + at * columnWidth)} ${top}v${height}`,
  );
  const sides = TEAMS.flatMap((team, side) => {
    const y = top + (side * height) / 2;
    return [
      tag("rect", {
        x: labelLeft,
        y: y + 2,
        width: 5,
        height: height / 2 - 4,
        fill: styleOf(team).fill,
      }),
      textTag(fitText(names[team], 14, left - labelLeft - 62), {
        x: labelLeft + 14,
        y: y + height / 4 + 5,
        ...TEXT.body,
        "font-size": 14,
      }),
    ];
  });
  return [
    textTag("Chance of winning after each shot", { x: labelLeft, y: top - 16, ...TEXT.heading }),
    tag("rect", { x: left, y: top, width, height, fill: "#fff" }),
    tag("path", { d: ends.join(""), stroke: palette.rule, "stroke-width": 0.8 }),
    ...levels,
    ...sides,
  ].join("");
}

/** The area between the curve and even chances, on the side that `clamp` keeps. */
function areaOf(
  curve: readonly Place[],
  middle: number,
  clamp: (a: number, b: number) => number,
): Place[] {
  const outline = curve.flatMap(([x, y], at): Place[] => {
    const [nextX, nextY] = curve[at + 1] ?? [x, y];
    const own: Place = [x, clamp(y, middle)];
    if ((y - middle) * (nextY - middle) >= 0) return [own];
    return [own, [x + ((nextX - x) * (middle - y)) / (nextY - y), middle]];
  });
  return [[curve[0]![0], middle], ...outline, [curve.at(-1)![0], middle]];
}

export function drawReviewChart(review: GameReview, names: ByTeam<string>, box: ChartBox): string {
  const { left, top, height, columnWidth } = box;
  const throws = throwsPerEnd(review.lineScore.format);
  const placeOf = (
    { end, team }: ReviewedShot,
    thrown: number,
    { winProbability }: Prospects,
  ): Place => [
    left + (end - 1 + thrown / throws) * columnWidth,
    top + height * (team === "red" ? 1 - winProbability : winProbability),
  ];
  const curve = review.shots.flatMap((shot, at) => [
    ...(review.shots[at - 1]?.end === shot.end
      ? []
      : [placeOf(shot, shot.number - 1, shot.before)]),
    placeOf(shot, shot.number, shot.after),
  ]);
  if (curve.length === 0) return drawAxes(box, names);
  const line = { fill: "none", stroke: palette.ink, "stroke-linejoin": "round" };
  const areas = TEAMS.map((team) =>
    tag("polygon", {
      points: pointsOf(areaOf(curve, top + height / 2, team === "red" ? Math.min : Math.max)),
      fill: styleOf(team).fill,
      "fill-opacity": team === "red" ? 0.2 : 0.36,
    }),
  );
  const marks = review.turningPoints.map((point, at) => {
    const [from, to] = [
      placeOf(point, point.number - 1, point.before),
      placeOf(point, point.number, point.after),
    ];
    // The letter stands beyond the fall, unless the chart ends there.
    const beyond = to[1] + Math.sign(to[1] - from[1]) * BADGE_REACH;
    const badge: Place =
      beyond > top + 8 && beyond < top + height - 8
        ? [to[0], beyond]
        : [to[0] + BADGE_REACH, to[1]];
    return [
      tag("polyline", {
        points: pointsOf([from, to]),
        ...line,
        "stroke-width": 4,
        "stroke-linecap": "round",
      }),
      tag("polyline", { points: pointsOf([to, badge]), ...line, "stroke-width": 0.8 }),
      drawBadge(at, ...badge),
    ].join("");
  });
  return [
    drawAxes(box, names),
    ...areas,
    tag("polyline", { points: pointsOf(curve), ...line, "stroke-width": 1.5 }),
    ...marks,
  ].join("");
}
