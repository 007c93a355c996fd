import { readChoice } from "../../../work/read-field";
import type { Values } from "../fields";

export const LEAST_LOSSES = {
  "0.02": "0.02, error",
  "0.04": "0.04",
  "0.08": "0.08, blunder",
};

/** Which errors are listed and asked. */
export function filterOf({ player, minError }: Values) {
  return {
    player: readChoice(player, { "": true, top: true, bottom: true }) || undefined,
    minError: Number(readChoice(minError, LEAST_LOSSES)),
  };
}
