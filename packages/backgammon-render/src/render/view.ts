// How a position is looked at. The five perspectives are settled here, and nowhere else.
import { checkArray, checkOneOf, checkString, cleanText } from "@games/internal";
import { PLAYERS } from "../board";
import type { PerPlayer, Player, Position } from "../types";
import { checkNames, type Names } from "../wording";
import type { Seat } from "./grid";

/** The parts of a diagram that `hide` can leave out. */
export const parts = [
  "bar",
  "trays",
  "counts",
  "dice",
  "cube",
  "pips",
  "names",
  "score",
  "length",
  "crawford",
  "turn",
  "numbers",
] as const;

/** A part of a diagram that can be left out. */
export type Part = (typeof parts)[number];

/** What pictures and text boards have in common. No option changes what another one does. */
export interface ViewOptions {
  /** Who the players are. */
  readonly names?: Names | undefined;
  /** Who sits near, at the foot of the diagram. The default is `bottom`. */
  readonly near?: Player | undefined;
  /** The side of the diagram that the home boards are on. The default is `right`. */
  readonly home?: "left" | "right" | undefined;
  /** Whose point numbers are shown. The default is `mover`. */
  readonly numbers?: Player | "mover" | undefined;
  /** Who has the light checkers. The default is `bottom`. */
  readonly light?: Player | undefined;
  /** The parts to leave out. */
  readonly hide?: readonly Part[] | undefined;
  /** A move to show, in the notation of `applyPlay`. An illegal one is shown as it is written. */
  readonly play?: string | undefined;
  /** A line of text under the board. */
  readonly caption?: string | undefined;
}

export const VIEW_OPTIONS = [
  "names",
  "near",
  "home",
  "numbers",
  "light",
  "hide",
  "play",
  "caption",
] as const;

export interface View {
  /** Empty where none is given, or where they are hidden. */
  readonly names: PerPlayer<string>;
  readonly near: Player;
  readonly home: "left" | "right";
  readonly numbers: Player;
  readonly light: Player;
  readonly hidden: Readonly<Partial<Record<Part, true>>>;
  readonly caption: string;
}

const NO_NAMES = { top: "", bottom: "" };
const HOMES = ["left", "right"] as const;
const NUMBERS = ["mover", "top", "bottom"] as const;

export function resolveView(position: Position, options: ViewOptions): View {
  const { near = "bottom", home = "right", numbers = "mover", light = "bottom" } = options;
  const { hide, caption } = options;
  const hidden: Partial<Record<Part, true>> = {};
  if (hide !== undefined) {
    for (const part of checkArray(hide, "hide")) hidden[checkOneOf(part, "hide", parts)] = true;
  }
  const names = options.names === undefined ? NO_NAMES : checkNames(options.names);
  const numbered = checkOneOf(numbers, "numbers", NUMBERS);
  return {
    names: hidden.names ? NO_NAMES : names,
    near: checkOneOf(near, "near", PLAYERS),
    home: checkOneOf(home, "home", HOMES),
    numbers: numbered === "mover" ? position.turn : numbered,
    light: checkOneOf(light, "light", PLAYERS),
    hidden,
    caption: caption === undefined ? "" : cleanText(checkString(caption, "caption")).trim(),
  };
}

export function seatOf(view: View, player: Player): Seat {
  return player === view.near ? "near" : "far";
}

/** A money session that stands at 0-0 has no score worth showing. */
export function showsScore({ matchLength, score }: Position, view: View): boolean {
  return !view.hidden.score && matchLength + score.top + score.bottom > 0;
}
