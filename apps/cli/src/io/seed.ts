import { freshSeed } from "@games/internal";
import { note } from "./messages";

/** The seed given, or a new one that is shown so that the run can be repeated. */
export function chooseSeed(given: number | undefined): number {
  if (given !== undefined) return given;
  const seed = freshSeed();
  note(`seed ${seed} (repeat with --seed ${seed})`);
  return seed;
}
