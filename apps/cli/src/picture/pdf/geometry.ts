// SVG's shapes and transforms, as PDF's paths and matrices.

import { numbersIn, type SvgElement } from "@games/internal/svg-tree";
import svgpath from "svgpath";
import { type Box, boxAround, type Matrix, operands } from "./art";

function ellipse(shape: SvgElement, rx: number, ry: number): string {
  if (rx <= 0 || ry <= 0) return "";
  const [x, y] = [shape.number("cx"), shape.number("cy")];
  const halfTo = (end: number) => `A${rx} ${ry} 0 0 1 ${end} ${y}`;
  return `M${x + rx} ${y}${halfTo(x - rx)}${halfTo(x + rx)}z`;
}

function rectangle(shape: SvgElement): string {
  const [x, y] = [shape.number("x"), shape.number("y")];
  const [width, height] = [shape.number("width"), shape.number("height")];
  if (width <= 0 || height <= 0) return "";
  const rx = Math.min(shape.number("rx", shape.number("ry")), width / 2);
  const ry = Math.min(shape.number("ry", shape.number("rx")), height / 2);
  if (!rx || !ry) return `M${x} ${y}h${width}v${height}H${x}z`;
  const corner = (dx: number, dy: number) => `a${rx} ${ry} 0 0 1 ${dx} ${dy}`;
  return (
    `M${x + rx} ${y}H${x + width - rx}${corner(rx, ry)}V${y + height - ry}${corner(-rx, ry)}` +
    `H${x + rx}${corner(-rx, -ry)}V${y + ry}${corner(rx, -ry)}z`
  );
}

/** Each shape as path data. It starts and turns as SVG says, so that dashes fall alike. */
export const SHAPES: Readonly<Record<string, (shape: SvgElement) => string>> = {
  path: ({ attributes }) => attributes.d ?? "",
  rect: rectangle,
  circle: (shape) => ellipse(shape, shape.number("r"), shape.number("r")),
  ellipse: (shape) => ellipse(shape, shape.number("rx"), shape.number("ry")),
  line: (shape) => `M${["x1", "y1", "x2", "y2"].map((name) => shape.number(name)).join(" ")}`,
  polyline: ({ attributes: { points } }) => (points ? `M${points}` : ""),
  polygon: ({ attributes: { points } }) => (points ? `M${points}z` : ""),
};

/** PDF has only cubic curves, whose handles lie two thirds of the way to a quadratic's. */
function cubic(x: number, y: number, [handleX, handleY, endX, endY]: Box): number[] {
  const towards = (from: number, handle: number) => from + (2 / 3) * (handle - from);
  const first = [towards(x, handleX), towards(y, handleY)];
  return [...first, towards(endX, handleX), towards(endY, handleY), endX, endY];
}

/** The operators that build a shape's outline, and a box around it. */
export function outlineOf(shape: SvgElement, transform = ""): { path: string; box: Box } {
  let path = "";
  const points: number[] = [];
  const add = (operator: string, numbers: readonly number[]) => {
    path += `${operands(...numbers)} ${operator} `;
    points.push(...numbers);
  };
  const data = svgpath(SHAPES[shape.name]!(shape)).transform(transform).abs().unshort().unarc();
  data.iterate(([command, ...numbers], _, x, y) => {
    if (command === "M") add("m", numbers);
    else if (command === "L") add("l", numbers);
    else if (command === "H") add("l", [numbers[0]!, y]);
    else if (command === "V") add("l", [x, numbers[0]!]);
    else if (command === "C") add("c", numbers);
    else if (command === "Q") add("c", cubic(x, y, numbers as [number, number, number, number]));
    else path += "h ";
  });
  return { path, box: boxAround(points) };
}

/** The matrix of a `transform`, read from where it takes the origin and a step along each axis. */
export function matrixOf(transform: string): Matrix {
  const points: number[] = [];
  svgpath("M0 0M1 0M0 1")
    .transform(transform)
    .iterate(([, ...point]) => {
      points.push(...point);
    });
  const [x, y, acrossX, acrossY, downX, downY] = points as unknown as Matrix;
  return [acrossX - x, acrossY - y, downX - x, downY - y, x, y];
}

/** Fits an `<svg>`'s viewBox into the middle of its width and height. */
export function viewMatrix(svg: SvgElement): Matrix {
  const [width, height] = [svg.number("width"), svg.number("height")];
  const [left = 0, top = 0, across = width, down = height] = numbersIn(
    svg.attributes.viewBox ?? "",
  );
  const scale = Math.min(width / across, height / down);
  const x = svg.number("x") + (width - scale * across) / 2 - scale * left;
  const y = svg.number("y") + (height - scale * down) / 2 - scale * top;
  return [scale, 0, 0, scale, x, y];
}
