import { parseNumber } from "@games/internal";
import { rounded } from "../../analysis/rounded";

/** A printed number, with a point or a comma. */
export function figure(text: string, isPercent: unknown): number {
  return rounded(parseNumber(text.replace("%", ""))! / (isPercent ? 100 : 1));
}
