// The fields that say how a board is drawn.
import {
  type Part,
  parts,
  type RenderOptions,
  type ThemeName,
  themes,
} from "@games/backgammon-render";
import { capitalised } from "../../ui/format";
import { badInput } from "../../work/attempt";
import { readChoice, readWhole } from "../../work/read-field";
import { PAGE, type Values } from "./fields";

const SIDES = { bottom: true, top: true };
export const HOMES = { right: "Right", left: "Left" };
export const THEMES = Object.fromEntries(
  Object.keys(themes).map((name) => [name, capitalised(name)]),
) as Record<ThemeName, string>;

export function hiddenParts(hide: string): Part[] {
  return parts.filter((part) => hide.split(",").includes(part));
}

/** The options that differ from the defaults. The width is apart, since only files have one. */
export function lookOf(values: Values): RenderOptions {
  const look = {
    theme: readChoice(values.theme, THEMES),
    near: readChoice(values.near, SIDES),
    home: readChoice(values.home, HOMES),
    numbers: readChoice(values.numbers, { mover: true, ...SIDES }),
    light: readChoice(values.light, SIDES),
  };
  const changed = Object.entries(look).filter(
    ([key, value]) => value !== PAGE.defaults[key as keyof typeof look],
  );
  const hide = hiddenParts(values.hide);
  return { ...Object.fromEntries(changed), ...(hide.length > 0 && { hide }) };
}

/** A field's whole number, in a range that a browser can make a PNG of. */
export function readPixels(text: string, min: number, max: number): number {
  const pixels = Number(readWhole(text, "pixels"));
  if (pixels < min || pixels > max) throw badInput(`enter ${min} to ${max} pixels`);
  return pixels;
}
