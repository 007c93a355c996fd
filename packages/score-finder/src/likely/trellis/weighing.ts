// Weighs all the cards of a question under each of some rescalings (rescaling.ts), one for each
// spread. Each tally has a trellis, whose last cells are the choices of a step in the round's trellis.
import type { Scorecard } from "../../types";
import { type Conditions, columnsIn } from "./conditions";
import type { Rescaling } from "./rescaling";
import { slackSteps, tallySteps, type WeighedStep, weighedStep } from "./steps";
import { choicesOf, sweepBack, sweepBest, sweepForward, traceBack } from "./sweeps";
import { type Goal, type Layer, layOut } from "./trellis";

/** A trellis, swept forward under each rescaling. */
interface Swept {
  readonly steps: readonly WeighedStep[];
  readonly layers: readonly Layer[];
  readonly reached: readonly (readonly Float64Array[])[];
}

const weightsOf = ({ steps }: Pick<Swept, "steps">, rescaling: number) =>
  steps.map(({ weights }) => weights[rescaling]!);

const total = (weights: Float64Array) => weights.reduce((sum, weight) => sum + weight, 0);

export class Weighing {
  /** For each rescaling, the logarithm of the total rescaled weight of the cards. */
  readonly logTotals: readonly number[];
  /** For each rescaling, the total that `least` must be small beside. */
  readonly margins: readonly number[];
  private readonly tallies: readonly Swept[];
  /** What each tally's weights are divided by in the round's trellis, so that none underflows. */
  private readonly scales: readonly number[];
  private readonly round: Swept;

  /**
   * Whatever weighs under `least` is left out. The shots in the `open` columns are added up, for
   * `openChances`. `onSweep` is called once for each sweep of a trellis.
   */
  constructor(
    private readonly conditions: Conditions,
    private readonly rescalings: readonly Rescaling[],
    private readonly least: number,
    open: readonly number[] = [],
    private readonly onSweep: () => void = () => {},
  ) {
    const { tallies, sums, sharedDrop } = conditions;
    const isCarried = (index: number) =>
      !tallies.some((tally) =>
        sums[index]!.columns.every((column) => columnsIn(tally).includes(column)),
      );
    const carried = [...sums.keys()].filter(isCarried);
    this.tallies = tallies.map((tally) => {
      const { steps, goal } = tallySteps(
        conditions,
        rescalings,
        tally,
        { sums: carried, open },
        least,
      );
      return this.sweep(steps, goal);
    });
    this.scales = this.tallies.map(
      ({ reached }) => Math.max(...reached.map((layers) => total(layers.at(-1)!))) || 1,
    );

    const steps = this.tallies.map(({ layers, reached }, index) => {
      const isShared = tallies[index]!.score === undefined;
      const choices = layers.at(-1)!.rows.flatMap(({ sums, firstDrop, lastDrop }) => {
        const adds = sums.slice(1, 2 + carried.length);
        return Array.from({ length: lastDrop - firstDrop + 1 }, (_, cell) => ({
          adds,
          drop: isShared ? firstDrop + cell : 0,
        }));
      });
      const scale = this.scales[index]!;
      return weighedStep(
        choices,
        reached.map((own) => own.at(-1)!.map((weight) => weight / scale)),
      );
    });
    const slack = carried.flatMap((index) =>
      slackSteps(conditions, rescalings, [undefined, ...carried], index),
    );
    this.round = this.sweep([...steps, ...slack], {
      sums: [
        { min: 0, max: Infinity },
        ...carried.map((index) => ({ min: sums[index]!.max, max: sums[index]!.max })),
      ],
      drop: { min: sharedDrop, max: sharedDrop },
    });
    const totals = this.round.reached.map((reached) => total(reached.at(-1)!));
    const logScale = this.scales.reduce((sum, scale) => sum + Math.log(scale), 0);
    this.logTotals = totals.map((weight) => Math.log(weight) + logScale);
    this.margins = totals.map((weight) => weight * Math.min(...this.scales));
  }

