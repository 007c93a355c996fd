import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { warn } from "../io/messages";
import { SHIPPED_RANGES } from "./font-ranges";

// Every bundled file lies in dist, beside the fonts folder.
const shipped = (name: string) => fileURLToPath(new URL(`fonts/${name}.ttf`, import.meta.url));

export const SHIPPED_FONT = { family: "Arimo", regular: shipped("regular"), bold: shipped("bold") };

const ranges = SHIPPED_RANGES.map((range) => range.map((code) => `\\u{${code.toString(16)}}`));

/** Matches each character that the shipped font lacks. */
export const NOT_SHIPPED = new RegExp(`[^\\n${ranges.map((r) => r.join("-")).join("")}]`, "gu");

export interface SystemFont {
  readonly file: string;
  /** The face's name, if the file is a collection of several. */
  readonly face: string | undefined;
}

const fontsFound = new Map<string, SystemFont | undefined>();

function askFontconfig(character: string): SystemFont | undefined {
  const pattern = `:charset=${character.codePointAt(0)!.toString(16)}:outline=true:color=false`;
  const format = "%{file}\t%{postscriptname}\t%{style[0]}\n";
  const list = spawnSync("fc-list", ["--format", format, pattern], { encoding: "utf8" });
  const lines = (list.stdout ?? "").split("\n").filter((line) => /\.(ttf|otf|ttc)\t/i.test(line));
  const best = lines.sort().find((line) => /Sans.*\t(Regular|Book)$/.test(line)) ?? lines[0];
  const [file, face] = best?.split("\t") ?? [];
  return file ? { file, face: /\.ttc$/i.test(file) ? face : undefined } : undefined;
}

/** A font of this machine that has the character. Warns, once, if none is found. */
export function systemFontFor(character: string): SystemFont | undefined {
  if (!fontsFound.has(character)) {
    const font = askFontconfig(character);
    if (!font) warn(`found no font with "${character}", so it may be missing; SVG output keeps it`);
    fontsFound.set(character, font);
  }
  return fontsFound.get(character);
}
