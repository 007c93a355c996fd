import type { OnProgress } from "@games/internal";
import { tooLargeTo } from "../../limits";
import { onwardLimits, type TallyQuestion } from "../../query/constraints";
import { isBinding } from "../../query/totals";
import { Level } from "./level";
import { type RingRule, regionAfter, regionOf, type State, toChoices } from "./regions";
import { planesFor } from "./sums";

const MAX_MEGABYTES = 600;
const MAX_STARTS = 100_000;
const BYTES_PER_CELL = 8;
const BYTES_PER_COLUMN = 12;
const BYTES_PER_LEVEL = 1500;

/** Where the search starts for one score and number of misses. */
interface Start extends State {
  readonly score: number;
  readonly misses: number;
}

/** The cards with one score and number of misses. */
export interface Root extends Start {
  readonly level: Level;
  /** The rank of the first of them. */
  readonly firstRank: bigint;
}

/** The tables of one question. */
export interface Tables {
  readonly question: TallyQuestion;
  /** For each ring, its one level, or one for each number of misses. */
  readonly layers: readonly (readonly Level[])[];
  /** In listing order; each has at least one card. */
  readonly roots: readonly Root[];
  readonly count: bigint;
}

function startsOf(question: TallyQuestion, score: number): Start[] {
  const { shots: all, hits, within, beyond } = question;
  const { values } = question.target;
  // Past this check every limit lies between 0 and the shots, and so fits the tables' integers.
  if ([...hits, ...within, ...beyond].some(({ min, max }) => min > max)) return [];
  const allowed = hits.at(-1)!;
  const most = Math.min(allowed.max, ...within.map(({ min }) => all - min));
  const starts: Start[] = [];
  for (let misses = allowed.min | 0; misses <= most; misses++) {
    const shots = (all - misses) | 0;
    const drop = (shots * values[0]! - score) | 0;
    if (drop >= 0 && score >= shots * values.at(-1)!) starts.push({ score, misses, shots, drop });
  }
  return starts;
}

/** The rule at a ring, for a start that has `shots` to place. */
function ruleAt(ring: number, shots: number, question: TallyQuestion): RingRule {
  const { values } = question.target;
  const isLast = ring === values.length - 1;
  return {
    hits: question.hits[ring]!,
    onward: isLast ? { min: 0, max: 0 } : onwardLimits(question, ring, shots),
    gap: isLast ? 0 : values[ring]! - values[ring + 1]!,
    span: values[ring]! - values.at(-1)!,
  };
}

/** An upper limit on the bits of a level's totals, or of those of the level that reads it. */
function bitsAt(level: Level, values: readonly number[]): number {
  const shots = level.most.reduce((a, b) => Math.max(a, b), 0);
  // The drop fixes one ring's count, unless the rings are all worth the same.
  const free = values.length - level.ring - (values[level.ring]! > values.at(-1)! ? 1 : 0);
  let bits = 0;
  for (let ring = 1; ring <= free; ring++) bits += Math.log2((shots + ring) / ring);
  return bits;
}

/** Lays out every level before any is filled, so that a query too large is refused up front. */
function planLayers(question: TallyQuestion, starts: readonly Start[]): Level[][] {
  const { values } = question.target;
  let bytes = 0;
  const spend = (more: number) => {
    bytes += more;
    if (bytes > MAX_MEGABYTES * 1e6) throw tooLargeTo("count", `it needs over ${MAX_MEGABYTES} MB`);
  };
  const reserve = (columns: number) => spend(BYTES_PER_LEVEL + columns * BYTES_PER_COLUMN);

  // What a bound from the centre leaves for the outer rings depends on the misses. So each start
  // has levels of its own as far as the last such bound, and they share the rest.
  const lastOwn = question.within.findLastIndex((range) => isBinding(range, question.shots));
  const layers: Level[][] = [];
  for (let ring = 0; ring < values.length; ring++) {
    const groupsOf = <T>(items: readonly T[]) =>
      ring > lastOwn ? [items] : items.map((item) => [item]);
    const regions =
      ring === 0
        ? groupsOf(starts).map((group) => regionOf(group, reserve))
        : groupsOf(layers[ring - 1]!).map((group) => regionAfter(group, reserve));
    const layer = regions.map((region, index) => {
      const rule = ruleAt(ring, starts[index]!.shots, question);
      const level = new Level(ring, rule.gap, rule.hits, toChoices(region, rule));
      spend(level.cells * BYTES_PER_CELL * planesFor(bitsAt(level, values)));
      return level;
    });
    for (const [index, level] of (layers.at(-1) ?? []).entries())
      level.next = layer[index] ?? layer[0];
    layers.push(layer);
  }
  return layers;
}

/**
 * Counts the cards of a question, in tables that also rank and list them. With a `lowestScore`, the
 * cards of each lower score down to it follow.
 */
export function buildTables(
  question: TallyQuestion,
  onProgress?: OnProgress,
  lowestScore = question.score,
): Tables {
  const starts: Start[] = [];
  for (let score = question.score; score >= lowestScore; score--) {
    starts.push(...startsOf(question, score));
    if (starts.length > MAX_STARTS) throw tooLargeTo("count", "too few of its subtotals are known");
  }
  const layers = starts.length > 0 ? planLayers(question, starts) : [];
  const levels = layers.flat().reverse();
  const cells = levels.reduce((sum, level) => sum + level.cells, 0);
  let filled = 0;
  for (const level of levels) {
    level.fill();
    filled += level.cells;
    if (level.cells > 0) onProgress?.(filled, cells);
  }

  const roots: Root[] = [];
  let count = 0n;
  for (const [index, { score, misses, shots, drop }] of starts.entries()) {
    const level = layers[0]![index] ?? layers[0]![0]!;
    const cards = level.count(shots, drop);
    if (cards > 0) roots.push({ score, misses, shots, drop, level, firstRank: count });
    count += BigInt(cards);
  }
  return { question, layers, roots, count };
}
