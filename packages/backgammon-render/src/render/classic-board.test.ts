import { expect, test } from "vitest";
import { shapesOf } from "../../test/read-svg";
import { InputError, renderBoard } from "../index";

const column = (point) => {
  const c = point <= 12 ? point : 25 - point;
  return c > 6 ? c + 1 : c;
};
const rounded = (...numbers) => numbers.map((number) => Number(number.toFixed(3)));
const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

test.each([1, 25, 37])("at %i pixels a cell, every shape is where the design has it", (cell) => {
  const svg = renderBoard({ cell });
  const shapes = shapesOf(svg);
  const named = (name) => shapes.filter((shape) => shape.name === name);
  const pixels = (...cells) => rounded(...cells.map((length) => length * cell));
  expect(svg).toContain(`width="${15 * cell}" height="${13 * cell}"`);

  expect(named("rect").map((r) => [r.fill, r.x ?? 0, r.y ?? 0, r.width, r.height])).toEqual([
    ["#8B7355", ...pixels(0, 0, 15, 13)],
    ["#FFDEAD", ...pixels(1, 1, 6, 11)],
    ["#FFDEAD", ...pixels(8, 1, 6, 11)],
  ]);
  expect(named("line").map((l) => [l.x1, l.y1, l.x2, l.y2, l["stroke-width"]])).toEqual([
    pixels(7.5, 0, 7.5, 13, 0.08),
  ]);

  const triangles = POINTS.map((point) => {
    const [c, base, tip] = point <= 12 ? [column(point), 12, 7] : [column(point), 1, 6];
    return [point % 2 ? "#CD6600" : "#D2B48C", pixels(c, base, c + 0.5, tip, c + 1, base)].join();
  });
  const drawn = named("polygon").map(({ fill, points }) => [fill, points.split(" ")].join());
  expect(drawn.sort()).toEqual(triangles.sort());

  const stacks = {
    "#ffffff": { 24: 2, 13: 5, 8: 3, 6: 5 },
    "#000000": { 1: 2, 12: 5, 17: 3, 19: 5 },
  };
  const checkers = Object.entries(stacks).flatMap(([fill, side]) =>
    POINTS.flatMap((point) =>
      Array.from({ length: side[point] ?? 0 }, (_, k) => {
        const y = point <= 12 ? 11.55 - 0.9 * k : 1.45 + 0.9 * k;
        return [fill, pixels(column(point) + 0.5, y, 0.45, 0.04)].join();
      }),
    ),
  );
  const circles = named("circle").map((c) => [c.fill, c.cx, c.cy, c.r, c["stroke-width"]].join());
  expect(circles.sort()).toEqual(checkers.sort());

  expect(named("text").map((t) => [t.text, t.x, t.y, t["font-size"]])).toEqual(
    POINTS.map((p) => [String(p), ...pixels(column(p) + 0.5, p <= 12 ? 12.5 : 0.5, 0.427)]),
  );
});

test.each([0, -1, 2.5, Number.NaN, "25", null, 10_001])("a cell of %j is refused", (cell) => {
  expect(() => renderBoard({ cell })).toThrow(InputError);
});
