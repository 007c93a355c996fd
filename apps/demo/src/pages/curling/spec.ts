import { fileNameOf, filesOf, type PageSpec } from "../../documents/page-spec";
import { randomSeed } from "../../work/read-field";
import { DEFAULTS, type Name } from "./fields";
import { LONGEST_END, titleOfEnd, titleOfGame, titleOfLog, titleOfPlay } from "./titles";

const ICE = ["stones", "unit", "yAxis", "end", "hogLine", "notes"] as const;
const AIM = ["turn", "target", "weight", "speed", "angle"] as const;
const RULES = ["format", "scheduledEnds", "firstHammer"] as const;
const OUTCOME = ["ends", "powerPlayEnds", "forfeitedBy", "result"] as const;
const LOG = ["logUnit", "logYAxis", "logGame", "logSkill", "officialScore", "shot"] as const;

const EXAMPLE_STONES = `x_m,y_m,team
0.22,0.31,yellow
-0.52,0.38,red
0.61,0.78,yellow
-0.35,-0.95,red
1.18,-0.52,red
-1.25,0.85,yellow
-0.9,-2.9,yellow`;

const EXAMPLE_EVENT = `Ash * 0 2 0 0 1 0 3 X 6
Birch 0 0 1 1 0 1 0 X 3
Cedar * 1 0 2 0 0 1 0 2 6
Ash 0 1 0 2 1 0 1 0 5
Birch * 2 0 0 1 0 2 0 0 5
Cedar 0 1 2 0 2 0 1 1 7`;

// The player throws first, so that nothing happens before the rules can be chosen.
const newGame = () => ({ firstHammer: "yellow", target: "0,0", seed: randomSeed() });

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    measure: { label: "Score an end", kind: "ice", fields: [...ICE, "precisionCm"] },
    throw: {
      label: "Throw",
      kind: "ice",
      fields: [...ICE, "team", ...AIM, "format", "stonesLeft", "playFor", "lead", "thrown"],
    },
    game: {
      label: "Keep a game",
      kind: "game",
      fields: ["redName", "yellowName", ...RULES, ...OUTCOME],
      uncopied: ["lineScores", "lineGame", "notes"],
    },
    play: {
      label: "Play",
      kind: "play",
      fields: [...RULES, "redSkill", "yellowSkill", "seed", ...AIM, "throws"],
    },
    review: {
      label: "Review",
      kind: "review",
      fields: [...LOG, "otherGames", "sample", "notes", "shotLog"],
    },
    scout: {
      label: "Scout",
      kind: "scout",
      fields: ["scoutTeam", "acrossEvents", "scoutSkill", "notes"],
    },
  },
  kinds: {
    ice: {
      label: "End",
      title: titleOfEnd,
      example: () => ({ stones: EXAMPLE_STONES, target: "0.2,0.31", weight: "normal" }),
      identity: ({ stones }) => (stones.length > LONGEST_END ? stones : ""),
    },
    game: {
      label: "Scoreboard",
      title: titleOfGame,
      example: () => ({ firstHammer: "yellow", ends: "0-2 1-0 1-0 0-0 0-1 3-0" }),
      identity: ({ lineScores }) => lineScores,
    },
    play: {
      label: "Game",
      title: titleOfPlay,
      fresh: newGame,
      example: () => ({ ...newGame(), scheduledEnds: "1" }),
      identity: ({ seed }) => seed,
    },
    review: {
      label: "Review",
      title: titleOfLog,
      example: () => ({ sample: "1" }),
      identity: ({ shotLog }) => shotLog,
    },
    scout: {
      label: "Scouting report",
      title: (values) =>
        filesOf(values)
          .map(([field]) => fileNameOf(field))
          .join(", "),
      example: () => ({ "file.Club night": EXAMPLE_EVENT }),
    },
  },
};
