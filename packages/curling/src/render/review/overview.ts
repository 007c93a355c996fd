import { checkOptions, fitText, palette, tag, textTag } from "@games/internal";
import { scoreGame } from "../../line-score/score-game";
import type { GameReview } from "../../review/types";
import {
  describeMethod,
  describeTotals,
  describeTurningPoints,
  type TurningPointWords,
} from "../../review/words";
import { drawLineScore, LINE_SCORE } from "../scoreboard";
import { checkCaption, onPaper, type PictureOptions } from "../style";
import { drawBadge } from "./badge";
import { drawReviewChart } from "./chart";
import { drawParagraphs, PAGE, TEXT } from "./text";

const CHART = { top: 226, height: 280 };
const LOWER = { top: 550, listWidth: 650, tableLeft: 730, rowHeight: 24 };

const SUBTITLE_HEIGHT = 22;

/** The event, the title and the date, without what one repeats of another. A bare number says nothing. */
function describeGame({ event = "", title = "", date = "" }: GameReview): string {
  const own = [event, date].map((part) => (title.includes(part) ? "" : part));
  return [own[0], title, own[1]].filter((part) => part && !/^[\d ]+$/.test(part)).join(" · ");
}

function drawTurningPoints(points: readonly TurningPointWords[]): { svg: string; next: number } {
  const { margin } = PAGE;
  let svg = textTag(
    points.length > 0 ? "Turning points" : "No shot was costly enough to be a turning point",
    { x: margin, y: LOWER.top, ...TEXT.heading },
  );
  let next = LOWER.top + 30;
  for (const { letter, heading, account, advice } of points) {
    const bold = { ...TEXT.body, "font-weight": "bold" };
    const words = drawParagraphs(
      [
        [heading, bold],
        [account, TEXT.body],
        [advice, TEXT.body],
      ],
      margin + 30,
      next,
      LOWER.listWidth,
    );
    svg += drawBadge(letter, margin + 10, next - 4) + words.svg;
    next = words.next + 10;
  }
  return { svg, next };
}

function drawTotals(review: GameReview): { svg: string; next: number } {
  const { tableLeft: left, rowHeight } = LOWER;
  const right = PAGE.width - PAGE.margin;
  const { headings, rows } = describeTotals(review);
  let y = LOWER.top + 2;
  const row = (label: string, cells: readonly string[], style: object, indent = 0) => {
    y += rowHeight;
    const figures = cells.map((cell, at) =>
      textTag(cell, {
        x: right - 6 - (cells.length - 1 - at) * 60,
        y,
        "text-anchor": "end",
        ...style,
      }),
    );
    return (
      textTag(fitText(label, 14, right - left - 60 * cells.length), {
        x: left + 6 + indent,
        y,
        ...style,
      }) + figures.join("")
    );
  };
  const svg = [
    textTag("What each player gained or cost", { x: left, y: LOWER.top, ...TEXT.heading }),
    row("", headings, TEXT.note),
    ...rows.map(({ label, isTeam, figures }) => {
      if (!isTeam) return row(label, figures, TEXT.body, 12);
      const band = {
        x: left,
        y: y + 7,
        width: right - left,
        height: rowHeight,
        fill: palette.panel,
      };
      return tag("rect", band) + row(label, figures, { ...TEXT.body, "font-weight": "bold" });
    }),
  ].join("");
  const words = drawParagraphs([[describeMethod(review), TEXT.note]], left, y + 30, right - left);
  return { svg: svg + words.svg, next: words.next };
}

/**
 * A review as SVG: the line score, the chance of winning after every shot, the turning points and
 * the totals. Its `width` is 1200 by default.
 *
 * @param review What `reviewGame` returned.
 * @param options The picture's `width` in pixels, and a `caption` to replace its own.
 */
export function renderReview(review: GameReview, options: PictureOptions = {}): string {
  const points = describeTurningPoints(review);
  const game = review.lineScore;
  const result = scoreGame(game);
  const { names, summary } = result;
  const { width = PAGE.width, caption = summary } = checkOptions(options, "options", [
    "width",
    "caption",
  ]);
  const { margin, endsLeft, totalWidth } = LINE_SCORE;
  const columns = Math.max(game.scheduledEnds, game.ends.length, review.ends.at(-1)?.number ?? 0);
  const columnWidth = (PAGE.width - endsLeft - totalWidth - margin) / columns;
  const lower = [drawTurningPoints(points), drawTotals(review)];
  const about = describeGame(review);
  const drop = about ? SUBTITLE_HEIGHT : 0;
  const height = Math.max(...lower.map(({ next }) => next)) + 6 + drop;
  return onPaper(
    {
      width,
      across: PAGE.width,
      down: height,
      title: `Review of ${names.red} v ${names.yellow}`,
      description: [summary, ...points.map(({ heading, advice }) => `${heading}. ${advice}`)].join(
        " ",
      ),
    },
    textTag(fitText(checkCaption(caption), 24, PAGE.width - 2 * margin), {
      x: margin,
      y: 44,
      ...TEXT.title,
    }),
    about &&
      textTag(fitText(about, 14, PAGE.width - 2 * margin), { x: margin, y: 68, ...TEXT.body }),
    tag(
      "g",
      { transform: `translate(0 ${drop})` },
      drawLineScore({ game, result, top: 62, columns, columnWidth }),
      drawReviewChart(review, points, names, {
        ...CHART,
        left: endsLeft,
        labelLeft: margin,
        columns,
        columnWidth,
      }),
      ...lower.map(({ svg }) => svg),
    ),
  );
}
