import { checkArray, InputError, plural } from "@games/internal";
import { formatChance, perfectNote, shapeNote } from "../likely/notes";
import type { Likely } from "../likely/types";
import { describeRules, describeTotals } from "../query/describe";
import { type Question, questionOf } from "../query/question";
import { faceNotes } from "./face-notes";
import { checkPictureOptions, conditionsOf, drawPage, type RenderLikelyOptions } from "./page";
import { panelsOf } from "./panels";

function describePicture(likely: Likely, { shots, tallies }: Question): string {
  const rings = likely.rings
    .filter(({ high }) => high > 0)
    .map(({ ring, expected, low, high }) => `${ring}: ${expected.toFixed(1)} (${low} to ${high})`);
  const faces = tallies.length > 1 ? "target face for each pass" : "target face";
  const group = likely.hasLikelyCard
    ? `an illustrative group of ${plural(shots, "shot")} that scores the top card`
    : "lines around half of the shots and nine in ten";
  return `A bar chart of each ring's expected count and 90% interval, and a ${faces} with ${group}. ${rings.join("; ")}`;
}

/**
 * An SVG of a result of `likelyScorecards`: a bar chart of the rings with their intervals, and the
 * face. Where some card has a 1% chance, the face has an illustrative group that scores the top card.
 * A card of several passes has both for each.
 *
 * @param likely As `likelyScorecards` gave it.
 * @param options The width in pixels, the layout, and the seed that places the holes.
 */
export function renderLikely(likely: Likely, options: RenderLikelyOptions = {}): string {
  const { hasLikelyCard } = likely;
  if (checkArray<unknown>(hasLikelyCard ? likely.top : likely.rings, "likely.rings").length === 0) {
    const reason = "there is no card to draw; the query has no answer, or top was 0";
    throw new InputError("nothing-to-draw", reason, { field: "likely.top" });
  }
  const question = questionOf(likely.query);
  const page = checkPictureOptions(options);
  const panels = panelsOf(likely, question, page.seed);
  const isTrimmed = panels.some(
    ({ chart, shooting }) => chart.rows.length < shooting.card.length - 1,
  );
  const chartNote = [
    "Bars are expected counts and whiskers are 90% intervals, for a round group about the centre, with room for bad shots.",
    perfectNote(question),
    isTrimmed && "Rings that are almost surely empty are left out.",
    shapeNote(question.target),
  ];
  const faceNote = [
    hasLikelyCard
      ? `The holes are placed at random to score the top card (chance ${formatChance(likely.top[0]!.probability)}).`
      : "The dashed lines hold about half of the shots' centres, and nine in ten. One that would lie off the face is left out.",
    ...faceNotes(panels, question),
  ];
  const heading = describeTotals(question);
  const subtitle = conditionsOf(question, describeRules(question));
  return drawPage(
    {
      title: `Likely scorecards for ${heading}`,
      heading,
      subtitle,
      description: `${subtitle}. ${describePicture(likely, question)}`,
      findings: hasLikelyCard
        ? []
        : ["No one card has even a 1% chance, so go by each ring's interval."],
      warnings: likely.warnings.map(({ message }) => message),
      isChartFirst: !hasLikelyCard,
      panels,
      faceCaption: [
        hasLikelyCard ? "Illustration, not the real shots" : "How far the shots reach",
        faceNote.join(" "),
      ],
      chartCaption: ["Shots in each ring", chartNote.filter(Boolean).join(" ")],
    },
    page,
  );
}
