import { type Format, formats, type Team, teams } from "@games/curling";
import type { Form } from "../../link/use-form";
import type { Views } from "../../ui/layout";

export const DEFAULTS = {
  view: "measure",
  /** In any form that `parseEnds` reads. */
  stones: "",
  unit: "",
  end: "1",
  precisionCm: "1",
  hogLine: "0",
  format: "team",
  team: "red",
  turn: "ccw",
  /** `x,y` in metres. While it is set, the speed and the angle follow from it and the weight. */
  target: "",
  weight: "draw",
  speed: "2.4033",
  angle: "0.05484",
  stonesLeft: "1",
  redName: "",
  yellowName: "",
  scheduledEnds: "8",
  firstHammer: "red",
  ends: "",
  powerPlayEnds: "",
  forfeitedBy: "",
  result: "",
  /** In any form that `parseLineScores` reads. The game taken from it is in the fields above. */
  lineScores: "",
};

const ICE = ["stones", "unit", "end", "hogLine"] as const;
const SHOT = ["team", "turn", "target", "weight", "speed", "angle"] as const;
const SIDES = ["redName", "yellowName", "firstHammer", "forfeitedBy", "result"] as const;

export const VIEWS = {
  measure: { label: "Score an end", fields: [...ICE, "precisionCm"] },
  throw: { label: "Throw", fields: [...ICE, ...SHOT, "format", "stonesLeft"] },
  game: {
    label: "Keep a game",
    fields: [...SIDES, "format", "scheduledEnds", "ends", "powerPlayEnds"],
  },
} satisfies Views<keyof typeof DEFAULTS>;

export const EXAMPLE = {
  stones: [
    "x_m,y_m,team",
    "0.22,0.31,yellow",
    "-0.52,0.38,red",
    "0.61,0.78,yellow",
    "-0.35,-0.95,red",
    "1.18,-0.52,red",
    "-1.25,0.85,yellow",
    "-0.9,-2.9,yellow",
  ].join("\n"),
  target: "0.2,0.31",
  weight: "normal",
  firstHammer: "yellow",
  ends: "0-2 1-0 1-0 0-0 0-1 3-0",
};

export type CurlingForm = Form<keyof typeof DEFAULTS>;

/** The library's choices, in its order, each with the page's word for it. */
export function labelled<Name extends string>(
  names: readonly Name[],
  words: Readonly<Record<Name, string>>,
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, words[name]])) as Record<Name, string>;
}

export const TEAMS = labelled<Team>(teams, { red: "Red", yellow: "Yellow" });
export const FORMATS = labelled<Format>(formats, { team: "Team", doubles: "Mixed doubles" });
