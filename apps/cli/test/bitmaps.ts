// Reads PNGs and PDFs as pixels, and measures how far two bitmaps differ.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { toPdf } from "../src/picture/pdf";

export const hasPoppler = !spawnSync("pdftocairo", ["-v"]).error;

/** A bitmap's `at` gives a pixel's place in `bytes`. */
export function readPng(file) {
  const { width, height, data } = PNG.sync.read(file);
  return { width, height, bytes: data, at: (x, y) => 4 * (y * width + x) };
}

export function pdfOf(pages) {
  return buffer(toPdf(pages, ""));
}

/**
 * A page as poppler reads it, with a pixel for each pixel of its picture. Poppler's own rasterisers
 * thicken thin lines and move glyphs by more than the faults that we look for, so it gives its
 * outlines to the rasteriser that makes the PNGs.
 */
export function readPdf(pdf, page = 1) {
  const args = ["-svg", "-noshrink", "-nocenter", "-f", `${page}`, "-l", `${page}`, "-", "-"];
  const { status, stdout, stderr } = spawnSync("pdftocairo", args, { input: pdf, maxBuffer: 1e9 });
  assert.deepEqual([status, String(stderr)], [0, ""]);
  // Poppler rounds its own statement of the size up to whole points.
  const boxes = [...pdf.toString("latin1").matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)];
  const [, across, down] = boxes[page - 1];
  const size = `width="${across / 0.75}" height="${down / 0.75}" viewBox="0 0 ${across} ${down}"`;
  const inPixels = String(stdout).replace(/width="\S+" height="\S+" viewBox=".*?"/, size);
  const options = { background: "white", font: { loadSystemFonts: false } };
  const { width, height, pixels } = new Resvg(inPixels, options).render();
  return { width, height, bytes: pixels, at: (x, y) => 4 * (y * width + x) };
}

export function colorAt({ bytes, at }, x, y) {
  return bytes.toString("hex", at(x, y), at(x, y) + 4);
}

/** The sums of red, green and blue on white paper, for each square of `cell` pixels. */
function sumCells({ bytes, at }, columns, rows, cell) {
  const sums = new Float32Array(3 * columns * rows);
  for (let y = 0; y < rows * cell; y++) {
    for (let x = 0, pixel = at(0, y); x < columns * cell; x++, pixel += 4) {
      const alpha = bytes[pixel + 3] / 255;
      const first = 3 * (Math.floor(y / cell) * columns + Math.floor(x / cell));
      for (let channel = 0; channel < 3; channel++)
        sums[first + channel] += alpha * bytes[pixel + channel] + (1 - alpha) * 255;
    }
  }
  return sums;
}

/**
 * The largest difference, from 0 to 255, in the mean of a colour channel over any of the overlapping
 * squares of 4 pixels. Rasterisers differ along edges, which a mean forgives; the largest
 * mean still shows one small thing that is wrong.
 */
export function largestDifference(one, other) {
  const cell = 2;
  const columns = Math.floor(Math.min(one.width, other.width) / cell);
  const rows = Math.floor(Math.min(one.height, other.height) / cell);
  const theirs = sumCells(other, columns, rows, cell);
  const gaps = sumCells(one, columns, rows, cell).map((sum, index) => sum - theirs[index]);
  const down = 3 * columns;
  let worst = { difference: 0, x: 0, y: 0 };
  for (let at = 0; at + down + 3 < gaps.length; at++) {
    const gap = gaps[at] + gaps[at + 3] + gaps[at + down] + gaps[at + down + 3];
    const difference = Math.abs(gap) / (2 * cell) ** 2;
    if (difference > worst.difference)
      worst = {
        difference,
        x: cell * Math.floor((at % down) / 3),
        y: cell * Math.floor(at / down),
      };
  }
  return worst;
}
