import { analyzePosition } from "@games/backgammon-render/engine";
import { selfPlayMatch } from "./self-play";

/** Of each play's equity, as the players see it. */
const MISJUDGMENT = 0.04;

/** A bare match as a .mat file, with the errors of fair players. Analysing errors takes longer. */
export function clubMatch(seed: number, length = 7): string {
  return selfPlayMatch(seed, length, (position, random) => {
    const { plays } = analyzePosition(position, { plies: 0 });
    const seeming = plays.map(({ equity }) => equity + MISJUDGMENT * random.normal());
    return plays[seeming.indexOf(Math.max(...seeming))]!.play;
  }).text;
}
