// The networks that forecast an end. Each has three layers, of which the last scores the results. Each
// team's turn has its own layers for each phase of an end: that adds knowledge, and costs no time.
import { type Layer, Network, SparseVector, softmax } from "@games/internal/network";
import { mostPoints } from "../../rules/format-rules";
import type { Stones } from "../../types";
import {
  BLANK,
  type ByResult,
  type Evaluator,
  expectation,
  finalCount,
  RESULTS,
} from "../evaluator";
import { FeatureReader, INPUTS, MOST_ACTIVE, type Situation } from "./features";

const WIDTHS = [48, 32] as const;
/** For each depth, the most stones left in each phase. */
const PHASES = [
  [4, 16],
  [2, 4, 10, 16],
  [2, 4, 10, 16],
] as const;
const STAGES = 16;
/** In the units of a search's budget. */
const COST = 6;

/** The inputs and outputs of each layer, as `EndModel` takes them: by depth, phase and turn. */
export function layerShapes(): [inputs: number, outputs: number][] {
  const sizes = [INPUTS.end, ...WIDTHS, RESULTS];
  return PHASES.flatMap(({ length }, depth) =>
    Array.from({ length: 2 * length }, (): [number, number] => [sizes[depth]!, sizes[depth + 1]!]),
  );
}

function networkFor(stonesLeft: number, layers: readonly Layer[]): Network {
  const turn = (stonesLeft - 1) % 2;
  return new Network(
    PHASES.map((phases, depth) => {
      const above = PHASES.slice(0, depth).flat().length;
      return layers[2 * (above + phases.findIndex((most) => stonesLeft <= most)) + turn]!;
    }),
  );
}

export class EndModel {
  /** The features of the latest position. */
  readonly input = new SparseVector(MOST_ACTIVE);
  /** By stones left, less one. */
  readonly networks: readonly Network[];
  private readonly reader = new FeatureReader();

  constructor(readonly layers: readonly Layer[]) {
    this.networks = Array.from({ length: STAGES }, (_, stage) => networkFor(stage + 1, layers));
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
