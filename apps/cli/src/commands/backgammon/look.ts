// The flags that say how a diagram looks.

import { extname } from "node:path";
import {
  type Names,
  type Part,
  parts,
  type RenderOptions,
  renderPosition,
  themes,
  type ViewOptions,
} from "@games/backgammon-render";
import { decodeText, InputError, show } from "@games/internal";
import { type Command, Option } from "commander";
import { readInput } from "../../io/input";
import { widthOption } from "../../picture/write-picture";
import { oneOf, splitNames } from "../../verb";

export interface LookFlags
  extends Pick<ViewOptions, "near" | "home" | "numbers" | "light" | "hide" | "away"> {
  readonly theme?: string;
  readonly unturnedCube?: "1" | "64";
  readonly width?: number;
  readonly topName?: string;
  readonly bottomName?: string;
}

const player = oneOf(["top", "bottom", "mover"]);

function partList(text: string, earlier: Part[] = []): Part[] {
  return [...earlier, ...splitNames(text).map(oneOf(parts))];
}

export function themeOption(): Option {
  return new Option(
    "--theme <name>",
    `${Object.keys(themes).join(", ")}, or a .json file of colours`,
  );
}

export function addLookOptions(command: Command, usual?: string): Command {
  const sides = (side: string) => `top, bottom or mover (default: ${usual ?? side})`;
  return command
    .addOption(themeOption())
    .addOption(widthOption(640))
    .option("--top-name <name>", "who top is")
    .option("--bottom-name <name>", "who bottom is")
    .option("--near <player>", `who sits near: ${sides("bottom")}`, player)
    .option("--home <side>", "where home is: right (default) or left", oneOf(["left", "right"]))
    .option("--numbers <player>", `whose point numbers: ${sides("mover")}`, player)
    .option("--light <player>", `who has the light checkers: ${sides("bottom")}`, player)
    .option("--away", "give a match's score as the points that each player needs")
    .option(
      "--unturned-cube <face>",
      "what an unturned cube shows: 64 (default) or 1",
      oneOf(["1", "64"]),
    )
    .option("--hide <parts>", `leave out any of ${parts.join(", ")}`, partList);
}

/** What a JSON file holds. The library checks its shape. */
export async function readJson<Value>(path: string): Promise<Value> {
  const { parseJson } = await import("@games/internal/json");
  return parseJson(decodeText(await readInput(path), 1e6)) as Value;
}

async function readTheme(given: string): Promise<RenderOptions["theme"]> {
  if (extname(given).toLowerCase() === ".json") {
    const theme = await readJson<RenderOptions["theme"]>(given);
    // An empty board is drawn, so that a bad colour is refused before any long work.
    renderPosition({ checkers: { top: {}, bottom: {} } }, { theme });
    return theme;
  }
  const theme = Object.entries(themes).find(([name]) => name === given.toLowerCase());
  if (theme) return theme[0] as keyof typeof themes;
  const expected = `one of ${Object.keys(themes).join(", ")}, or a .json file`;
  throw new InputError("unknown-value", `--theme is ${show(given)}; expected ${expected}`);
}

/** A name from the flags goes before the file's. */
export function namesOf({ names }: RenderOptions, inFile: Names = {}): Names {
  return { top: names?.top ?? inFile.top, bottom: names?.bottom ?? inFile.bottom };
}

export async function lookOf(flags: LookFlags): Promise<RenderOptions> {
  const { near, home, numbers, light, hide, width, away } = flags;
  const { topName: top, bottomName: bottom } = flags;
  const names = top === undefined && bottom === undefined ? undefined : { top, bottom };
  const unturnedCube = flags.unturnedCube === "1" ? 1 : undefined;
  const theme = flags.theme === undefined ? undefined : await readTheme(flags.theme);
  return { names, near, home, numbers, light, hide, width, theme, away, unturnedCube };
}

export function oneBoardOption(): Option {
  return new Option("--one-board", "draw no second board for the best play");
}
