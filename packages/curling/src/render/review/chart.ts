// The chance of winning after every shot, with the turning points marked.
import type { GameReview, ReviewedShot } from "../../review/types";
import type { TurningPointWords } from "../../review/words";
import { throwsPerEnd } from "../../rules/format-rules";
import type { ByTeam } from "../../types";
import { type ChartBox, drawLine, drawWinChart, type Knot, type Spot, spotOf } from "../win-chart";
import { drawBadge } from "./badge";

const BADGE_REACH = 26;

function drawFall(from: Spot, to: Spot, letter: string, { top, height }: ChartBox): string {
  // The letter stands beyond the fall, unless the chart ends there.
  const beyond = to[1] + Math.sign(to[1] - from[1]) * BADGE_REACH;
  const hasRoom = beyond > top + 8 && beyond < top + height - 8;
  const badge: Spot = hasRoom ? [to[0], beyond] : [to[0] + BADGE_REACH, to[1]];
  return drawLine([from, to], 4) + drawLine([to, badge], 0.8) + drawBadge(letter, ...badge);
}

export function drawReviewChart(
  { shots, lineScore }: GameReview,
  points: readonly TurningPointWords[],
  names: ByTeam<string>,
  box: ChartBox,
): string {
  const throws = throwsPerEnd(lineScore.format);
  const knotOf = (shot: ReviewedShot, when: "before" | "after"): Knot => ({
    at: shot.end - 1 + (shot.number - Number(when === "before")) / throws,
    chance: shot.team === "red" ? shot[when].winProbability : 1 - shot[when].winProbability,
  });
  const knots = shots.flatMap((shot, at) => [
    ...(shots[at - 1]?.end === shot.end ? [] : [knotOf(shot, "before")]),
    knotOf(shot, "after"),
  ]);
  const falls = points.map(({ letter, shotIndex }) => {
    const shot = shots[shotIndex]!;
    const [from, to] = [knotOf(shot, "before"), knotOf(shot, "after")];
    return drawFall(spotOf(box, from), spotOf(box, to), letter, box);
  });
  return drawWinChart("Chance of winning after each shot", knots, names, box) + falls.join("");
}
