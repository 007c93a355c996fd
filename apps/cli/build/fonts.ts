import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { COMMON_RANGES, shippedFontName } from "../src/picture/shipped-fonts";

const SOURCE = "node_modules/@expo-google-fonts/arimo";

const CUTS = [
  { cut: "common", ranges: COMMON_RANGES, keepFeatures: ["kern"] },
  {
    cut: "whole",
    // All of the basic plane but its surrogates and private characters.
    ranges: [
      [0x20, 0xd7ff],
      [0xf900, 0xffff],
    ],
    keepFeatures: ["kern", "ccmp", "mark", "mkmk"],
  },
] as const;

/** Writes Arimo without its hinting: whole, and cut down to the common characters. */
export async function writeFonts(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const { cut, ranges, keepFeatures } of CUTS) {
    const characters = ranges.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
    );
    for (const isBold of [false, true]) {
      const face = isBold ? "700Bold" : "400Regular";
      const source = readFileSync(join(SOURCE, face, `Arimo_${face}.ttf`));
      const options = { keepFeatures: [...keepFeatures], noHinting: true };
      const font = await subsetFont(source, characters.join(""), options);
      writeFileSync(join(folder, shippedFontName(cut, isBold)), font);
    }
  }
  copyFileSync(join(SOURCE, "LICENSE_FONT"), join(folder, "LICENSE"));
}
