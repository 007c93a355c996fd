// How a position is looked at. The five perspectives are settled here, and nowhere else.
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkOneOf,
  checkString,
  cleanText,
} from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { stepsToDraw } from "../position/plays";
import { checkNames, type Names } from "../position/wording";
import { tally } from "../rules/board";
import { positionAfter } from "../rules/turn";
import type { Analysis, AnalysisInput, PerPlayer, Player, Position } from "../types";
import type { Seat } from "./grid";

/** The parts of a diagram that `hide` can leave out. */
export const parts = /* @__PURE__ */ Object.freeze([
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
] as const);

/** A part of a diagram that can be left out. */
export type Part = (typeof parts)[number];

/** What pictures and text boards have in common. No option changes what another one does. */
export interface ViewOptions {
  /** Who the players are. */
  readonly names?: Names | undefined;
  /** Who sits near, at the foot of the diagram: `mover` is whoever is on roll. The default is `bottom`. */
  readonly near?: Player | "mover" | undefined;
  /** The side of the diagram that the home boards are on. The default is `right`. */
  readonly home?: "left" | "right" | undefined;
  /** Whose point numbers are shown. The default is `mover`. */
  readonly numbers?: Player | "mover" | undefined;
  /** Who has the light checkers. The default is `bottom`. */
  readonly light?: Player | "mover" | undefined;
  /** The parts to leave out. */
  readonly hide?: readonly Part[] | undefined;
  /** A move to show, in the notation of `applyPlay`. An illegal one is shown as it is written. */
  readonly play?: string | undefined;
  /** Whether to show the position after `play`, in place of its arrows. */
  readonly after?: boolean | undefined;
  /** Whether a match's score is given as the points that each player needs: `3-away`. */
  readonly away?: boolean | undefined;
  /** What the cube shows before it is first turned. The default is 64, as on a real board. */
  readonly unturnedCube?: 1 | 64 | undefined;
  /** Text under the board. A long one is wrapped. */
  readonly caption?: string | undefined;
  /** Adds a table of the best plays, or of the cube's equities with the verdict. */
  readonly analysis?: AnalysisInput | undefined;
  /** How many of the best plays the table has, besides the one that was made. The default is 5. */
  readonly maxPlays?: number | undefined;
  /** Paragraphs under everything else. */
  readonly comment?: string | undefined;
}

export const VIEW_OPTIONS = [
  "names",
  "near",
  "home",
  "numbers",
  "light",
  "hide",
  "play",
  "after",
  "away",
  "unturnedCube",
  "caption",
  "analysis",
  "maxPlays",
  "comment",
] as const;

export interface View {
  /** Empty where none is given, or where they are hidden. */
  readonly names: PerPlayer<string>;
  readonly near: Player;
  readonly home: "left" | "right";
  readonly numbers: Player;
  readonly light: Player;
  readonly hidden: Readonly<Partial<Record<Part, true>>>;
  readonly play: string | undefined;
  readonly after: boolean;
  /** Never for money. */
  readonly away: boolean;
  readonly unturnedCube: 1 | 64;
  readonly caption: string;
  readonly analysis: Analysis | undefined;
  readonly maxPlays: number;
  readonly comment: string;
}

const NO_NAMES = { top: "", bottom: "" };
const HOMES = ["left", "right"] as const;
const SIDES = ["mover", "top", "bottom"] as const;
const CUBE_FACES = [1, 64] as const;
export const PLAYS_LISTED = 5;
const PLAYS_SHOWN = { min: 1, max: 100 };

function sideOf(position: Position, given: unknown, field: string): Player {
  const side = checkOneOf(given, field, SIDES);
  return side === "mover" ? position.turn : side;
}

function paragraphsOf(comment: string): string {
  return checkString(comment, "comment")
    .split(/\r\n?|\n/)
    .map(cleanText)
    .join("\n")
    .trim();
}

export function resolveView(position: Position, options: ViewOptions): View {
  const { near = "bottom", home = "right", numbers = "mover", light = "bottom" } = options;
  const { hide, caption, analysis, comment, play } = options;
  const { after = false, away = false, unturnedCube = 64, maxPlays = PLAYS_LISTED } = options;
  const hidden: Partial<Record<Part, true>> = {};
  if (hide !== undefined) {
    for (const part of checkArray(hide, "hide")) hidden[checkOneOf(part, "hide", parts)] = true;
  }
  const names = options.names === undefined ? NO_NAMES : checkNames(options.names);
  return {
    names: hidden.names ? NO_NAMES : names,
    near: sideOf(position, near, "near"),
    home: checkOneOf(home, "home", HOMES),
    numbers: sideOf(position, numbers, "numbers"),
    light: sideOf(position, light, "light"),
    hidden,
    caption: caption === undefined ? "" : cleanText(checkString(caption, "caption")).trim(),
    play: play === undefined ? play : checkString(play, "play"),
    after: checkBoolean(after, "after") && play !== undefined,
    away: checkBoolean(away, "away") && position.matchLength > 0,
    unturnedCube: checkOneOf(unturnedCube, "unturnedCube", CUBE_FACES),
    analysis: analysis === undefined ? analysis : checkAnalysis(analysis, "analysis"),
    maxPlays: checkInteger(maxPlays, "maxPlays", PLAYS_SHOWN),
    comment: comment === undefined ? "" : paragraphsOf(comment),
  };
}

/** The perspectives stay those of the player who moved. */
export function positionShown(start: Position, { after, play = "" }: View): Position {
  if (!after) return start;
  const position = positionAfter(start, stepsToDraw(start, play));
  return tally(position.checkers[start.turn]).pips > 0 ? position : { ...position, state: "over" };
}

export function seatOf(view: View, player: Player): Seat {
  return player === view.near ? "near" : "far";
}

/** A money session that stands at 0-0 has no score worth showing. */
export function showsScore({ matchLength, score }: Position, view: View): boolean {
  return !view.hidden.score && matchLength + score.top + score.bottom > 0;
}

/** A player's points or, with `away`, those still needed. */
export function scoreShown({ matchLength, score }: Position, view: View, player: Player): number {
  return view.away ? matchLength - score[player] : score[player];
}

/** Such as `score 4` or `3-away`. */
export function scoreText(position: Position, view: View, player: Player): string {
  const figure = scoreShown(position, view, player);
  return view.away ? `${figure}-away` : `score ${figure}`;
}
