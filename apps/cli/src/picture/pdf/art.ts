// A piece of a PDF page, and the ways to put pieces together. Coordinates are SVG's, y downwards.

/** Left, top, right and bottom. */
export type Box = readonly [number, number, number, number];
export type Matrix = readonly [number, number, number, number, number, number];

export interface Art {
  /** Content stream operators. They set every colour and line style that they use. */
  readonly operators: string;
  /** No ink lies outside it. */
  readonly box: Box;
}

export const NOTHING: Art = { operators: "", box: [Infinity, Infinity, -Infinity, -Infinity] };

/** Numbers as operands. PDF has no exponents, which `String` uses below a millionth. */
export function operands(...values: readonly number[]): string {
  return values.map((value) => Math.round(value * 1e3) / 1e3).join(" ");
}

/** The box around points that are listed as x, y, x, y and so on. */
export function boxAround(points: readonly number[], margin = 0): Box {
  let [left, top, right, bottom] = NOTHING.box;
  for (let at = 0; at < points.length; at += 2) {
    left = Math.min(left, points[at]! - margin);
    right = Math.max(right, points[at]! + margin);
    top = Math.min(top, points[at + 1]! - margin);
    bottom = Math.max(bottom, points[at + 1]! + margin);
  }
  return [left, top, right, bottom];
}

export function together(pieces: readonly Art[]): Art {
  let operators = "";
  const corners: number[] = [];
  for (const piece of pieces) {
    if (piece === NOTHING) continue;
    operators += piece.operators;
    corners.push(...piece.box);
  }
  return operators ? { operators, box: boxAround(corners) } : NOTHING;
}

export function transformed(art: Art, matrix: Matrix): Art {
  if (art === NOTHING) return art;
  const [a, b, c, d, e, f] = matrix;
  const [left, top, right, bottom] = art.box;
  const corners = [left, right].flatMap((x) =>
    [top, bottom].flatMap((y) => [a * x + c * y + e, b * x + d * y + f]),
  );
  // A scale multiplies long distances, so it needs more decimals than a place does.
  const numbers = matrix.map((value) => (Number.isInteger(value) ? value : value.toFixed(9)));
  return { operators: `q ${numbers.join(" ")} cm\n${art.operators}Q\n`, box: boxAround(corners) };
}

/** `path` is the operators that build the outline to keep within. */
export function clipped(art: Art, path: string): Art {
  return art === NOTHING ? art : { operators: `q ${path}W n\n${art.operators}Q\n`, box: art.box };
}
