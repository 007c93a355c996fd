// A ring's count over all the passes of a card. Their intervals do not add up, so it is read off
// cards that are drawn by their chances.
import { Random } from "@games/internal";
import { partOf } from "../query/parts";
import type { Question } from "../query/question";
import { sumOf } from "../query/tallies";
import { columnsOf } from "../targets/target";
import { intervalOf } from "./interval";
import type { Posterior } from "./posterior";
import type { Weighing } from "./trellis/weighing";
import type { RingEstimate, RingRange } from "./types";

/** So many put a 5% tail within half a per cent, as a standard error. */
const DRAWS = 2000;

/** Nothing unless there are several tallies, on faces with like rings. */
export function wholeRoundOf(
  { tallies, shots }: Question,
  { weighing, shares }: Posterior<Weighing>,
  rings: readonly RingEstimate[],
): RingRange[] {
  const whole = partOf(tallies.flatMap(({ passes }) => passes));
  if (!whole || tallies.length === 1) return [];
  const drawn = weighing.drawColumns(shares, DRAWS, new Random(0));
  return columnsOf(whole.target).map((name) => {
    const columns = [...rings.keys()].filter((column) => rings[column]!.name === name);
    const chances = new Float64Array(shots + 1);
    for (let draw = 0; draw < DRAWS; draw++)
      chances[sumOf(columns, (column) => drawn[column]![draw]!)]! += 1 / DRAWS;
    const expected = sumOf(columns, (column) => rings[column]!.expected);
    return { name, points: rings[columns[0]!]!.points, expected, ...intervalOf(chances) };
  });
}
