// The PNG and PDF writers, through the built command, since they find their fonts beside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { pngFile, scanlines } from "../src/picture/png-file";
import { folderWith, games } from "./run-games";

const OPENING = "4HPwATDgc/ABMA:cIkFAAAAAAAE";

/** Runs a backgammon verb where fontconfig knows no font. */
function drawWithoutFonts(name, ...args) {
  const cwd = folderWith({ "fonts.conf": "<fontconfig></fontconfig>" });
  const env = { ...process.env, FONTCONFIG_FILE: join(cwd, "fonts.conf") };
  const { status, stderr } = games(["backgammon", ...args, "-o", name], { cwd, env });
  expect(status).toBe(0);
  return { bytes: readFileSync(join(cwd, name)), stderr };
}

function readPng(bytes) {
  const chunks = {};
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    chunks[bytes.toString("latin1", at + 4, at + 8)] = bytes.subarray(at + 8, end);
  }
  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const lines = inflateSync(chunks.IDAT);
  const colorAt = (x, y) => lines.subarray(y * (4 * width + 1) + 1 + 4 * x).toString("hex", 0, 4);
  const inkIn = (left, top, across, down) =>
    Array.from({ length: across * down }, (_, n) =>
      colorAt(left + (n % across), top + Math.floor(n / across)),
    ).filter((color) => color < "50").length;
  return { width, height, colorAt, inkIn };
}

test("a PNG has the picture's size and colours, and every label leaves ink without system fonts", () => {
  const png = readPng(drawWithoutFonts("board.png", "board", "--cell", "40").bytes);
  expect([png.width, png.height]).toEqual([600, 520]);
  expect([png.colorAt(5, 5), png.colorAt(60, 260), png.colorAt(60, 360)]).toEqual([
    "8b7355ff",
    "ffdeadff",
    "cd6600ff",
  ]);
  for (const column of [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13]) {
    for (const top of [5, 485]) expect(png.inkIn(40 * column, top, 40, 30)).toBeGreaterThan(10);
  }
});

test("a character that no font has becomes a box and a warning, and the rest of the name stands", () => {
  const inkOf = (name) => {
    const { bytes, stderr } = drawWithoutFonts(
      "a.png",
      "draw",
      OPENING,
      "--top-name",
      name,
      "--width",
      "834",
    );
    return { ink: readPng(bytes).inkIn(40, 5, 300, 36), stderr };
  };
  const [latin, mixed] = [inkOf("A\u030asa"), inkOf("Åsa 山田")];
  expect([latin.ink > 100, latin.stderr]).toEqual([true, ""]);
  expect(mixed.ink).toBeGreaterThan(latin.ink);
  expect(mixed.stderr).toMatch(/no font with "山".*\n.*no font with "田"/);
});

test("a PDF is vector art at the picture's size, with its font and its characters", () => {
  const { bytes } = drawWithoutFonts(
    "a.pdf",
    "draw",
    OPENING,
    "--top-name",
    "Åsa 山田",
    "--width",
    "834",
  );
  const pdf = bytes.toString("latin1");
  expect(pdf).toMatch(/^%PDF.*\/MediaBox \[0 0 625\.5 525\].*%%EOF\n$/s);
  expect(pdf).toMatch(/\/BaseFont \/\w+\+Arimo/);
  expect(pdf).not.toContain("/Subtype /Image");
  const streams = [...pdf.matchAll(/>>\nstream\n(.*?)\nendstream/gs)].map(([, stream]) =>
    inflateSync(Buffer.from(stream, "latin1")).toString("latin1"),
  );
  expect(streams.join()).toContain("<00c5>");
});

test("a half-transparent pixel keeps its colour", () => {
  const bitmap = { width: 1, height: 1, pixels: Buffer.from([128, 64, 0, 128]) };
  expect(readPng(pngFile(bitmap, deflateSync(scanlines(bitmap)))).colorAt(0, 0)).toBe("ff800080");
});

test("a PNG too large to hold is refused", () => {
  const run = games(["backgammon", "board", "--cell", "5000", "-o", "a.png"], {
    cwd: folderWith(),
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("100 megapixels") });
});