  /** The probability of each number of shots in the open columns, where each rescaling has its share. */
  openChances(shares: readonly number[], shots: number): Float64Array {
    const chances = new Float64Array(shots + 1);
    for (const [rescaling, reached] of this.round.reached.entries()) {
      const ends = reached.at(-1)!;
      const scale = shares[rescaling] && shares[rescaling] / total(ends);
      for (const [cell, { sums }] of this.round.layers.at(-1)!.rows.entries()) {
        chances[sums[0]!]! += scale! * ends[cell]!;
      }
    }
    return chances;
  }

  /** For each column, the probability of each count, where each rescaling has its share. */
  columnChances(shares: readonly number[]): Float64Array[] {
    const { round, tallies, scales, conditions } = this;
    const columns = conditions.tallies.flatMap((tally) =>
      columnsIn(tally).map(() => new Float64Array(tally.shots + 1)),
    );
    for (const [rescaling, share] of shares.entries()) {
      if (share === 0) continue;
      const reached = round.reached[rescaling]!;
      const ends = reached.at(-1)!;
      const endWorth = new Float64Array(ends.length).fill(share / total(ends));
      const worths = sweepBack(round.layers, weightsOf(round, rescaling), reached, endWorth);
      for (const [index, tally] of tallies.entries()) {
        const worth = worths[index]!.map((slope) => slope / scales[index]!);
        const slopes = sweepBack(
          tally.layers,
          weightsOf(tally, rescaling),
          tally.reached[rescaling]!,
          worth,
        );
        for (const [step, { column, counts = [], weights }] of tally.steps.entries()) {
          for (const [choice, count] of counts.entries()) {
            columns[column!]![count]! += weights[rescaling]![choice]! * slopes[step]![choice]!;
          }
        }
        this.onSweep();
      }
    }
    // A column that can hold no shot has no step.
    for (const [column, most] of conditions.most.entries()) if (most === 0) columns[column]![0] = 1;
    return columns;
  }

  /** The heaviest cards under one rescaling, from the first down. */
  heaviestCards(rescaling: number, count: number): Scorecard[] {
    const logWeightsOf = (swept: Swept) =>
      weightsOf(swept, rescaling).map((own) => own.map(Math.log));
    const logWeights = this.tallies.map(logWeightsOf);
    const bests = this.tallies.map(({ layers }, index) => sweepBest(layers, logWeights[index]!));
    const ofRound = logWeightsOf(this.round).map((own, step) => bests[step]?.at(-1) ?? own);
    const roundBest = sweepBest(this.round.layers, ofRound);
    const ends = Array.from(roundBest.at(-1)!, (best, cell) => ({
      cell,
      best,
      trail: undefined,
      owner: 0,
    }));
    let drafts = traceBack(this.round.layers, ofRound, roundBest, ends, count).map(
      ({ best, trail }) => ({
        best,
        cells: choicesOf(trail),
        card: this.conditions.drops.map(() => 0),
      }),
    );
    for (const [index, { layers, steps }] of this.tallies.entries()) {
      const own = drafts.map((owner) => ({
        cell: owner.cells[index]!,
        best: owner.best,
        trail: undefined,
        owner,
      }));
      drafts = traceBack(layers, logWeights[index]!, bests[index]!, own, count).map(
        ({ best, trail, owner }) => {
          const card = [...owner.card];
          for (const [step, choice] of choicesOf(trail).entries()) {
            const { column, counts } = steps[step]!;
            if (counts) card[column!] = counts[choice]!;
          }
          return { best, cells: owner.cells, card };
        },
      );
    }
    return drafts.map(({ card }) => card);
  }

  private sweep(steps: readonly WeighedStep[], goal: Goal): Swept {
    const layers = layOut(steps, goal, this.least);
    const reached = this.rescalings.map((_, rescaling) => {
      this.onSweep();
      return sweepForward(layers, weightsOf({ steps }, rescaling));
    });
    return { steps, layers, reached };
  }
}
