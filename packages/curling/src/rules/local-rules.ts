import { checkBoolean, checkNumber, checkOneOf, checkOptions } from "@games/internal";
import type { Rules } from "../types";

/** Rules with nothing left to a default. */
export interface FullRules {
  readonly guardStones: 4 | 5;
  readonly strictHogLine: boolean;
  readonly sheetWidth: number;
}

export const USUAL_RULES: FullRules = { guardStones: 5, strictHogLine: false, sheetWidth: 4.75 };

export const SHEET_WIDTHS = { min: 3.5, max: 6 };

/** Fills in from `defaults` whatever is not given. */
export function checkRules(rules: Rules | undefined, defaults = USUAL_RULES): FullRules {
  if (rules === undefined) return defaults;
  const {
    guardStones = defaults.guardStones,
    strictHogLine = defaults.strictHogLine,
    sheetWidth = defaults.sheetWidth,
  } = checkOptions(rules, "rules", ["guardStones", "strictHogLine", "sheetWidth"]);
  return {
    guardStones: checkOneOf(guardStones, "rules.guardStones", [4, 5]),
    strictHogLine: checkBoolean(strictHogLine, "rules.strictHogLine"),
    sheetWidth: checkNumber(sheetWidth, "rules.sheetWidth", SHEET_WIDTHS),
  };
}
