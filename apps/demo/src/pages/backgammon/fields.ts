import {
  type Part,
  parts,
  type RenderOptions,
  type ThemeName,
  themes,
} from "@games/backgammon-render";
import type { Form } from "../../link/use-form";
import { capitalised } from "../../ui/format";
import type { Views } from "../../ui/layout";
import { badInput } from "../../work/attempt";
import { readChoice, readWhole } from "../../work/read-field";
import { SAMPLE_MATCH } from "./sample-match";

export const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";

export const DEFAULTS = {
  view: "position",
  position: OPENING,
  play: "",
  topName: "",
  bottomName: "",
  match: SAMPLE_MATCH,
  step: "1",
  theme: "modern",
  near: "bottom",
  home: "right",
  numbers: "mover",
  light: "bottom",
  hide: "",
  width: "960",
  cell: "40",
};

const LOOK = ["theme", "near", "home", "numbers", "light", "hide", "width"] as const;

export const VIEWS = {
  position: { label: "Position", fields: ["position", "play", "topName", "bottomName", ...LOOK] },
  match: { label: "Match", fields: ["match", "step", ...LOOK] },
  classic: { label: "Classic board", fields: ["cell"] },
} satisfies Views<keyof typeof DEFAULTS>;

export const EXAMPLE = {
  position: "XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:1:63:2:1:0:7:10",
  play: "13/10* 13/7",
};

export type BoardForm = Form<keyof typeof DEFAULTS>;

export const PLAYERS = { bottom: "Bottom", top: "Top" };
export const HOMES = { right: "Right", left: "Left" };
export const NUMBERS = { mover: "Mover’s", bottom: "Bottom’s", top: "Top’s" };
export const THEMES = Object.fromEntries(
  Object.keys(themes).map((name) => [name, capitalised(name)]),
) as Record<ThemeName, string>;

export function hiddenParts(hide: string): Part[] {
  return parts.filter((part) => hide.split(",").includes(part));
}

/** The options that differ from the defaults. The width is apart, since only files have one. */
export function lookOf(values: BoardForm["values"]): RenderOptions {
  const look = {
    theme: readChoice(values.theme, THEMES),
    near: readChoice(values.near, PLAYERS),
    home: readChoice(values.home, HOMES),
    numbers: readChoice(values.numbers, NUMBERS),
    light: readChoice(values.light, PLAYERS),
  };
  const changed = Object.entries(look).filter(
    ([key, value]) => value !== DEFAULTS[key as keyof typeof look],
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
