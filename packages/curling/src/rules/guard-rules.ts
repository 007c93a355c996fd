// The rules that protect stones early in an end.

import { HOUSE_RADIUS, LINE_WIDTH, STONE_RADIUS } from "../sheet";
import type { Format, Point, Rules, Stones, Team } from "../types";
import { isWithinLines } from "./lines";
import { USUAL_RULES } from "./local-rules";

/** A rule that a throw broke. In doubles, `early-take-out` is the rule of the first three throws. */
export type Violation = "free-guard-zone" | "no-tick" | "early-take-out";

/** What the rules need to know of a throw. */
export interface ThrowContext {
  readonly format: Format;
  readonly team: Team;
  /** How many stones were thrown before it. */
  readonly thrown: number;
  readonly noTick: boolean;
  readonly rules?: Rules | undefined;
}

const PROTECTED_IN_DOUBLES = 3;

/** In the free guard zone: short of the tee line and outside the house. */
export function isGuard({ x, y }: Point): boolean {
  return y + STONE_RADIUS < -LINE_WIDTH / 2 && Math.hypot(x, y) > HOUSE_RADIUS + STONE_RADIUS;
}

function isCenterGuard(stone: Point): boolean {
  return isGuard(stone) && Math.abs(stone.x) <= STONE_RADIUS + LINE_WIDTH / 2;
}

export function findViolation(
  context: ThrowContext,
  before: Stones,
  after: Stones,
): Violation | null {
  const { format, team, thrown, noTick, rules = USUAL_RULES } = context;
  const { guardStones = USUAL_RULES.guardStones } = rules;
  if (thrown >= (format === "team" ? guardStones : PROTECTED_IN_DOUBLES)) return null;
  let violation: Violation | null = null;
  for (const [index, stone] of before.entries()) {
    const now = after[index];
    if (!stone || now === stone || !isWithinLines(stone.x, stone.y)) continue;
    if (format === "doubles") {
      if (!now) return "early-take-out";
    } else if (stone.team !== team && isGuard(stone)) {
      if (!now) return "free-guard-zone";
      if (noTick && isCenterGuard(stone) && !isCenterGuard(now)) violation = "no-tick";
    }
  }
  return violation;
}
