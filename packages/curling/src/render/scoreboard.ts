import {
  checkOneOf,
  checkOptions,
  fitText,
  formatNumber,
  palette,
  percent,
  tag,
  textTag,
} from "@games/internal";
import { playedEnds } from "../line-score/line-score";
import { type GameResult, scoreGame } from "../line-score/score-game";
import { type TableOption, winCurve } from "../odds/win-probability";
import { TEAMS } from "../teams";
import type { LineScore, Team } from "../types";
import { drawClubBoard } from "./club-board";
import { drawEndChart } from "./end-chart";
import { drawHammer } from "./hammer";
import { drawStone } from "./stones";
import { checkCaption, onPaper, type PictureOptions } from "./style";

/** Options of `renderScoreboard`. Its `width` is 760 by default. */
export interface ScoreboardOptions extends PictureOptions, TableOption {
  /** `club` hangs each end's number at the team's running total, as a club's board does. */
  readonly board?: "ends" | "club" | undefined;
}

const MARGIN = 24;
const ENDS_LEFT_EDGE = 214;
const TOTAL_WIDTH = 66;
const NARROWEST_ENDS = 456;
const NARROWEST_END = 38;
const HEADER_HEIGHT = 28;
const ROW_HEIGHT = 44;
const TITLE_HEIGHT = 36;
const CHART = { gap: 46, height: 190, below: 44 };

interface Board {
  readonly game: LineScore;
  readonly result: GameResult;
  readonly top: number;
  readonly columns: number;
  readonly columnWidth: number;
}

function drawGrid({ game, top, columns, columnWidth }: Board): string {
  const right = ENDS_LEFT_EDGE + columns * columnWidth;
  const frame = { x: MARGIN, y: top, width: right + TOTAL_WIDTH - MARGIN };
  const heading = {
    y: top + 19,
    fill: palette.paper,
    "font-size": 13,
    "font-weight": "bold",
    "text-anchor": "middle",
  };
  const rows = top + HEADER_HEIGHT;
  const lines = Array.from(
    { length: columns + 1 },
    (_, at) => `M${formatNumber(ENDS_LEFT_EDGE + at * columnWidth)} ${rows}v${2 * ROW_HEIGHT}`,
  );
  return [
    tag("rect", { ...frame, y: rows, height: 2 * ROW_HEIGHT, fill: "#fff" }),
    tag("rect", {
      x: right,
      y: rows,
      width: TOTAL_WIDTH,
      height: 2 * ROW_HEIGHT,
      fill: palette.panel,
    }),
    tag("path", {
      d: `${lines.join("")}M${MARGIN} ${rows + ROW_HEIGHT}h${formatNumber(frame.width)}`,
      stroke: palette.rule,
    }),
    tag("rect", { ...frame, height: HEADER_HEIGHT, fill: palette.ink }),
    tag("rect", {
      ...frame,
      height: HEADER_HEIGHT + 2 * ROW_HEIGHT,
      fill: "none",
      stroke: palette.ink,
    }),
    ...Array.from({ length: columns }, (_, end) => {
      const label = end === game.scheduledEnds && columns === end + 1 ? "EE" : String(end + 1);
      return textTag(label, { x: ENDS_LEFT_EDGE + (end + 0.5) * columnWidth, ...heading });
    }),
    textTag("Total", { x: right + TOTAL_WIDTH / 2, ...heading }),
  ].join("");
}

function drawEnd(
  { game, result, columnWidth }: Board,
  team: Team,
  end: number,
  top: number,
): string {
  const points = game.ends[end]?.[TEAMS.indexOf(team)];
  const left = ENDS_LEFT_EDGE + end * columnWidth;
  const isStarted = end <= playedEnds(game).length;
  const hasHammer =
    isStarted && (end < game.ends.length ? result.hammer[end] : result.nextHammer) === team;
  const isScore = typeof points === "number" && points > 0;
  const style = {
    fill: isScore ? palette.ink : palette.muted,
    "font-weight": isScore ? "bold" : undefined,
  };
  const small = {
    "font-size": 8,
    "font-weight": "bold",
    "text-anchor": "middle",
    fill: palette.blue,
  };
  return [
    points === undefined
      ? ""
      : textTag(String(points), {
          x: left + columnWidth / 2,
          y: top + 29,
          "font-size": 19,
          "text-anchor": "middle",
          ...style,
        }),
    hasHammer ? drawHammer(left + columnWidth - 7, top + 6) : "",
    hasHammer && game.powerPlayEnds?.includes(end + 1)
      ? textTag("PP", { x: left + columnWidth / 2, y: top + 40, ...small })
      : "",
  ].join("");
}

