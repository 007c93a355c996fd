// Lessons get their targets from the present model, and the model is then fitted to them.
import type { Random } from "@games/internal";
import { Learner } from "../learner";
import { type ByResult, type EndModel, RESULTS } from "./library";
import { type Lesson, searchIn } from "./self-play";
import type { Position } from "./starts";

export interface Example extends Position {
  readonly target: ByResult;
}

/** Attempts at a lesson's shot. Those at the last stone are cheap, and vary most. */
const ATTEMPTS = { last: 40, earlier: 12 };
/** How much of the model's error in the next position is passed back to this one. */
const TRACE = 0.6;
const BATCH = 256;
const WEIGHT_DECAY = 0.03;
const WARM_UP = 0.03;
/** A target may dip below zero, but must not push a chance down for ever. */
const NEGLIGIBLE = 1e-3;

/**
 * A target is the mean forecast after fresh attempts at the lesson's shot. Where the end went on from
 * that shot, it is corrected by how far the next forecast missed its own target. That carries results
 * back through an end quickly, and leaves out the luck of the throws.
 */
export function examplesOf(lessons: readonly Lesson[], model: EndModel, random: Random): Example[] {
  const examples: Example[] = [];
  for (const lesson of lessons.toReversed()) {
    const { situation, stones, shot, leadsOn } = lesson;
    const attempts = situation.stonesLeft === 1 ? ATTEMPTS.last : ATTEMPTS.earlier;
    const search = searchIn(lesson, model, 1, random);
    const target = search.appraise([shot], (made) => made === attempts)[0]!;
    if (leadsOn) {
      const next = examples.at(-1)!;
      const forecast = model.chances(next.stones, next.situation);
      for (let at = 0; at < RESULTS; at++)
        target[at]! += TRACE * (next.target[at]! - forecast[at]!);
    }
    examples.push({ situation, stones, target });
  }
  return examples;
}

/** Lowers the cross-entropy, at a rate that falls to zero. Shuffles the examples. */
export function fit(
  model: EndModel,
  examples: Example[],
  epochs: number,
  rate: number,
  random: Random,
): void {
  const learner = new Learner(model.layers);
  const slopes = new Float64Array(RESULTS);
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { stones, situation, target } of random.shuffle(examples)) {
      const chances = model.chances(stones, situation);
      let total = 0;
      for (let at = 0; at < RESULTS; at++) {
        const isIgnored = chances[at] === 0 || (target[at]! < 0 && chances[at]! < NEGLIGIBLE);
        slopes[at] = isIgnored ? 0 : target[at]!;
        total += slopes[at]!;
      }
      for (let at = 0; at < RESULTS; at++) slopes[at] = total * chances[at]! - slopes[at]!;
      learner.learn(model.networks[situation.stonesLeft - 1]!, model.input, slopes);
      if (++seen % BATCH !== 0) continue;
      const done = seen / (epochs * examples.length);
      learner.step(rate * Math.min(done / WARM_UP, 1 - done), WEIGHT_DECAY);
    }
  }
}
