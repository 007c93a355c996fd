import { checkNumber, checkOptions, type Warning } from "@games/internal";
import { METRES_PER_INCH } from "../sheet";
import { teamLabel } from "../teams";
import type { Stone, Stones } from "../types";
import { formatLength, stoneName } from "../words";
import { checkStones, describeOverlap, MEASURING_ERROR, refuseOverlap } from "./check-stones";
import {
  countingStones,
  findOverlaps,
  houseLimit,
  pointsOf,
  SAME_LENGTH,
  touchesHouse,
} from "./geometry";

/** Options of `measureEnd`. */
export interface MeasureOptions {
  /** How far off a distance may be, in metres; 0.01 by default. */
  readonly precision?: number | undefined;
  /** The deepest overlap of two stones that is not refused, in metres; 0.1 by default. */
  readonly maxOverlap?: number | undefined;
}

/** A stone with its place in the count. */
export interface MeasuredStone extends Stone {
  /** Its index in the list that was measured. */
  readonly index: number;
  /** From the pin to its centre, in metres. */
  readonly distance: number;
  readonly inHouse: boolean;
  readonly counts: boolean;
}

/** The result of an end. */
export interface Measurement {
  /** Red's points. */
  readonly red: number;
  /** Yellow's points. */
  readonly yellow: number;
  /** The stones in play, nearest the pin first. */
  readonly ranked: readonly MeasuredStone[];
  /** The indices of the stones that count, nearest first. */
  readonly counting: readonly number[];
  /** The least change of a distance, in metres, that would change the score; null with no stones. */
  readonly margin: number | null;
  /** The indices of the stones that the margin lies between: two, or one and the house's edge. */
  readonly deciding: readonly number[];
  /** Whether the margin is within the precision. */
  readonly needsMeasure: boolean;
  /** The result in a sentence or two, with stones numbered from 1. */
  readonly summary: string;
  /** One for each pair of stones that overlap by more than 2 mm. */
  readonly warnings: readonly Warning[];
}

// Stones that a simulation leaves touching overlap by 1 mm, since it takes a smaller radius.
export const UNREMARKABLE_OVERLAP = 0.002;

// Results are built field by field: a spread here made a file of many ends take twice the memory.
function rank(stones: Stones): MeasuredStone[] {
  const lies = [];
  for (const [index, stone] of stones.entries()) {
    if (!stone) continue;
    const { x, y, team } = stone;
    const distance = Math.hypot(x, y);
    const inHouse = touchesHouse(distance, METRES_PER_INCH);
    lies.push({ index, x, y, team, distance, inHouse, counts: false });
  }
  for (const lie of countingStones(lies, METRES_PER_INCH)) lie.counts = true;
  return lies.sort((a, b) => a.distance - b.distance);
}

function findMargin(ranked: readonly MeasuredStone[]): Pick<Measurement, "margin" | "deciding"> {
  const leader = ranked[0]?.team;
  if (!leader) return { margin: null, deciding: [] };
  const rival = ranked.find(({ team, inHouse }) => team !== leader && inHouse);
  const bar = rival?.distance ?? houseLimit(METRES_PER_INCH);
  const gap = ({ distance }: MeasuredStone) => Math.abs(distance - bar);
  const closest = ranked
    .filter(({ team }) => team === leader)
    .reduce((best, stone) => (gap(stone) < gap(best) ? stone : best));
  return {
    margin: gap(closest) > SAME_LENGTH ? gap(closest) : 0,
    deciding: rival ? [closest.index, rival.index] : [closest.index],
  };
}

function describeMeasure(stones: Stones, deciding: readonly number[], margin: number): string {
  const [one, other = "the edge of the house"] = deciding.map((index) => stoneName(stones, index));
  return `Needs a measure: ${formatLength(margin)} between ${one} and ${other}.`;
}

/**
 * The points as the stones lie, `[red, yellow]`, however they overlap.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @example
 * countStones([{ x: 0.2, y: 0, team: "red" }, { x: 0.3, y: 0, team: "yellow" }]); // => [1, 0]
 */
export function countStones(stones: Stones): [red: number, yellow: number] {
  return pointsOf(rank(checkStones(stones)).filter(({ counts }) => counts));
}

/** `measureEnd` without a word on overlaps, for stones that are drawn or logged as they were given. */
export function measureAsGiven(stones: Stones, precision = 0.01): Measurement {
  checkNumber(precision, "precision", { min: 0 });
  const ranked = rank(checkStones(stones));
  const counting = ranked.filter(({ counts }) => counts);
  const [red, yellow] = pointsOf(counting);
  const { margin, deciding } = findMargin(ranked);
  const needsMeasure = margin !== null && margin <= precision + SAME_LENGTH;
  const result = counting[0]
    ? `${teamLabel(counting[0].team)} scores ${counting.length}.`
    : "Blank end: no stone counts.";
  return {
    red,
    yellow,
    ranked,
    counting: counting.map(({ index }) => index),
    margin,
    deciding,
    needsMeasure,
    summary: needsMeasure ? `${result} ${describeMeasure(stones, deciding, margin)}` : result,
    warnings: [],
  };
}

/**
 * Scores an end from measured positions, and says how safe that score is.
 *
 * @param stones The stones in metres from the pin, with null for one that is out of play.
 * @param options How exact the positions are, and how far stones may overlap, in metres.
 * @example
 * measureEnd([{ x: 0.2, y: 0, team: "red" }, { x: 0, y: 0.6, team: "yellow" }]).red; // => 1
 */
export function measureEnd(stones: Stones, options: MeasureOptions = {}): Measurement {
  checkOptions(options, "options", ["precision", "maxOverlap"]);
  const { precision, maxOverlap = MEASURING_ERROR } = options;
  const measurement = measureAsGiven(stones, precision);
  refuseOverlap(stones, checkNumber(maxOverlap, "maxOverlap", { min: 0 }));
  const warnings = findOverlaps(stones, METRES_PER_INCH, UNREMARKABLE_OVERLAP).map((overlap) => ({
    code: "overlap",
    message: describeOverlap(stones, overlap),
    field: `stones[${overlap.second}]`,
  }));
  return Object.assign(measurement, { warnings });
}
