// Gradient descent on the layers of some networks, by Adam with weight decay.
import type { Random } from "@games/internal";
import { emptyLayer, type Layer, type Network, type SparseVector } from "@games/internal/network";

const DECAYS = { mean: 0.9, square: 0.995 };
const TINY = 1e-8;

/** `active` is about how many of its inputs are set at once. */
export function randomLayer(
  inputs: number,
  outputs: number,
  active: number,
  random: Random,
): Layer {
  const layer = emptyLayer(inputs, outputs);
  for (let at = 0; at < inputs * outputs; at++) {
    layer.weights[at] = random.normal() / Math.sqrt(active);
  }
  return layer;
}

interface Slopes {
  /** Summed over the examples since the last step. */
  readonly sum: Float64Array;
  readonly mean: Float64Array;
  readonly square: Float64Array;
  /** Of the loss by each of the layer's outputs, for the latest example. */
  readonly byOutput: Float64Array;
}

export class Learner {
  private readonly slopes = new Map<Layer, Slopes>();
  private steps = 0;

  constructor(layers: readonly Layer[]) {
    for (const layer of layers) {
      const zeros = () => new Float64Array(layer.weights.length);
      const byOutput = new Float64Array(layer.outputs);
      this.slopes.set(layer, { sum: zeros(), mean: zeros(), square: zeros(), byOutput });
    }
  }

  /** Takes in the network's latest run, given the slope of the loss by each of its outputs. */
  learn(network: Network, input: SparseVector, byOutput: Float64Array): void {
    let above = byOutput;
    for (let depth = network.layers.length - 1; depth >= 0; depth--) {
      const layer = network.layers[depth]!;
      const { inputs, outputs, weights } = layer;
      const { sum } = this.slopes.get(layer)!;
      const { count, indices, values } = depth === 0 ? input : network.hidden[depth - 1]!;
      for (let unit = 0; unit < outputs; unit++) sum[inputs * outputs + unit]! += above[unit]!;
      for (let at = 0; at < count; at++) {
        const row = indices[at]! * outputs;
        const value = values[at]!;
        for (let unit = 0; unit < outputs; unit++) sum[(row + unit) | 0]! += value * above[unit]!;
      }
      if (depth === 0) return;
      const below = this.slopes.get(network.layers[depth - 1]!)!.byOutput.fill(0);
      for (let at = 0; at < count; at++) {
        const row = indices[at]! * outputs;
        let slope = 0;
        for (let unit = 0; unit < outputs; unit++)
          slope += weights[(row + unit) | 0]! * above[unit]!;
        below[indices[at]!] = slope;
      }
      above = below;
    }
  }

  /** Of the loss by one input, for what `learn` last took in, if the network has a hidden layer. */
  slopeByInput({ layers }: Network, input: number): number {
    const { outputs, weights } = layers[0]!;
    const { byOutput } = this.slopes.get(layers[0]!)!;
    let slope = 0;
    for (let unit = 0; unit < outputs; unit++)
      slope += weights[input * outputs + unit]! * byOutput[unit]!;
    return slope;
  }

  /** Moves the weights against the slopes taken in since the last step. */
  step(rate: number, weightDecay: number): void {
    this.steps++;
    const unbiased = Math.sqrt(1 - DECAYS.square ** this.steps) / (1 - DECAYS.mean ** this.steps);
    for (const [{ weights }, { sum, mean, square }] of this.slopes) {
      for (let at = 0; at < weights.length; at++) {
        const slope = sum[at]!;
        sum[at] = 0;
        // The tiny terms keep an unused weight from sinking to the denormal numbers, which are slow.
        mean[at] = DECAYS.mean * mean[at]! + (1 - DECAYS.mean) * slope + TINY * TINY;
        square[at] = DECAYS.square * square[at]! + (1 - DECAYS.square) * slope * slope + TINY;
        const push = (unbiased * mean[at]!) / Math.sqrt(square[at]!);
        weights[at]! -= rate * (push + weightDecay * weights[at]!);
      }
    }
  }
}
