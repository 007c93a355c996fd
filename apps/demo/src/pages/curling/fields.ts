import { type Format, formats, skills, type Team, teams } from "@games/curling";
import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";
import { randomSeed } from "../../work/read-field";

const DEFAULTS = {
  /** In any form that `parseEnds` reads. */
  stones: "",
  unit: "",
  yAxis: "",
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
  /** 1 once the shot has been thrown, until it is changed or played on from. */
  thrown: "0",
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
  /** A game against the computer, as played-game.ts describes it. */
  throws: "",
  seed: "0",
  redSkill: "elite",
  yellowSkill: "club",
  /** In any form that `parseShotLog` reads. */
  shotLog: "",
  logUnit: "",
  logYAxis: "",
  logGame: "",
  logSkill: "",
  officialScore: "",
  shot: "",
};

type Name = keyof typeof DEFAULTS;
export type CurlingForm = Form<Name>;

const ICE = ["stones", "unit", "yAxis", "end", "hogLine"] as const;
const AIM = ["turn", "target", "weight", "speed", "angle"] as const;
const RULES = ["format", "scheduledEnds", "firstHammer"] as const;
const OUTCOME = ["ends", "powerPlayEnds", "forfeitedBy", "result"] as const;

export const NO_ENDS = { ends: "", powerPlayEnds: "", forfeitedBy: "", result: "" };

/** The frame, the game, the place and the official score belong to the log that they were chosen for. */
export const logFields = (shotLog: string) => ({
  shotLog,
  logUnit: "",
  logYAxis: "",
  logGame: "",
  officialScore: "",
  shot: "",
});

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    measure: { label: "Score an end", kind: "ice", fields: [...ICE, "precisionCm"] },
    throw: {
      label: "Throw",
      kind: "ice",
      fields: [...ICE, "team", ...AIM, "format", "stonesLeft", "thrown"],
    },
    game: {
      label: "Keep a game",
      kind: "game",
      fields: ["redName", "yellowName", ...RULES, ...OUTCOME],
      uncopied: ["lineScores"],
    },
    play: {
      label: "Play",
      kind: "play",
      fields: [...RULES, "redSkill", "yellowSkill", "seed", ...AIM, "throws"],
    },
    review: {
      label: "Review",
      kind: "review",
      fields: ["logUnit", "logYAxis", "logGame", "logSkill", "officialScore", "shot", "shotLog"],
    },
  },
  kinds: {
    review: { label: "Review", title: () => "" },
    ice: {
      label: "End",
      title: () => "",
      example: () => ({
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
      }),
    },
    game: {
      label: "Scoreboard",
      title: () => "",
      example: () => ({ firstHammer: "yellow", ends: "0-2 1-0 1-0 0-0 0-1 3-0" }),
    },
    play: {
      label: "Game",
      title: () => "",
      example: () => ({
        scheduledEnds: "1",
        firstHammer: "yellow",
        target: "0,0",
        seed: randomSeed(),
      }),
    },
  },
};

/** The library's choices, in its order, each with the page's word for it. */
export function labelled<Choice extends string>(
  names: readonly Choice[],
  words: Readonly<Record<Choice, string>>,
): Record<Choice, string> {
  return Object.fromEntries(names.map((name) => [name, words[name]])) as Record<Choice, string>;
}

export const TEAMS = labelled<Team>(teams, { red: "Red", yellow: "Yellow" });
export const FORMATS = labelled<Format>(formats, { team: "Team", doubles: "Mixed doubles" });
export const SKILLS = labelled(skills.toReversed(), {
  club: "Club",
  elite: "Elite",
  machine: "Machine",
});
