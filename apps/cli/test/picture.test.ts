// The PNG and PDF writers, as the built command uses them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { svgDocument } from "@games/internal";
import { expect, test } from "vitest";
import { toPng } from "../src/picture/png";
import { colorAt, readPng } from "./bitmaps";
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

function inkIn(png, left, top, across, down) {
  const colors = Array.from({ length: across * down }, (_, n) =>
    colorAt(png, left + (n % across), top + Math.floor(n / across)),
  );
  return colors.filter((color) => color < "50").length;
}

test("a PNG has the picture's size and colours, and every label leaves ink without system fonts", () => {
  const png = readPng(drawWithoutFonts("board.png", "board", "--cell", "40").bytes);
  expect([png.width, png.height]).toEqual([600, 520]);
  expect([colorAt(png, 5, 5), colorAt(png, 60, 260), colorAt(png, 60, 360)]).toEqual([
    "8b7355ff",
    "ffdeadff",
    "cd6600ff",
  ]);
  for (const column of [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13]) {
    for (const top of [5, 485]) expect(inkIn(png, 40 * column, top, 40, 30)).toBeGreaterThan(10);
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
    return { ink: inkIn(readPng(bytes), 40, 5, 300, 36), stderr };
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

test("a half-transparent pixel keeps its colour", async () => {
  const square = '<rect width="1" height="1" fill="#f00" fill-opacity="0.5"/>';
  const svg = svgDocument({ width: 1, height: 1, title: "", description: "" }, square);
  expect(colorAt(readPng(await toPng(svg)), 0, 0)).toBe("ff000080");
});

test("a PNG too large to hold is refused", () => {
  const run = games(["backgammon", "board", "--cell", "5000", "-o", "a.png"], {
    cwd: folderWith(),
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("100 megapixels") });
});

test.each(["a.png", "a.pdf"])("%s needs no system font for Vietnamese or Hebrew", (file) => {
  const names = ["--top-name", "Nguyễn Ǫlǎ Ṣẹ́gun", "--bottom-name", "דני בן-דוד"];
  expect(drawWithoutFonts(file, "draw", OPENING, ...names).stderr).toBe("");
});

test.skipIf(process.platform !== "linux").each(["a.png", "a.pdf"])(
  "without fontconfig, %s finds a font in the usual folders",
  (file) => {
    // The shipped cut has no private characters, but Arimo as it comes has this one.
    const [character, face] = ["\uf001", "400Regular/Arimo_400Regular.ttf"];
    const cwd = folderWith();
    mkdirSync(join(cwd, ".fonts"));
    writeFileSync(join(cwd, ".fonts/arial.ttf"), "a damaged font");
    const source = new URL(`../node_modules/@expo-google-fonts/arimo/${face}`, import.meta.url);
    copyFileSync(source, join(cwd, ".fonts/arialbd.ttf"));
    const args = ["backgammon", "draw", OPENING, "--top-name", character, "-o", file];
    const run = games(args, { cwd, env: { HOME: cwd, PATH: cwd } });
    expect(run).toMatchObject({ status: 0, stderr: "" });
  },
);
