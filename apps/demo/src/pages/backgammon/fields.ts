import {
  type Part,
  parts,
  type RenderOptions,
  type ThemeName,
  themes,
} from "@games/backgammon-render";
import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";
import { capitalised } from "../../ui/format";
import { badInput } from "../../work/attempt";
import { readChoice, readWhole } from "../../work/read-field";
// GNU Backgammon played this game against itself, badly on purpose, and then analysed it.
import EXAMPLE_GAME from "./example-game.sgf?raw";
import { SAMPLE_MATCH } from "./sample-match";

export const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";

const DEFAULTS = {
  /** An ID, a pasted analysis, or an .xgp file as readers.ts keeps it. */
  position: OPENING,
  play: "",
  topName: "",
  bottomName: "",
  match: SAMPLE_MATCH,
  step: "1",
  /** Whose errors are listed and asked, and the least loss that counts. */
  player: "",
  minError: "0.02",
  card: "1",
  /** The choice that was made on each card, with commas between. */
  answers: "",
  theme: "modern",
  near: "bottom",
  home: "right",
  numbers: "mover",
  light: "bottom",
  hide: "",
  width: "960",
  /** 0 leaves an analysis out of a saved picture. */
  analysis: "1",
  cell: "40",
};

type Name = keyof typeof DEFAULTS;
export type BoardForm = Form<Name>;

const LOOK = ["theme", "near", "home", "numbers", "light", "hide", "width", "analysis"] as const;
const ERRORS = ["match", "player", "minError"] as const;

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    position: {
      label: "Position",
      kind: "position",
      fields: ["position", "play", "topName", "bottomName", ...LOOK],
    },
    match: { label: "Match", kind: "match", fields: [...ERRORS, "step", ...LOOK] },
    quiz: {
      label: "Quiz",
      kind: "match",
      fields: [...ERRORS, "card", ...LOOK],
      uncopied: ["answers"],
    },
    classic: { label: "Classic board", kind: "classic", fields: ["cell"] },
  },
  kinds: {
    classic: { label: "Board", title: () => "" },
    position: {
      label: "Position",
      title: () => "",
      example: () => ({
        position: "XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:1:63:2:1:0:7:10",
        play: "13/10* 13/7",
      }),
    },
    match: {
      label: "Match",
      title: () => "",
      example: () => ({ match: EXAMPLE_GAME }),
    },
  },
};

/** A new match is stepped through, and asked about, from its start. */
export const matchFields = (match: string) => ({ match, step: "1", card: "1", answers: "" });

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
