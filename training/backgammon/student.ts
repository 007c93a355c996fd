// One of the engine's networks, and what a lesson teaches it. The differences between plays choose
// the best one, and the cube needs the chances themselves, so the loss has both.
import type { Random } from "@games/internal";
import type { Layer } from "@games/internal/network";
import { type Lessons, MOST_PLAYS } from "./lessons";
import { CHANCES, ONE, OUTPUTS, type TrainingKernel } from "./training-kernel";

const CROSS_ENTROPY_WEIGHT = 0.5;
const DIFFERENCE_WEIGHT = 10;
/** A larger error in a difference, in equity, pulls no harder. */
const DIFFERENCE_CLIP = 0.04;
/** Keeps most products at zero, which is what makes the network fast. */
const PRODUCT_PENALTY = 2e-5;
const WEIGHT_DECAY = 0.02;
/** How the first layer starts: with most of its sums below zero. */
const FIRST_SPREAD = 0.1;
const FIRST_BIAS = -0.3;

interface LearningLayer {
  readonly inputs: number;
  readonly outputs: number;
  /** The kernel's object. */
  readonly weights: number;
  /** The weights as floats, and after them what Adam keeps of each. */
  readonly state: Float32Array;
}

/** How a student did on one lesson, by its labels. */
export interface Marks {
  /** How far its equities are off, on average. */
  readonly error: number;
  /** What its choice of play loses. */
  readonly loss: number;
}

export class Student {
  readonly layers: readonly LearningLayer[];
  /** The kernel's object. */
  readonly learner: number;
  private readonly chances: Float32Array;
  private readonly outputErrors: Float32Array;
  private readonly errors = new Float64Array(MOST_PLAYS);

  /** `widths` are those of the first layer's sums, and of any hidden layers. */
  constructor(
    private readonly kernel: TrainingKernel,
    private readonly lessons: Lessons,
    isPruning: boolean,
    widths: readonly number[],
  ) {
    const floats = (address: number, count: number) =>
      new Float32Array(kernel.memory.buffer, address, count);
    this.learner = kernel.newLearner(Number(isPruning));
    this.layers = [...widths, OUTPUTS].map((outputs, depth) => {
      const inputs = depth === 0 ? kernel.INPUTS.value : widths[depth - 1]! / (depth === 1 ? 2 : 1);
      const weights = kernel.addLearnersLayer(this.learner, inputs, outputs);
      const state = floats(kernel.floatsOf(weights), 4 * (inputs + 1) * outputs);
      return { inputs, outputs, weights, state };
    });
    this.chances = floats(kernel.allocate(4 * MOST_PLAYS * OUTPUTS), MOST_PLAYS * OUTPUTS);
    this.outputErrors = floats(kernel.errorsOf(this.layers.at(-1)!.weights), OUTPUTS);
  }

  randomize(random: Random): void {
    for (const [depth, { inputs, outputs, weights, state }] of this.layers.entries()) {
      const spread = depth === 0 ? FIRST_SPREAD : Math.sqrt(2 / inputs);
      for (let at = 0; at < inputs * outputs; at++) state[at] = spread * random.normal();
      if (depth === 0) state.fill(FIRST_BIAS, inputs * outputs, (inputs + 1) * outputs);
      this.kernel.roundWeights(weights);
    }
  }

  restore(states: readonly Float32Array[]): void {
    for (const [depth, { weights, state }] of this.layers.entries()) {
      state.set(states[depth]!);
      this.kernel.roundWeights(weights);
    }
  }

  /** Takes a finished model's weights, if they have this student's shape. */
  adopt(layers: readonly Layer[]): boolean {
    const shapeOf = (all: readonly { outputs: number }[]) =>
      all.map(({ outputs }) => outputs).join();
    if (shapeOf(layers) !== shapeOf(this.layers)) return false;
    this.restore(layers.map(({ weights }) => Float32Array.from(weights, (weight) => weight / ONE)));
    return true;
  }

  toLayers(): Layer[] {
    const { kernel } = this;
    return this.layers.map(({ inputs, outputs, weights }) => {
      const size = (inputs + 1) * outputs;
      const rows = new Int16Array(kernel.memory.buffer, kernel.rowsOf(weights), size);
      return { inputs, outputs, weights: Float64Array.from(rows) };
    });
  }

  /** Judges each play of a lesson, and gives the mean error in equity. */
  private attempt(lesson: number, worths: readonly number[]): number {
    const { kernel, lessons, learner, chances } = this;
    const count = lessons.countPlays(lesson);
    kernel.beginLesson(learner, lesson);
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const play = lessons.playOf(lesson, index);
      kernel.forward(learner, chances.byteOffset + 4 * OUTPUTS * index, index, play);
      let error = 0;
      for (let chance = 0; chance < CHANCES; chance++) {
        const found = chances[OUTPUTS * index + chance]!;
        error += worths[chance]! * (found - lessons.labelOf(play, chance));
      }
      this.errors[index] = error;
      sum += error;
    }
    return sum / count;
  }

  examine(lesson: number, worths: readonly number[]): Marks {
    const { lessons } = this;
    const error = Math.abs(this.attempt(lesson, worths));
    const equities = Array.from({ length: lessons.countPlays(lesson) }, (_, index) => {
      const play = lessons.playOf(lesson, index);
      return worths.reduce((sum, worth, chance) => sum + worth * lessons.labelOf(play, chance), 0);
    });
    const believed = equities.map((equity, index) => equity + this.errors[index]!);
    const chosen = believed.indexOf(Math.max(...believed));
    return { error, loss: Math.max(...equities) - equities[chosen]! };
  }

  /** Adds a lesson's slopes to those of the next step. */
  study(lesson: number, worths: readonly number[]): void {
    const { kernel, lessons, learner } = this;
    const meanError = this.attempt(lesson, worths);
    for (let index = lessons.countPlays(lesson) - 1; index >= 0; index--) {
      const play = lessons.playOf(lesson, index);
      const difference = this.errors[index]! - meanError;
      const pull =
        DIFFERENCE_WEIGHT * Math.max(-DIFFERENCE_CLIP, Math.min(DIFFERENCE_CLIP, difference));
      for (let chance = 0; chance < CHANCES; chance++) {
        const found = this.chances[OUTPUTS * index + chance]!;
        this.outputErrors[chance] =
          CROSS_ENTROPY_WEIGHT * (found - lessons.labelOf(play, chance)) +
          pull * worths[chance]! * found * (1 - found);
      }
      kernel.backward(learner, index, play, PRODUCT_PENALTY);
    }
    kernel.endLesson(learner, lesson);
  }

  /** `step` counts from 1. */
  takeStep(step: number, rate: number): void {
    for (const { weights } of this.layers) this.kernel.takeStep(weights, step, rate, WEIGHT_DECAY);
  }
}
