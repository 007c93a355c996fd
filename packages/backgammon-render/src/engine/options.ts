import { checkInteger } from "@games/internal";
import { FILTERS } from "./judge-plays";

/** How deeply the engine looks. */
export interface EngineOptions {
  /** How many rolls to look ahead, from 0 to 3. The default is 2. */
  readonly plies?: number | undefined;
}

export function checkPlies(plies = 2): number {
  return checkInteger(plies, "plies", { min: 0, max: FILTERS.length });
}
