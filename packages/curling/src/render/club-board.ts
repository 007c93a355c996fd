import { fitText, palette, tag, textTag } from "@games/internal";
import { playedEnds } from "../line-score/line-score";
import type { GameResult } from "../line-score/score-game";
import { TEAMS } from "../teams";
import type { LineScore } from "../types";
import { drawHammer } from "./hammer";
import { drawStone } from "./stones";
import { styleOf } from "./style";

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly nameWidth: number;
}

const ROW_HEIGHT = 44;
const RULER_HEIGHT = 28;
const BLANKS_WIDTH = 66;
const FEWEST_POINTS = 12;
const CENTERED = { "font-weight": "bold", "text-anchor": "middle" };

function drawCard(
  end: number,
  x: number,
  y: number,
  width: number,
  fill: string,
  ink: string,
): string {
  return [
    tag("rect", {
      x: x - width / 2,
      y: y - 15,
      width,
      height: 30,
      rx: 3,
      fill,
      stroke: palette.ink,
    }),
    textTag(String(end), { x, y: y + width / 5, "font-size": 0.6 * width, fill: ink, ...CENTERED }),
  ].join("");
}

/** The points run along the middle. Each end hangs at the total that it made, or among the blanks. */
export function drawClubBoard(game: LineScore, result: GameResult, box: Box): string {
  const { left, top, width, nameWidth } = box;
  const { names, totals, winner } = result;
  const ends = playedEnds(game);
  const points = Math.max(FEWEST_POINTS, totals.red, totals.yellow);
  const step = (width - nameWidth - BLANKS_WIDTH) / points;
  const xOf = (total: number) => left + nameWidth + (total - 0.5) * step;
  const blanksX = left + width - BLANKS_WIDTH / 2;
  const rowY = (side: number) => top + ROW_HEIGHT / 2 + side * (ROW_HEIGHT + RULER_HEIGHT);
  const figure = {
    y: top + ROW_HEIGHT + 19,
    fill: palette.paper,
    "font-size": Math.min(13, 0.7 * step),
    ...CENTERED,
  };
  const rows = TEAMS.flatMap((team, side) => {
    const { fill, detail } = styleOf(team);
    let total = 0;
    const cards = ends.map((end, at) => {
      total += end[side]!;
      const x = xOf(total);
      return end[side]
        ? drawCard(at + 1, x, rowY(side), Math.min(28, 0.9 * step), fill, detail)
        : "";
    });
    const weight = winner === team ? "bold" : undefined;
    const name = { x: left + 46, y: rowY(side) + 6, "font-size": 16, "font-weight": weight };
    return [
      drawStone([left + 23, rowY(side)], team),
      textTag(fitText(names[team], 17, nameWidth - 66), { ...name, fill: palette.ink }),
      game.firstHammer === team ? drawHammer(left + nameWidth - 10, rowY(side) - 6) : "",
      ...cards,
    ];
  });
  const blanks = ends.flatMap(([red, yellow], at) => (red === yellow ? [at + 1] : []));
  const perRow = Math.ceil(blanks.length / 2);
  const blankWidth = Math.min(28, Math.max(1, (BLANKS_WIDTH - 4) / perRow - 2));
  const frame = { x: left, y: top, width, height: 2 * ROW_HEIGHT + RULER_HEIGHT };
  return [
    tag("rect", { ...frame, fill: "#fff" }),
    tag("rect", {
      ...frame,
      x: left + width - BLANKS_WIDTH,
      width: BLANKS_WIDTH,
      fill: palette.panel,
    }),
    tag("rect", { ...frame, y: top + ROW_HEIGHT, height: RULER_HEIGHT, fill: palette.ink }),
    tag("rect", { ...frame, fill: "none", stroke: palette.ink }),
    textTag("Points", { ...figure, x: left + 46, "font-size": 13, "text-anchor": "start" }),
    ...Array.from({ length: points }, (_, at) =>
      textTag(String(at + 1), { x: xOf(at + 1), ...figure }),
    ),
    textTag("Blank", { ...figure, x: blanksX, "font-size": 13 }),
    ...rows,
    ...blanks.map((end, at) => {
      const x = blanksX + ((at % perRow) - (perRow - 1) / 2) * (blankWidth + 2);
      return drawCard(end, x, rowY(Math.floor(at / perRow)), blankWidth, "#fff", palette.ink);
    }),
  ].join("");
}
