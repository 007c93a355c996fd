import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { SHIPPED_RANGES } from "../src/picture/font-ranges";

const SOURCE = "node_modules/@expo-google-fonts/arimo";
const FACES = { regular: "400Regular", bold: "700Bold" };

/** Cuts Arimo down to the shipped characters: a small font makes every PNG faster. */
export async function writeFonts(folder: string): Promise<void> {
  const characters = SHIPPED_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
  ).join("");
  mkdirSync(folder, { recursive: true });
  for (const [name, face] of Object.entries(FACES)) {
    const whole = readFileSync(join(SOURCE, face, `Arimo_${face}.ttf`));
    const subset = await subsetFont(whole, characters, { keepFeatures: ["kern"], noHinting: true });
    writeFileSync(join(folder, `${name}.ttf`), subset);
  }
  copyFileSync(join(SOURCE, "LICENSE_FONT"), join(folder, "LICENSE"));
}
