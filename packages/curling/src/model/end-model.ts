// The network that forecasts an end. Each team's turn has its own three layers, of which the last
// scores the results. The last stone, after which nothing more can happen, has a last layer to itself.
import { type Layer, Network, SparseVector, softmax } from "@games/internal/network";
import { mostPoints } from "../game/format-rules";
import {
  BLANK,
  type ByResult,
  type Evaluator,
  expectation,
  finalCount,
  RESULTS,
} from "../search/evaluator";
import type { Stones } from "../types";
import { FeatureReader, INPUTS, MOST_ACTIVE, type Situation } from "./features";

const WIDTHS = [40, 32] as const;
const STAGES = 16;
/** In the units of a search's budget. */
const COST = 5;

/** The inputs and outputs of each layer, in the order in which `EndModel` takes them. */
export function layerShapes(): [inputs: number, outputs: number][] {
  const repeat = (count: number, inputs: number, outputs: number) =>
    Array.from({ length: count }, (): [number, number] => [inputs, outputs]);
  return [
    ...repeat(2, INPUTS.end, WIDTHS[0]),
    ...repeat(2, WIDTHS[0], WIDTHS[1]),
    ...repeat(3, WIDTHS[1], RESULTS),
  ];
}

export class EndModel {
  /** The features of the latest position. */
  readonly input = new SparseVector(MOST_ACTIVE);
  /** By stones left, less one. */
  readonly networks: readonly Network[];
  private readonly reader = new FeatureReader();

  constructor(readonly layers: readonly Layer[]) {
    this.networks = Array.from({ length: STAGES }, (_, stage) => {
      const turn = stage % 2;
      return new Network([layers[turn]!, layers[2 + turn]!, layers[stage === 0 ? 6 : 4 + turn]!]);
    });
  }

  /** The chance of each result with at least one stone left, in an array that is used again. */
  chances(stones: Stones, situation: Situation): ByResult {
    const { format, stonesLeft } = situation;
    this.reader.read(stones, situation, this.input);
    // No team scores more stones than it has in play and in hand.
    const { inPlay } = this.reader;
    const most = Math.min(mostPoints(format), inPlay[0]! + ((stonesLeft + 1) >> 1));
    const mostStolen = Math.min(mostPoints(format), inPlay[1]! + (stonesLeft >> 1));
    const scores = this.networks[stonesLeft - 1]!.run(this.input);
    return softmax(scores, BLANK - mostStolen, BLANK + most);
  }

  /** Judges the positions that the next throw may leave. */
  evaluatorAfter(situation: Situation): Evaluator {
    const { format, skill, noTick, hammer, stonesLeft, stakes } = situation;
    if (stonesLeft === 1) return finalCount(hammer, stakes);
    const next = { format, skill, noTick, hammer, stonesLeft: stonesLeft - 1, stakes };
    return {
      cost: COST,
      chances: (stones) => this.chances(stones, next),
      value: (stones) => expectation(this.chances(stones, next), stakes),
    };
  }
}
