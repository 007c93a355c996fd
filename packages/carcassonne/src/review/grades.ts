import type { Grade } from "./types";

/** The worst first, each with the least that it loses: in points, or else in a solved endgame's chances. */
const LEAST_LOSSES = [
  { grade: "blunder", points: 6, chance: 0.4 },
  { grade: "mistake", points: 3, chance: 0.1 },
  { grade: "inaccuracy", points: 1.5, chance: 0.01 },
] as const;

export function gradeOf(loss: number, lostChance: number): Grade {
  const found = LEAST_LOSSES.find(({ points, chance }) => loss >= points || lostChance >= chance);
  return found?.grade ?? (loss > 0 ? "good" : "best");
}

/** 0 for a good move, and more for each grade below that. */
export function severityOf(grade: Grade): number {
  return LEAST_LOSSES.toReversed().findIndex((each) => each.grade === grade) + 1;
}

export const isMistake = (grade: Grade) => grade === "mistake" || grade === "blunder";
