import { type Cell, checkObject, formatCsv } from "@games/internal";
import { INDOOR_CLASSES, OUTDOOR_CLASSES } from "../classes/scheme";
import type { ArcherSeason, ClubSeason, LeftOutLine, SeasonScore } from "./types";

type Value = Cell | null | undefined;
type Column = readonly [
  heading: string,
  ofScore: (score: SeasonScore, archer: ArcherSeason) => Value,
  ofLeftOut?: (line: LeftOutLine) => Value,
];

/** An indoor class shares the column of the outdoor one of its name. */
function arrowsColumn(name: string): Column {
  const indoors = INDOOR_CLASSES.find((each) => each === `I-${name}`);
  return [
    `arrows${name}`,
    ({ gender, age }, { classes, indoor }) =>
      classes.find(
        (each) =>
          each.class === (indoor ? indoors : name) && each.gender === gender && each.age === age,
      )?.arrows,
  ];
}

function columns(): Column[] {
  const plain = (
    key:
      | "shots"
      | "roundHandicap"
      | "handicap"
      | "allowance"
      | "adjusted"
      | "gender"
      | "age"
      | "class",
  ): Column => [key, (score) => score[key]];
  const shared = (key: "date" | "round" | "score" | "sheet" | "line"): Column => [
    key,
    (score) => score[key],
    (line) => line[key],
  ];
  return [
    ["name", (_, { name }) => name, ({ name }) => name],
    ["bow", (_, { bow }) => bow],
    ["place", (_, { indoor }) => (indoor ? "indoors" : "outdoors")],
    ["season", (_, { season }) => season],
    ...(["date", "round", "score"] as const).map(shared),
    ...(["shots", "roundHandicap", "handicap", "allowance", "adjusted"] as const).map(plain),
    ["best", ({ isBest }) => (isBest ? "yes" : "")],
    ...(["gender", "age", "class"] as const).map(plain),
    ["nextClass", ({ next }) => next?.class],
    ["nextScore", ({ next }) => next?.score],
    ...OUTDOOR_CLASSES.map(arrowsColumn),
    ...(["sheet", "line"] as const).map(shared),
    ["notes", ({ notes }) => notes.join(" "), ({ reason }) => `Left out. ${reason}`],
  ];
}

/**
 * A club's season as CSV for a spreadsheet: a row for each score, and then each line that was left out.
 *
 * @param season As `keepSeason` gave it.
 */
export function formatSeason(season: ClubSeason): string {
  const { archers, leftOut } = checkObject(season, "season");
  const all = columns();
  return formatCsv([
    all.map(([heading]) => heading),
    ...archers.flatMap((archer) =>
      archer.scores.map((score) => all.map(([, cell]) => cell(score, archer) ?? "")),
    ),
    ...leftOut.map((line) => all.map(([, , cell]) => cell?.(line) ?? "")),
  ]);
}
