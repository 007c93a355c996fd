import { expect, test } from "vitest";
import { closeUp, confined, fitted, revealing, zoomed } from "./camera";

const view = { width: 400, height: 200 };

test("a fitted board is centred, and as large as its tighter side allows", () => {
  expect(fitted({ x: -100, y: 0, width: 500, height: 400 }, view)).toEqual({
    x: 150,
    y: 200,
    scale: 0.5,
  });
});

test("the point under the pointer stays there in a zoom", () => {
  // The board's point (100, 0) is 100 pixels right of the middle, before and after.
  expect(zoomed({ x: 0, y: 0, scale: 1 }, 2, { x: 100, y: 0 })).toEqual({ x: 50, y: 0, scale: 2 });
});

test("revealing moves only as far as it must", () => {
  const box = { x: 250, y: -50, width: 100, height: 100 };
  expect(revealing({ x: 0, y: 0, scale: 1 }, box, view)).toEqual({ x: 150, y: 0, scale: 1 });
});

test("a confined view stops at the edge of a wide board, and centres a low one", () => {
  const board = { x: 0, y: 0, width: 1000, height: 100 };
  expect(confined({ x: 950, y: 0, scale: 1 }, board, view)).toEqual({ x: 800, y: 50, scale: 1 });
});

test("a close-up leaves its tile where the finger is, and never zooms out for one tile", () => {
  // The tile's middle is 100 pixels right of the view's, before and after.
  const tile = { x: 150, y: -50, width: 100, height: 100 };
  expect(closeUp({ x: 0, y: 0, scale: 0.5 }, tile, view, 1)).toEqual({ x: 100, y: 0, scale: 1 });
  expect(closeUp({ x: 200, y: 0, scale: 2 }, tile, view, 1).scale).toBe(2);
});
