import { cleanText, fitText, palette, plural, signedInPrint, tag, textTag } from "@games/internal";
import { wrapText } from "@games/internal/wrap";
import { describeRepeats, describeReview } from "../../review/summary";
import type { GameReview, ReviewedMove, ReviewedPlayer } from "../../review/types";
import { describeVerdict } from "../../review/verdict";
import { drawFigure } from "../draw-figure";
import { CHART_HEIGHT, drawChart, drawRank } from "./chart";
import { boldAt, drawPage, inkAt, mutedAt, PAGE, type RenderReviewOptions } from "./page";

const ROW = 34;
const LINE = 19;
const MOST_LISTED = 6;
const RESULT = { top: 78, size: 18, line: 24 };
const NAME = { x: PAGE.margin + 40, room: 300 };
/** The right edge of the first column of figures, and the step to each of the others. */
const FIGURES = { x: 480, step: 190 };
const REASONS = { x: [420, 805], room: 365 };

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

/** The columns of a finding's row, each as its lines. */
function columnsOf(move: ReviewedMove, name: string) {
  const who = fitText(cleanText(`Move ${move.number}, ${name}`), 15, NAME.room);
  const notes = `${describeVerdict(move)}\n${describeRepeats(move)}`.trim();
  return [
    [
      { text: who, x: NAME.x, ...boldAt(15) },
      ...wrapText(notes, 14, NAME.room + 30, 4).map((text) => ({
        text,
        x: NAME.x,
        ...mutedAt(14),
      })),
    ],
    ...[move.reason, move.bestReason].map((reason, at) =>
      wrapText(reason, 15, REASONS.room, 5).map((text) => ({
        text,
        x: REASONS.x[at],
        ...inkAt(15),
      })),
    ),
  ];
}

function drawFindings(
  { players, costliest }: GameReview,
  listed: readonly ReviewedMove[],
  top: number,
) {
  const count = listed.length < costliest.length ? `, ${listed.length} of ${costliest.length}` : "";
  const title = listed.length > 0 ? `The costliest moves${count}` : "The expert finds no fault.";
  const headings = ["The move that was made", "The better move"].map((heading, at) =>
    listed.length > 0 ? textTag(heading, { x: REASONS.x[at], y: top, ...mutedAt(13) }) : "",
  );
  let bottom = top + 11;
  const rows = listed.flatMap((move, rank) => {
    const rule = {
      d: `M${PAGE.margin} ${bottom}H${PAGE.width - PAGE.margin}`,
      stroke: palette.rule,
    };
    const y = bottom + 23;
    const columns = columnsOf(move, players[move.player]!.name);
    bottom += 16 + LINE * Math.max(...columns.map(({ length }) => length));
    return [
      tag("path", rule),
      drawRank(rank, move.player, [PAGE.margin + 15, y - 5]),
      ...columns.flatMap((lines) =>
        lines.map(({ text, ...style }, row) => textTag(text, { y: y + row * LINE, ...style })),
      ),
    ];
  });
  const markup = [textTag(title, { x: PAGE.margin, y: top, ...boldAt(14) }), ...headings, ...rows];
  return { markup, bottom };
}

function describePage(review: GameReview): string {
  const totals = review.players.map(
    ({ name, score, meanLoss, mistakes, luck }) =>
      `${name} has ${plural(score, "point")}, lost ${meanLoss.toFixed(2)} a move, made ${plural(mistakes, "mistake")} and had luck of ${signedInPrint(luck, 1)}.`,
  );
  const chart = `The chances of winning along ${plural(review.moves.length, "move")}.`;
  return [chart, describeReview(review), ...totals].join(" ");
}

/**
 * One page for a review: the result, the players' figures, a chart, and the costliest moves that it marks.
 *
 * @param review As `reviewGame` made it, or read back from its JSON.
 * @param options The width in pixels.
 */
export function renderReview(review: GameReview, options: RenderReviewOptions = {}): string {
  const { players, moves, costliest } = review;
  const listed = costliest
    .slice(0, MOST_LISTED)
    .map((number) => moves.find((move) => move.number === number)!);
  const result = wrapText(describeReview(review), RESULT.size, PAGE.width - 2 * PAGE.margin, 3);
  const playersTop = RESULT.top + result.length * RESULT.line + 10;
  const chartTop = playersTop + (players.length + 1) * ROW;
  const findings = drawFindings(review, listed, chartTop + CHART_HEIGHT + 28);
  const title = "Carcassonne review";
  return drawPage(
    { height: findings.bottom + PAGE.margin / 2, title, description: describePage(review) },
    options,
    textTag(title, { x: PAGE.margin, y: 46, ...boldAt(24) }),
    ...result.map((line, row) =>
      textTag(line, { x: PAGE.margin, y: RESULT.top + row * RESULT.line, ...inkAt(RESULT.size) }),
    ),
    drawPlayers(players, playersTop),
    tag("g", { transform: `translate(0 ${chartTop})` }, drawChart(review, listed)),
    ...findings.markup,
  );
}
