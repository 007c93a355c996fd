import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { warn } from "../io/messages";
import { MISSING_GLYPH, SHIPPED_RANGES } from "./font-ranges";

// Every bundled file lies in dist, beside the fonts folder.
const shipped = (name: string) => fileURLToPath(new URL(`fonts/${name}.ttf`, import.meta.url));

export const SHIPPED_FONT = { family: "Arimo", regular: shipped("regular"), bold: shipped("bold") };

const ranges = SHIPPED_RANGES.map((range) => range.map((code) => `\\u{${code.toString(16)}}`));
const LACKING = `[^\\n${ranges.map((range) => range.join("-")).join("")}]`;
/** Words that the shipped font lacks are kept together, since their letters may join or run leftwards. */
const NOT_SHIPPED = new RegExp(`${LACKING}+(?: ${LACKING}+)*`, "gu");
/** Joiners and variation selectors, which need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface SystemFont {
  readonly file: string;
  /** The face's name, if the file is a collection of several. */
  readonly face: string | undefined;
}

const fontsFound = new Map<string, SystemFont | undefined>();
let isFontconfigMissing = false;

/** Known once a font has been looked for. */
export function hasFontconfig(): boolean {
  return !isFontconfigMissing;
}

function askFontconfig(text: string): SystemFont | undefined {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0)!.toString(16));
  const pattern = `:charset=${codes.join(" ")}:outline=true:color=false`;
  const format = "%{file}\t%{postscriptname}\t%{style[0]}\n";
  const list = spawnSync("fc-list", ["--format", format, pattern], { encoding: "utf8" });
  isFontconfigMissing = list.error !== undefined;
  const lines = (list.stdout ?? "").split("\n").filter((line) => /\.(ttf|otf|ttc)\t/i.test(line));
  const best = lines.sort().find((line) => /Sans.*\t(Regular|Book)$/.test(line)) ?? lines[0];
  const [file, face] = best?.split("\t") ?? [];
  return file ? { file, face: /\.ttc$/i.test(file) ? face : undefined } : undefined;
}

/** A font of this machine that has all of the text. */
function systemFontFor(text: string): SystemFont | undefined {
  if (!fontsFound.has(text)) fontsFound.set(text, askFontconfig(text));
  return fontsFound.get(text);
}

const warnedOf = new Set<string>();

function missing(character: string): string {
  if (!warnedOf.has(character)) {
    warn(`found no font with "${character}", so a box stands for it; SVG output keeps it`);
  }
  warnedOf.add(character);
  return MISSING_GLYPH;
}

/**
 * Rewrites each run of drawn text that the shipped font lacks. `set` gets the run and a font that
 * has it, if any, and returns its markup, or undefined for a box and a warning.
 */
export function withFallbacks(
  svg: string,
  set: (text: string, font: SystemFont | undefined) => string | undefined,
): string {
  const setCharacter = (character: string) =>
    character === " " ? " " : (set(character, systemFontFor(character)) ?? missing(character));
  const setRun = (run: string) => {
    const font = systemFontFor(run);
    return font ? set(run, font)! : [...run].map(setCharacter).join("");
  };
  const setContent = (content: string) =>
    content.normalize().replace(INVISIBLE, "").replace(NOT_SHIPPED, setRun);
  if (!/[^ -~]/.test(svg)) return svg;
  return svg.replace(/<text\b.*?<\/text>/g, (text) => text.replace(/(?<=>)[^<]+/g, setContent));
}
