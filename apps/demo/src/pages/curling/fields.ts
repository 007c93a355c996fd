import { type Format, formats, skills, type Team, teams } from "@games/curling";
import type { Form } from "../../documents/form";

export const DEFAULTS = {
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
  /** What advice plays for, and at what score, as throw/game-score.ts has them. */
  playFor: "points",
  lead: "tied",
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
  /** Which of those it was, from 1. */
  lineGame: "",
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
  /** The official score and the shot of each of the log's other games, as review/games.ts has them. */
  otherGames: "",
  /** 1 to review a game that the computer plays against itself, where there is no log. */
  sample: "0",
  /** What a results book left in doubt, as files/notes.ts has it. */
  notes: "",
  scoutTeam: "",
  acrossEvents: "0",
  scoutSkill: "",
};

export type Name = keyof typeof DEFAULTS;
export type CurlingForm = Form<Name>;
export type CurlingValues = CurlingForm["values"];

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
export const STANDARDS = { "": "As the log says, or elite", ...SKILLS };
