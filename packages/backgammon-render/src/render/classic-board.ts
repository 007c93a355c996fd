import { checkInteger, checkOptions, svgDocument, tag } from "@games/internal";
import { OPENING } from "../rules/board";
import type { Grid, Seat } from "./grid";
import { fields, pointNumbers, range, stack, triangles } from "./shapes";
import { themes } from "./themes";

/** Options of `renderBoard`. */
export interface BoardOptions {
  /** The side of a grid cell, in whole pixels from 1 to 10,000. The default is 40. */
  readonly cell?: number | undefined;
}

function classicGrid(cell: number): Grid {
  return {
    cell,
    center: { x: 7.5 * cell, y: 6.5 * cell },
    halfHeight: 5.5 * cell,
    pointLength: 5 * cell,
    radius: 0.45 * cell,
    numberOffset: 0.5 * cell,
    homeward: -1,
  };
}

function openingStacks(grid: Grid, seat: Seat): string {
  return Object.entries(OPENING)
    .map(([point, count]) => stack(grid, seat, Number(point), range(count)))
    .join("");
}

/**
 * The SVG of the classic board: the opening position on a grid of 15 × 13 cells, with point 1 at
 * the bottom left.
 *
 * @param options The size of a cell, which is 40 pixels by default.
 */
export function renderBoard(options: BoardOptions = {}): string {
  const { cell = 40 } = checkOptions(options, "options", ["cell"]);
  const grid = classicGrid(checkInteger(cell, "cell", { min: 1, max: 10_000 }));
  const theme = themes.classic;
  const size = { width: 15 * cell, height: 13 * cell };
  const { x } = grid.center;
  const outlined = (fill: string, shapes: string) =>
    tag("g", { fill, stroke: theme.outline, "stroke-width": 0.04 * cell }, shapes);
  const centerLine = { x1: x, y1: 0, x2: x, y2: size.height };

  return svgDocument(
    {
      ...size,
      title: "Backgammon board",
      description:
        "The opening position, with point 1 at the bottom left. White has 2 checkers on 24, " +
        "5 on 13, 3 on 8 and 5 on 6. Black has 2 on 1, 5 on 12, 3 on 17 and 5 on 19.",
    },
    tag("rect", { ...size, fill: theme.frame }),
    outlined(theme.field, fields(grid)),
    tag("line", { ...centerLine, stroke: theme.outline, "stroke-width": 0.08 * cell }),
    outlined(theme.oddPoint, triangles(grid, 1)),
    outlined(theme.evenPoint, triangles(grid, 2)),
    outlined(theme.light, openingStacks(grid, "near")),
    outlined(theme.dark, openingStacks(grid, "far")),
    tag("g", { fill: theme.numbers }, pointNumbers(grid, "near", 0.427 * cell)),
  );
}
