// A card as the steps of a trellis, with the weights of their choices under each of some rescalings.
import { bestScore, type Tally } from "../../query/tallies";
import type { Range } from "../../query/totals";
import { type Conditions, columnsIn } from "./conditions";
import { type Rescaling, slackWeight } from "./rescaling";
import type { Choice, Goal, Step } from "./trellis";

export interface WeighedStep extends Step {
  /** For each rescaling, the weight of each choice. */
  readonly weights: readonly Float64Array[];
  /** On a step that fills a column: which, and how many shots each choice puts there. */
  readonly column?: number;
  readonly counts?: readonly number[];
}

/** What a tally's trellis must keep track of for the round's: these sums, and one left open. */
export interface Carried {
  /** Indexes into the conditions' sums. */
  readonly sums: readonly number[];
  readonly open: readonly number[];
}

export function logFactorials(most: number): Float64Array {
  const logs = new Float64Array(most + 1);
  for (let n = 2; n <= most; n++) logs[n] = logs[n - 1]! + Math.log(n);
  return logs;
}

export function weighedStep(choices: readonly Choice[], weights: readonly Float64Array[]) {
  const ceilings = new Float64Array(choices.length);
  for (const own of weights) {
    for (let choice = 0; choice < own.length; choice++) {
      if (own[choice]! > ceilings[choice]!) ceilings[choice] = own[choice]!;
    }
  }
  return { choices, weights, ceilings };
}

/** A step that tops a sum up to its greatest value, so that the goal can be exact. */
export function slackSteps(
  { sums }: Conditions,
  rescalings: readonly Rescaling[],
  tracked: readonly (number | undefined)[],
  index: number,
): WeighedStep[] {
  const sum = sums[index]!;
  if (sum.min === sum.max) return [];
  const choices = Array.from({ length: sum.max - sum.min + 1 }, (_, slack) => ({
    adds: tracked.map((other) => (other === index ? slack : 0)),
    drop: 0,
  }));
  const weights = rescalings.map(({ logFactors }) =>
    Float64Array.from(choices, (_, slack) => slackWeight(sum, logFactors[index]!, sum.max - slack)),
  );
  return [weighedStep(choices, weights)];
}

/** The counts that a column may well hold, and their weights under each rescaling. */
function weighCounts(
  conditions: Conditions,
  rescalings: readonly Rescaling[],
  column: number,
  least: number,
) {
  const { sums, most } = conditions;
  const index = sums.findIndex(({ columns }) => columns.length === 1 && columns[0] === column);
  const own = sums[index];
  const logs = logFactorials(most[column]!);
  const means = rescalings.map(({ logMeans }) => Math.exp(logMeans[column]!));
  const greatestMean = Math.max(...means);
  const counts: number[] = [];
  const weights = rescalings.map((): number[] => []);
  for (let count = own?.min ?? 0; count <= most[column]!; count++) {
    const each = rescalings.map(({ logMeans, logFactors }, rescaling) => {
      const poisson = Math.exp(
        (count && count * logMeans[column]!) - means[rescaling]! - logs[count]!,
      );
      return own ? poisson * slackWeight(own, logFactors[index]!, count) : poisson;
    });
    if (each.some((weight) => weight >= least)) {
      counts.push(count);
      for (const [rescaling, weight] of each.entries()) weights[rescaling]!.push(weight);
    } else if (count > greatestMean && counts.length > 0) break;
  }
  return { counts, weights: weights.map((list) => Float64Array.from(list)) };
}

/** One tally's columns from the edge inwards. Its sums are its shots, the carried, then its own. */
export function tallySteps(
  conditions: Conditions,
  rescalings: readonly Rescaling[],
  tally: Tally,
  carried: Carried,
  least: number,
): { steps: WeighedStep[]; goal: Goal } {
  const { sums, drops, most, sharedDrop } = conditions;
  const columns = columnsIn(tally);
  const isOwn = (index: number) =>
    sums[index]!.columns.length > 1 &&
    sums[index]!.columns.every((column) => columns.includes(column));
  const own = [...sums.keys()].filter(isOwn);
  const tracked = [undefined, undefined, ...carried.sums, ...own];
  const counted = [
    columns,
    carried.open,
    ...[...carried.sums, ...own].map((index) => sums[index]!.columns),
  ];

  // A tally of no shots needs one step all the same.
  const usable = columns.filter((column) => most[column]! > 0 || tally.shots === 0).reverse();
  const closedAt = (index: number) =>
    usable.findLast((column) => sums[index]!.columns.includes(column)) ?? usable[0];
  const steps = usable.flatMap((column, place): WeighedStep[] => {
    const { counts, weights } = weighCounts(conditions, rescalings, column, least);
    const isCounted = counted.map((sum) => sum.includes(column));
    const choices = counts.map((count) => ({
      adds: isCounted.map((is) => (is ? count : 0)),
      drop: count * drops[column]!,
    }));
    const next = usable[place + 1] ?? column;
    const laterDrops = { min: drops[usable.at(-1)!]!, max: drops[next]! };
    const closed = own.filter((index) => closedAt(index) === column);
    return [
      { ...weighedStep(choices, weights), laterDrops, column, counts },
      ...closed.flatMap((index) => slackSteps(conditions, rescalings, tracked, index)),
    ];
  });

  const exactly = (value: number): Range => ({ min: value, max: value });
  const goal = {
    sums: [
      exactly(tally.shots),
      { min: 0, max: tally.shots },
      ...carried.sums.map((index) => ({ min: 0, max: sums[index]!.max })),
      ...own.map((index) => exactly(sums[index]!.max)),
    ],
    drop:
      tally.score === undefined
        ? { min: 0, max: sharedDrop }
        : exactly(bestScore(tally) - tally.score),
  };
  return { steps, goal };
}
