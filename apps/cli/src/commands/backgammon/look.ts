// The flags that say how a diagram looks.

import { extname } from "node:path";
import {
  type Part,
  parts,
  type RenderOptions,
  themes,
  type ViewOptions,
} from "@games/backgammon-render";
import { decodeText, InputError, show } from "@games/internal";
import type { Command } from "commander";
import { readInput } from "../../io/input";
import { widthOption } from "../../picture/write-picture";
import { oneOf } from "../../verb";

export interface LookFlags
  extends Pick<ViewOptions, "near" | "home" | "numbers" | "light" | "hide"> {
  readonly theme?: string;
  readonly width?: number;
  readonly topName?: string;
  readonly bottomName?: string;
}

const player = oneOf(["top", "bottom"]);

function partList(text: string, earlier: Part[] = []): Part[] {
  return [...earlier, ...text.split(",").map(oneOf(parts))];
}

export function addLookOptions(command: Command): Command {
  return command
    .option("--theme <name>", `${Object.keys(themes).join(", ")}, or a .json file of colours`)
    .addOption(widthOption(640))
    .option("--top-name <name>", "who top is")
    .option("--bottom-name <name>", "who bottom is")
    .option("--near <player>", "who sits near: bottom (default) or top", player)
    .option("--home <side>", "where home is: right (default) or left", oneOf(["left", "right"]))
    .option(
      "--numbers <player>",
      "whose point numbers: mover (default), top or bottom",
      oneOf(["mover", "top", "bottom"]),
    )
    .option("--light <player>", "who has the light checkers: bottom (default) or top", player)
    .option("--hide <parts>", `leave out any of ${parts.join(", ")}`, partList);
}

/** What a JSON file holds. The library checks its shape. */
export async function readJson<Value>(path: string): Promise<Value> {
  const { parseJson } = await import("@games/internal/json");
  return parseJson(decodeText(await readInput(path), 1e6)) as Value;
}

async function readTheme(given: string): Promise<RenderOptions["theme"]> {
  if (extname(given).toLowerCase() === ".json") return readJson(given);
  const theme = Object.entries(themes).find(([name]) => name === given.toLowerCase());
  if (theme) return theme[0] as keyof typeof themes;
  const expected = `one of ${Object.keys(themes).join(", ")}, or a .json file`;
  throw new InputError("unknown-value", `--theme is ${show(given)}; expected ${expected}`);
}

export async function lookOf(flags: LookFlags): Promise<RenderOptions> {
  const { near, home, numbers, light, hide, width } = flags;
  const names = { top: flags.topName, bottom: flags.bottomName };
  const theme = flags.theme === undefined ? undefined : await readTheme(flags.theme);
  return { names, near, home, numbers, light, hide, width, theme };
}
