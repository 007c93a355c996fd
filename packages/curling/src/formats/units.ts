import { InputError, show, type Warning } from "@games/internal";
import { describeOverlap, MEASURING_ERROR } from "../rules/check-stones";
import { findOverlaps } from "../rules/geometry";
import { BACK_BOARD, FAR_BACK_BOARD, HALF_WIDTH, METRES_PER_INCH, STONES_PER_TEAM } from "../sheet";
import type { Point, Stones, Unit } from "../types";
import { stoneName } from "../words";

/** Every unit in which a file may give its lengths. */
export const UNITS: readonly Unit[] = /* @__PURE__ */ Object.freeze(["in", "ft", "cm", "m"]);

const METRES = { in: 0.0254, ft: 0.3048, cm: 0.01, m: 1 };
export const UNIT_NAMES = { in: "inches", ft: "feet", cm: "centimetres", m: "metres" };
const SPELLINGS = {
  in: /^in(ch(es)?)?$/,
  ft: /^(ft|feet|foot)$/,
  cm: /^(cm|centimet(re|er)s?)$/,
  m: /^(m|met(re|er)s?)$/,
};
const TITLE_LENGTH = 500;
const ENDS_SAMPLED = 200;
// Whoever states a unit is believed about a stone that has been pushed a little way off the sheet.
const LEEWAY_WHEN_STATED = 2;

function unitNamed(word: string): Unit | undefined {
  return UNITS.find((unit) => SPELLINGS[unit].test(word.trim().toLowerCase()));
}

/** The unit that a file names, if it names one. */
export function readUnit(word: unknown, line?: number): Unit | undefined {
  if (word === undefined || word === "") return undefined;
  const unit = typeof word === "string" && unitNamed(word);
  if (unit) return unit;
  const reason = `the unit ${show(word)} is not one of ${UNITS.join(", ")}; convert the lengths`;
  throw new InputError("wrong-unit", reason, { line });
}

export function refuseOtherUnit(given: Unit | undefined, stated: Unit | undefined): void {
  if (!given || !stated || given === stated) return;
  const reason = `the unit is given as ${given}, but the file is in ${stated}; leave it out`;
  throw new InputError("wrong-unit", reason, { field: "unit" });
}

/** A title or a comment such as "Positions in cm" is prose, so it is pointed out but not obeyed. */
export function warnOfUnitInTitle(text: string, unit: Unit): Warning[] {
  const mentions = text.slice(0, TITLE_LENGTH).matchAll(/(?:\b(?:in|units?:?) +|\()([a-z]+)\b/gi);
  const other = [...mentions].map(([, word]) => unitNamed(word!)).find(Boolean);
  if (!other || other === unit) return [];
  const message = `the file speaks of ${UNIT_NAMES[other]}, but was read as ${UNIT_NAMES[unit]}; set the unit to settle it`;
  return [{ code: "unit-in-title", message, field: "unit" }];
}

function toMetres(stones: Stones, unit: Unit): Stones {
  const scale = METRES[unit];
  return stones.map((stone) => stone && { ...stone, x: stone.x * scale, y: stone.y * scale });
}

/** For stones that a reader has just made: a copy would double the memory that a file takes. */
export function scaleToMetres(stones: Stones, unit: Unit): void {
  const scale = METRES[unit];
  for (const stone of stones as ({ x: number; y: number } | null)[]) {
    if (!stone) continue;
    stone.x *= scale;
    stone.y *= scale;
  }
}

function isOnSheet({ x, y }: Point, leeway: number): boolean {
  return Math.abs(x) <= HALF_WIDTH * leeway && y <= BACK_BOARD * leeway && y >= FAR_BACK_BOARD;
}

/** Names the first stone that is off the sheet, if any is. */
export function findStray(stones: Stones, leeway = 1): string | undefined {
  const index = stones.findIndex((stone) => stone && !isOnSheet(stone, leeway));
  return index < 0 ? undefined : `${stoneName(stones, index)} is off the sheet`;
}

function findNonsense(raw: Stones, unit: Unit, leeway: number): string | undefined {
  const stones = toMetres(raw, unit);
  const [overlap] = findOverlaps(stones, METRES_PER_INCH, MEASURING_ERROR);
  return findStray(stones, leeway) ?? (overlap && describeOverlap(stones, overlap));
}

function sampleOf(ends: readonly Stones[]): Stones[] {
  return ends
    .filter((stones) => stones.some(Boolean) && stones.length <= 4 * STONES_PER_TEAM)
    .slice(0, ENDS_SAMPLED);
}

/** The unit in which the fewest positions make no sense, for a form that has no usual one. */
export function likeliestUnit(positions: readonly Stones[]): Unit {
  const sample = sampleOf(positions);
  const faults = (unit: Unit) => sample.filter((stones) => findNonsense(stones, unit, 1)).length;
  return (["m", "in", "cm", "ft"] as const).reduce((best, unit) =>
    faults(unit) < faults(best) ? unit : best,
  );
}

/** Refuses a file whose ends mostly make no sense in its unit, and mostly do in another. */
export function refuseWrongUnit(ends: readonly Stones[], unit: Unit, isStated: boolean): void {
  const sample = sampleOf(ends);
  const faultsIn = (candidate: Unit, leeway: number) =>
    sample.flatMap((stones) => findNonsense(stones, candidate, leeway) ?? []);
  const faults = faultsIn(unit, isStated ? LEEWAY_WHEN_STATED : 1);
  if (faults.length * 2 <= sample.length) return;
  const fitting = UNITS.filter((other) => faultsIn(other, 1).length * 2 < sample.length);
  if (fitting.length === 0) return;
  const reason =
    `read as ${UNIT_NAMES[unit]}, ${faults[0]}; the numbers make sense in ` +
    `${fitting.map((other) => UNIT_NAMES[other]).join(" or ")}, so set the unit to ${fitting.join(" or ")}`;
  throw new InputError("wrong-unit", reason, { field: "unit" });
}
