// Finds a font of this machine for characters that the shipped one lacks.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { type Font, openSync } from "fontkit";

const FONT_FILE = /\.(ttf|otf|ttc)$/i;
/** macOS has a font that shows a placeholder for every character there is. */
const PLACEHOLDERS = /LastResort/i;
/** The files of plain sans-serif families, which match ours and are tried first. */
const PREFERRED = [
  /^(arial|segoeui|DejaVuSans)\b|^arialbd/i,
  /^(msyh|YuGoth|malgun|Nirmala|LeelawUI|LeelaUIb|ebrima|seguisym)/i,
  /^(Hiragino Sans|AppleSDGothicNeo|Kohinoor|Thonburi)/i,
  /Sans/i,
];

/** What is kept of a font that was looked at, since a machine's fonts may fill a gigabyte. */
interface Face {
  readonly file: string;
  readonly index: number;
  readonly isBold: boolean;
  readonly characters: Uint32Array;
  font?: Font;
}

function fontFolders(): string[] {
  const { WINDIR = "C:\\Windows", LOCALAPPDATA = homedir() } = process.env;
  if (process.platform === "win32")
    return [join(WINDIR, "Fonts"), join(LOCALAPPDATA, "Microsoft", "Windows", "Fonts")];
  if (process.platform === "darwin")
    return ["/System/Library/Fonts", "/Library/Fonts", join(homedir(), "Library/Fonts")];
  const own = [".local/share/fonts", ".fonts"].map((folder) => join(homedir(), folder));
  return ["/usr/share/fonts", "/usr/local/share/fonts", ...own];
}

function filesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return names.map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Set once fontconfig is known to be missing, as it is on Windows and macOS. */
let filesInFolders: string[] | undefined;

function filesThatMayHave(codes: readonly number[]): string[] {
  if (filesInFolders) return filesInFolders;
  const pattern = `:charset=${codes.map((code) => code.toString(16)).join(" ")}:color=false`;
  const list = spawnSync("fc-list", ["--format", "%{file}\n", pattern], { encoding: "utf8" });
  if (!list.error) return list.stdout.split("\n");
  filesInFolders = fontFolders().flatMap(filesIn);
  return filesInFolders;
}

function rankOf(file: string): number {
  const rank = PREFERRED.findIndex((pattern) => pattern.test(basename(file)));
  return rank < 0 ? PREFERRED.length : rank;
}

function fontsIn(file: string): Font[] {
  const opened = openSync(file);
  return "fonts" in opened ? opened.fonts : [opened];
}

function isUsable(font: Font): boolean {
  const hasOutlines = "glyf" in font || "CFF " in font;
  const isInColor = ["sbix", "COLR", "CBDT"].some((table) => table in font);
  return hasOutlines && !isInColor && !font.italicAngle;
}

function readFaces(file: string): Face[] {
  try {
    return fontsIn(file).flatMap((font, index) => {
      if (!isUsable(font)) return [];
      const isBold = /bold/i.test(font.subfamilyName ?? "");
      return { file, index, isBold, characters: Uint32Array.from(font.characterSet) };
    });
  } catch {
    // A damaged font is only one fewer to choose from.
    return [];
  }
}

const facesByFile = new Map<string, Face[]>();

function* candidates(codes: readonly number[]): Iterable<Face> {
  // A font that is in use comes first, which keeps to few fonts and spares a search.
  yield* [...facesByFile.values()].flat().filter((face) => face.font);
  const files = filesThatMayHave(codes)
    .filter((file) => FONT_FILE.test(file) && !PLACEHOLDERS.test(file))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.length - b.length || (a < b ? -1 : 1));
  for (const file of files) {
    if (!facesByFile.has(file)) facesByFile.set(file, readFaces(file));
    yield* facesByFile.get(file)!;
  }
}

function fontOf(face: Face): Font {
  face.font ??= fontsIn(face.file)[face.index]!;
  return face.font;
}

/** A font that has all of the characters, in the right weight if there is one. */
export function findSystemFont(codes: readonly number[], isBold: boolean): Font | undefined {
  let inOtherWeight: Face | undefined;
  for (const face of candidates(codes)) {
    if (!codes.every((code) => face.characters.includes(code))) continue;
    if (face.isBold === isBold) return fontOf(face);
    inOtherWeight ??= face;
  }
  return inOtherWeight && fontOf(inOtherWeight);
}
