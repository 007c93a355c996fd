import { checkOptions, fitText, palette, percent, tag, textTag } from "@games/internal";
import { type OutcomeTable, outcomesOf } from "../odds/outcome-table";
import { checkCaption, onPaper, type PictureOptions } from "./style";

const WIDTH = 640;
const HEIGHT = 320;
const MARGIN = 24;
const BASELINE = 256;
const TALLEST = 176;

/**
 * A table of end outcomes as an SVG bar chart. Its `width` is 640 by default.
 *
 * @param table Counts or shares by the hammer team's points, as `fitOutcomeTable` gives them.
 * @param options The picture's `width` in pixels, and a `caption` to replace its own.
 */
export function renderOutcomes(table: OutcomeTable, options: PictureOptions = {}): string {
  const { width = WIDTH, caption = "How ends turn out" } = checkOptions(options, "options", [
    "width",
    "caption",
  ]);
  const outcomes = outcomesOf(table, "team");
  const fewest = outcomes[0]!.points;
  const slots = outcomes.at(-1)!.points - fewest + 1;
  const pitch = (WIDTH - 2 * MARGIN) / slots;
  const barWidth = Math.min(0.74 * pitch, 64);
  const highest = Math.max(...outcomes.map(({ chance }) => chance));
  const centered = { "text-anchor": "middle", fill: palette.ink };
  const bars = Array.from({ length: slots }, (_, slot) => {
    const points = fewest + slot;
    const chance = outcomes.find((outcome) => outcome.points === points)?.chance ?? 0;
    const [x, height] = [MARGIN + (slot + 0.5) * pitch, (TALLEST * chance) / highest];
    const fill = points > 0 ? palette.blue : points < 0 ? palette.orange : palette.muted;
    return [
      tag("rect", { x: x - barWidth / 2, y: BASELINE - height, width: barWidth, height, fill }),
      textTag(percent(chance, { decimals: 1 }), {
        x,
        y: BASELINE - height - 6,
        "font-size": 11,
        ...centered,
      }),
      textTag(String(points).replace("-", "−"), {
        x,
        y: BASELINE + 19,
        "font-size": 14,
        ...centered,
      }),
    ].join("");
  });
  const axisTitle = "Points for the team with the hammer";
  const description = `${axisTitle}: ${outcomes.map(({ points, chance }) => `${points} in ${percent(chance, { decimals: 1 })}`).join(", ")}.`;
  const heading = {
    x: MARGIN,
    y: MARGIN + 18,
    fill: palette.ink,
    "font-size": 19,
    "font-weight": "bold",
  };
  return onPaper(
    {
      width,
      across: WIDTH,
      down: HEIGHT,
      title: "End outcomes",
      description,
    },
    textTag(fitText(checkCaption(caption), 20.5, WIDTH - 2 * MARGIN), heading),
    ...bars,
    tag("line", {
      x1: MARGIN,
      x2: WIDTH - MARGIN,
      y1: BASELINE,
      y2: BASELINE,
      stroke: palette.ink,
    }),
    textTag(axisTitle, {
      x: WIDTH / 2,
      y: BASELINE + 43,
      "font-size": 13,
      ...centered,
      fill: palette.muted,
    }),
  );
}
