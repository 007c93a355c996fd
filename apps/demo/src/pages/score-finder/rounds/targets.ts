// The library's faces and rounds, in a shooter's words.
import { listFaces, listRounds, type Round, type Scoring } from "@games/score-finder";

const faces = listFaces();
export const rounds = listRounds();

const titles = (named: readonly { name: string; title: string }[]): Record<string, string> =>
  Object.fromEntries(named.map(({ name, title }) => [name, title]));

export const ROUNDS = titles(rounds);
export const roundNamed = (name: string) => rounds.find((round) => round.name === name);
export const hasHandicap = ({ passes: [first] }: Round) =>
  first?.distanceM !== undefined && !first.stage;
export const FACES: Record<string, string> = { ...titles(faces), custom: "My own rings…" };
export const SCORINGS: Record<Scoring, string> = {
  "outer-ten": "Outer ten",
  "inner-ten": "Inner ten (compound)",
  "x-eleven": "X worth 11",
  "five-zone": "Five-zone (imperial)",
  decimal: "Decimal (to 10.9)",
};

/** The ways to score a face, if there is a choice. */
export function scoringsOf(target: string): Record<string, string> | undefined {
  const { scorings = [] } = faces.find(({ name }) => name === target) ?? {};
  const labels = scorings.map((way) => {
    const isWhole = way === "outer-ten" && scorings.includes("decimal");
    return [way, isWhole ? "Whole rings" : SCORINGS[way]];
  });
  return labels.length > 1 ? Object.fromEntries(labels) : undefined;
}
