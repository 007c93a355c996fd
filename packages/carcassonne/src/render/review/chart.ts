// Along a game: each player's chance of winning, and below it what each move lost.
import { palette, percent, tag, textTag } from "@games/internal";
import type { GameReview, ReviewedMove } from "../../review/types";
import { playerColors } from "../colors";
import { formatPoint, type Point } from "../curves";
import { drawFigure } from "../draw-figure";
import { boldAt, mutedAt, PAGE } from "./page";

const PLOT = { left: PAGE.margin + 44, right: PAGE.width - PAGE.margin - 70 };
const CHANCES = { top: 34, height: 250 };
const LOSSES = { top: 340, height: 110 };
/** The scale of losses reaches at least so many points, and goes up in such steps. */
const LOSS_STEP = 4;
const DASHES = [undefined, "7 4", "2 4", "12 4 2 4", "4 3", "14 5"];
const LABEL_ROOM = 28;

export const CHART_HEIGHT = LOSSES.top + LOSSES.height + 28;

type XOf = (move: ReviewedMove) => number;

function drawPanel(
  title: string,
  { top, height }: typeof CHANCES,
  labels: readonly string[],
): string {
  const width = PLOT.right - PLOT.left;
  const levels = labels.map((label, at) => {
    const y = top + height * (1 - at / (labels.length - 1));
    return (
      tag("path", { d: `M${formatPoint([PLOT.left, y])}h${width}`, stroke: palette.rule }) +
      textTag(label, { x: PLOT.left - 8, y: y + 4, "text-anchor": "end", ...mutedAt(12) })
    );
  });
  return (
    textTag(title, { x: PAGE.margin, y: top - 16, ...boldAt(14) }) +
    tag("rect", { x: PLOT.left, y: top, width, height, fill: "#fff" }) +
    levels.join("")
  );
}

const yOfChance = (chance: number) => CHANCES.top + CHANCES.height * (1 - chance);

/**
 * Among more than two players, a line runs straight from one of its player's moves to the next. It
 * falls to 0 once they have resigned, and ends at the result.
 */
function curveOf({ moves, players, result }: GameReview, player: number, xOf: XOf): Point[] {
  const { chances } = players[player]!;
  const { winners } = result;
  return moves.flatMap((move): Point[] => {
    if (winners.length > 0 && move === moves.at(-1)) {
      return [[xOf(move), yOfChance(winners.includes(player) ? 1 / winners.length : 0)]];
    }
    const isKnown = players.length === 2 || move.player === player || chances[move.number] === 0;
    return isKnown ? [[xOf(move), yOfChance(chances[move.number]!)]] : [];
  });
}

/** A figure at the end of each line, moved apart where they would overlap. */
function labelCurves(curves: readonly Point[][]): string[] {
  const ends = curves.flatMap((curve, player) => curve.slice(-1).map(([, y]) => ({ player, y })));
  let below = CHANCES.top + CHANCES.height + LABEL_ROOM;
  return ends
    .sort((a, b) => b.y - a.y)
    .map(({ player, y }, rank) => {
      const highest = CHANCES.top + (ends.length - 1 - rank) * LABEL_ROOM;
      below = Math.max(highest, Math.min(y, below - LABEL_ROOM));
      return drawFigure("meeple", player, [PLOT.right + 26, below]);
    });
}

/** A finding's place in the list, in its player's colour. A repeat of it is smaller, and hollow. */
export function drawRank(rank: number, player: number, [x, y]: Point, isRepeat = false): string {
  const [color, ink] = playerColors(player);
  const [r, size] = isRepeat ? [7, 10] : [10.5, 14];
  const disc = isRepeat ? { fill: "#fff", stroke: color } : { fill: color, stroke: "#fff" };
  const label = { x, y: y + 0.35 * size, "text-anchor": "middle", ...boldAt(size) };
  return (
    tag("circle", { cx: x, cy: y, r, ...disc, "stroke-width": 1.5 }) +
    textTag(String(rank + 1), isRepeat ? label : { ...label, fill: ink })
  );
}

/** Each finding hangs from the chance that the better move would have given. */
function markFindings({ moves }: GameReview, listed: readonly ReviewedMove[], xOf: XOf): string[] {
  const pointOf = (move: ReviewedMove): Point => [xOf(move), yOfChance(move.winRate)];
  const repeats = listed.flatMap(({ number, missedAt, player }, rank) =>
    moves
      .filter((move) => move.number !== number && missedAt.includes(move.number))
      .map((move) => drawRank(rank, player, pointOf(move), true)),
  );
  const findings = listed.map((move, rank) => {
    const d = `M${formatPoint(pointOf(move))}V${Math.round(yOfChance(move.bestWinRate))}m-4 0h8`;
    const fall = tag("path", { d, fill: "none", stroke: palette.ink, "stroke-width": 1.5 });
    return fall + drawRank(rank, move.player, pointOf(move));
  });
  return [...repeats, ...findings.reverse()];
}

function drawChances(review: GameReview, listed: readonly ReviewedMove[], xOf: XOf): string {
  const curves = review.players.map((_, player) => curveOf(review, player, xOf));
  const lines = curves.map((curve, player) =>
    tag("polyline", {
      points: curve.map(formatPoint).join(" "),
      fill: "none",
      stroke: playerColors(player)[0],
      "stroke-width": 2.2,
      "stroke-linejoin": "round",
      "stroke-dasharray": DASHES[player],
    }),
  );
  const marks = markFindings(review, listed, xOf);
  const labels = [0, 0.25, 0.5, 0.75, 1].map((chance) => percent(chance));
  const title = `Chance of winning${listed.length > 0 ? ", with the costliest moves numbered as below" : ""}`;
  return [drawPanel(title, CHANCES, labels), ...lines, ...marks, ...labelCurves(curves)].join("");
}

function drawLosses(
  { moves }: GameReview,
  listed: readonly ReviewedMove[],
  xOf: XOf,
  room: number,
): string {
  const most = LOSS_STEP * Math.ceil(Math.max(1, ...moves.map(({ loss }) => loss)) / LOSS_STEP);
  const bottom = LOSSES.top + LOSSES.height;
  const width = Math.min(12, 0.72 * room);
  const bars = moves.map((move) => {
    const [x, height] = [xOf(move), (LOSSES.height * move.loss) / most];
    const fill = playerColors(move.player)[0];
    const bar = tag("rect", { x: x - width / 2, y: bottom - height, width, height, fill });
    if (!listed.includes(move)) return bar;
    const label = {
      x,
      y: bottom - height - 4,
      "text-anchor": "middle",
      ...boldAt(Math.min(11, room)),
    };
    return bar + textTag(String(move.number), label);
  });
  const ticks = moves
    .filter(({ number }) => number === 1 || number % 10 === 0)
    .map((move) => {
      const place = { x: xOf(move), y: bottom + 18, "text-anchor": "middle" };
      return textTag(move.number === 1 ? "Move 1" : String(move.number), {
        ...place,
        ...mutedAt(12),
      });
    });
  const labels = [0, most / 2, most].map(String);
  return [drawPanel("Points lost by each move", LOSSES, labels), ...bars, ...ticks].join("");
}

/** `listed` are the findings to mark. */
export function drawChart(review: GameReview, listed: readonly ReviewedMove[]): string {
  const room = (PLOT.right - PLOT.left) / Math.max(1, ...review.moves.map(({ number }) => number));
  const xOf: XOf = ({ number }) => PLOT.left + (number - 0.5) * room;
  return drawChances(review, listed, xOf) + drawLosses(review, listed, xOf, room);
}
