import { expect, test } from "vitest";
import { closeUp, fitted, revealing, zoomed } from "./camera";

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

test("a tile of 60 pixels will do for a mouse, but is brought closer for a finger", () => {
  const camera = { x: 0, y: 0, scale: 0.6 };
  const tile = { x: 200, y: 0, width: 100, height: 100 };
  expect(closeUp(camera, tile, "mouse")).toEqual(camera);
  expect(closeUp(camera, tile, "finger")).toEqual({ x: 250, y: 50, scale: 1.2 });
});
