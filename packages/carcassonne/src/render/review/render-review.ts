import { cleanText, fitText, palette, plural, signedInPrint, tag, textTag } from "@games/internal";
import { wrapText } from "@games/internal/wrap";
import type { GameReview, ReviewedPlayer } from "../../review/types";
import { describeVerdict } from "../../review/verdict";
import { drawFigure } from "../draw-figure";
import { CHART_HEIGHT, drawChart } from "./chart";
import { boldAt, drawPage, inkAt, mutedAt, PAGE, type RenderReviewOptions } from "./page";

const ROW = 34;
const LINE = 17;
const MOST_LISTED = 6;
const NAME = { x: PAGE.margin + 40, room: 300 };
/** The right edge of the first column of figures, and the step to each of the others. */
const FIGURES = { x: 480, step: 190 };
const REASONS = { x: [400, 800], room: 370 };

function drawRow(cells: readonly string[], y: number, style: object): string {
  return cells
    .map((cell, at) =>
      textTag(cell, { x: FIGURES.x + at * FIGURES.step, y, "text-anchor": "end", ...style }),
    )
    .join("");
}

function drawPlayers(players: readonly ReviewedPlayer[], top: number): string {
  const rows = players.map(({ name, score, meanLoss, mistakes, luck }, player) => {
    const y = top + (player + 1) * ROW;
    return (
      drawFigure("meeple", player, [PAGE.margin + 15, y - 6]) +
      textTag(fitText(cleanText(name), 18, NAME.room), { x: NAME.x, y, ...inkAt(18) }) +
      drawRow(
        [String(score), meanLoss.toFixed(2), String(mistakes), signedInPrint(luck, 1)],
        y,
        inkAt(18),
      )
    );
  });
  const headings = ["Score", "Points lost a move", "Mistakes", "Luck of the draw"];
  return drawRow(headings, top, mutedAt(13)) + rows.join("");
}

function drawCostliest({ moves, players, costliest }: GameReview, top: number): string {
  if (costliest.length === 0) return "";
  const headings = ["The move that was made", "The better move"].map((heading, at) =>
    textTag(heading, { x: REASONS.x[at], y: top, ...mutedAt(13) }),
  );
  const rows = costliest.slice(0, MOST_LISTED).map((number, at) => {
    const move = moves.find((each) => each.number === number)!;
    const y = top + 30 + at * (ROW + 12);
    const who = fitText(cleanText(`Move ${number}, ${players[move.player]!.name}`), 14, NAME.room);
    const reasons = [move.reason, move.bestReason].flatMap((reason, column) =>
      wrapText(reason, 14, REASONS.room, 2).map((line, row) =>
        textTag(line, { x: REASONS.x[column], y: y + row * LINE, ...inkAt(14) }),
      ),
    );
    return [
      tag("path", {
        d: `M${PAGE.margin} ${y - 19}H${PAGE.width - PAGE.margin}`,
        stroke: palette.rule,
      }),
      drawFigure("meeple", move.player, [PAGE.margin + 15, y + 4]),
      textTag(who, { x: NAME.x, y, ...boldAt(14) }),
      textTag(describeVerdict(move), { x: NAME.x, y: y + LINE, ...mutedAt(13) }),
      ...reasons,
    ].join("");
  });
  return [
    textTag("The costliest moves", { x: PAGE.margin, y: top, ...boldAt(14) }),
    ...headings,
    ...rows,
  ].join("");
}

function describeReview({ moves, players }: GameReview): string {
  const totals = players.map(
    ({ name, score, meanLoss, mistakes, luck }) =>
      `${name} has ${plural(score, "point")}, lost ${meanLoss.toFixed(2)} a move, made ${plural(mistakes, "mistake")} and had luck of ${signedInPrint(luck, 1)}.`,
  );
  return [`The chances of winning along ${plural(moves.length, "move")}.`, ...totals].join(" ");
}

/** One page for a review: the players' figures, a chart with the mistakes marked, and the costliest moves. */
export function renderReview(review: GameReview, options: RenderReviewOptions = {}): string {
  const { players, costliest } = review;
  const playersTop = 46;
  const chartTop = playersTop + (players.length + 1) * ROW;
  const listTop = chartTop + CHART_HEIGHT + 28;
  const listed = Math.min(MOST_LISTED, costliest.length);
  const title = "Carcassonne review";
  return drawPage(
    {
      height: listTop + (listed && 28 + listed * (ROW + 12)),
      title,
      description: describeReview(review),
    },
    options,
    textTag(title, { x: PAGE.margin, y: playersTop, ...boldAt(22) }),
    drawPlayers(players, playersTop),
    tag("g", { transform: `translate(0 ${chartTop})` }, drawChart(review)),
    drawCostliest(review, listTop),
  );
}