function drawRow(board: Board, team: Team): string {
  const { game, result, columns, columnWidth } = board;
  const top = board.top + HEADER_HEIGHT + TEAMS.indexOf(team) * ROW_HEIGHT;
  const style = { fill: palette.ink, "font-weight": result.winner === team ? "bold" : undefined };
  const total = game.forfeitedBy
    ? game.forfeitedBy === team
      ? "L"
      : "W"
    : String(result.totals[team]);
  const totalX = ENDS_LEFT_EDGE + columns * columnWidth + TOTAL_WIDTH / 2;
  return [
    drawStone([MARGIN + 23, top + ROW_HEIGHT / 2], team),
    textTag(fitText(result.names[team], 17, ENDS_LEFT_EDGE - MARGIN - 52), {
      x: MARGIN + 46,
      y: top + 28,
      "font-size": 16,
      ...style,
    }),
    ...Array.from({ length: columns }, (_, end) => drawEnd(board, team, end, top)),
    textTag(total, { x: totalX, y: top + 30, "font-size": 22, "text-anchor": "middle", ...style }),
  ].join("");
}

/** Where a line score lies in a picture. */
export const LINE_SCORE = {
  margin: MARGIN,
  endsLeft: ENDS_LEFT_EDGE,
  totalWidth: TOTAL_WIDTH,
  height: 116,
};

export function drawLineScore(board: Board): string {
  return drawGrid(board) + TEAMS.map((team) => drawRow(board, team)).join("");
}

function describe(
  game: LineScore,
  { summary, names, winner }: GameResult,
  curve: readonly (number | null)[],
): string {
  const rows = TEAMS.map(
    (team, side) =>
      `${names[team]} (${team}): ${game.ends.map((end) => end[side]).join(", ") || "no ends"}.`,
  );
  const chances = curve.map((chance, at) =>
    chance === null ? "unknown" : percent(chance, { isEstimate: !winner || at < curve.length - 1 }),
  );
  return `${summary} ${rows.join(" ")} The chance that ${names.red} wins, end by end: ${chances.join(", ")}.`;
}

/**
 * A game as SVG: its scoreboard with hammer marks, above the curve of each team's chance of winning.
 *
 * @param game The format, the scheduled ends, and red's and yellow's points in each end.
 * @param options The width and caption, the kind of board, and a `table` for the chance of winning.
 */
export function renderScoreboard(game: LineScore, options: ScoreboardOptions = {}): string {
  const result = scoreGame(game);
  const {
    width = 760,
    caption = result.summary,
    table,
    board: kind = "ends",
  } = checkOptions(options, "options", ["width", "caption", "table", "board"]);
  checkOneOf(kind, "board", ["ends", "club"]);
  const title = checkCaption(caption);
  const curve = winCurve(game, { table });
  const columns = Math.max(
    game.scheduledEnds,
    game.ends.length + Number(result.nextHammer !== null),
  );
  const columnWidth = Math.max(NARROWEST_END, NARROWEST_ENDS / columns);
  const board = { game, result, top: MARGIN + (title ? TITLE_HEIGHT : 0), columns, columnWidth };
  const chartTop = board.top + LINE_SCORE.height + CHART.gap;
  const across = ENDS_LEFT_EDGE + columns * columnWidth + TOTAL_WIDTH + MARGIN;
  const down = chartTop + CHART.height + CHART.below;
  const heading = {
    x: MARGIN,
    y: MARGIN + 18,
    fill: palette.ink,
    "font-size": 19,
    "font-weight": "bold",
  };
  const chart = {
    left: ENDS_LEFT_EDGE,
    top: chartTop,
    height: CHART.height,
    labelLeft: MARGIN,
    columns,
    columnWidth,
  };
  return onPaper(
    {
      width,
      across,
      down,
      title: `${result.names.red} v ${result.names.yellow}`,
      description: describe(game, result, curve),
    },
    title && textTag(fitText(title, 20.5, across - 2 * MARGIN), heading),
    kind === "club"
      ? drawClubBoard(game, result, {
          left: MARGIN,
          top: board.top,
          width: across - 2 * MARGIN,
          nameWidth: ENDS_LEFT_EDGE - MARGIN,
        })
      : drawLineScore(board),
    drawEndChart(curve, result.names, chart),
  );
}
