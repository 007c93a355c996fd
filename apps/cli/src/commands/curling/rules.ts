// The flags for rules that are not the usual ones.
import type { NextThrowOptions } from "@games/curling";
import type { Command } from "commander";
import { decimal, integer, oneOf } from "../../verb";

export interface RuleFlags {
  readonly tick?: "allowed" | "forbidden";
  readonly guardStones?: 4 | 5;
  readonly hogLine?: "strict" | "usual";
  readonly sheetWidth?: number;
}

export function addRuleOptions(command: Command): Command {
  return command
    .option(
      "--tick <rule>",
      "allowed turns the no-tick rule off (default: forbidden, but allowed in Digital Curling 3)",
      oneOf(["allowed", "forbidden"]),
    )
    .option(
      "--guard-stones <count>",
      "the first 4 or 5 stones may not remove a guard (default: 5)",
      integer({ min: 4, max: 5 }),
    )
    .option(
      "--hog-line <rule>",
      "strict removes a short stone even after a contact (default: usual, but strict in Digital Curling 3)",
      oneOf(["strict", "usual"]),
    )
    .option("--sheet-width <metres>", "(default: 4.75)", decimal({ min: 3.5, max: 6 }));
}

export function rulesGiven({
  tick,
  hogLine,
  guardStones,
  sheetWidth,
}: RuleFlags): NextThrowOptions {
  return {
    noTick: tick && tick === "forbidden",
    rules: { guardStones, strictHogLine: hogLine && hogLine === "strict", sheetWidth },
  };
}
