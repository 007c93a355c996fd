// The training kernel as TypeScript sees it. Its arrays and objects are addresses in its memory.
import { fileURLToPath } from "node:url";
import { compileKernel } from "../../packages/backgammon-render/compile-kernel";
import { type Kernel, startKernel } from "../../packages/backgammon-render/src/engine/kernel";

type Routine = (...numbers: number[]) => number;

type RoutineName =
  | "allocate"
  | "hasWon"
  | "isRace"
  | "listLikely"
  | "makePlay"
  | "copyPlay"
  | "passTurn"
  | "addTeachersLayer"
  | "askTeacher"
  | "newLearner"
  | "addLearnersLayer"
  | "floatsOf"
  | "rowsOf"
  | "errorsOf"
  | "roundWeights"
  | "takeStep"
  | "beginLesson"
  | "forward"
  | "backward"
  | "endLesson";

export type TrainingKernel = Kernel &
  Readonly<Record<RoutineName, Routine>> &
  Readonly<Record<"INPUTS" | "after", Kernel["board"]>>;

/** The five chances, as a last layer pads them. */
export const OUTPUTS = 8;
export const CHANCES = 5;

/** A 16-bit value or weight of 1. */
export const ONE = 1024;

const MEGABYTES = 256;

export async function startTrainingKernel(): Promise<TrainingKernel> {
  const entry = fileURLToPath(new URL("kernel/index.ts", import.meta.url));
  return startKernel(await compileKernel(entry, MEGABYTES));
}
