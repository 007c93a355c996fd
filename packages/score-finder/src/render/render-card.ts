import { checkArray } from "@games/internal";
import { type CardReview, describeCard } from "../card/review-card";
import { questionOf } from "../query/question";
import { cardColumnsOf, cardText } from "../query/tallies";
import { faceNotes } from "./face-notes";
import {
  checkPictureOptions,
  conditionsOf,
  drawPage,
  FACE_RADIUS,
  type Panel,
  type RenderLikelyOptions,
} from "./page";
import { chartRows } from "./ring-chart";

/** A circle that holds nine shots in ten is about this many σs across. */
const SIGMAS_ACROSS = 3;

/**
 * An SVG of a result of `reviewCard`: a face with holes that score the card, its group, and a chart.
 *
 * @param review As `reviewCard` gave it.
 * @param options The width in pixels, the layout, and the seed that places the holes.
 */
export function renderCard(review: CardReview, options: RenderLikelyOptions = {}): string {
  const { rings, group, mayBe, query } = review;
  const card = checkArray(rings, "review.rings").map(({ count }) => count);
  const page = checkPictureOptions(options);
  const question = questionOf(query);
  const { target } = question;
  const { totals, findings, notes } = describeCard(review);
  // A card that does not fix the group's size says nothing of what the group alone would give.
  const shown = mayBe ? 1 : undefined;
  const bars = rings.map(({ count, fromGroup, badShots }) => ({
    count,
    low: count,
    high: count,
    isEmpty: count === 0,
    figures: [
      String(count),
      fromGroup.toFixed(1),
      badShots < 0.05 ? "" : badShots.toFixed(1),
    ].slice(0, shown),
  }));
  const lines = mayBe ? [] : [{ radius: group.estimate / 2, straight: 0, label: "group" }];
  const sigma = group.estimate / SIGMAS_ACROSS;
  const panel: Panel = {
    title: totals,
    shooting: { target, card, sigma, seed: page.seed, hasHoles: true, lines },
    radius: FACE_RADIUS,
    chart: {
      headings: ["Shots", "Group alone", "Bad"].slice(0, shown),
      rows: chartRows(target, bars, target.scale > 1),
      largest: Math.max(...card),
    },
  };
  const subtitle = conditionsOf(question, []);
  const counts = cardText(cardColumnsOf(question.tallies), card);
  const faceNote = [
    "The holes are placed at random within their rings.",
    ...faceNotes([panel], question),
  ];
  return drawPage(
    {
      title: `A scorecard of ${totals}`,
      heading: totals,
      subtitle,
      description: `${subtitle}. A target face and a bar chart of the card ${counts}. ${findings.join(" ")}`,
      findings,
      warnings: [],
      isChartFirst: false,
      panels: [panel],
      faceCaption: ["The counts are real; the places are not", faceNote.join(" ")],
      chartCaption: [
        "Shots in each ring",
        [
          ...(mayBe
            ? []
            : [
                "Beside each count is what the group alone would give, and how many were probably bad.",
              ]),
          ...notes,
        ].join(" "),
      ],
    },
    page,
  );
}
