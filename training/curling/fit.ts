// Lessons get their targets from the present model, and the model is then fitted to them.
import type { Random } from "@games/internal";
import { Learner } from "../learner";
import { BLANK, type ByResult, type EndModel, expectation, RESULTS } from "./library";
import { type Lesson, searchIn } from "./self-play";
import type { Position } from "./starts";

export interface Example extends Position {
  readonly target: ByResult;
}

/** Attempts at a lesson's shot. Those at the last stone are cheap, and vary most. */
const ATTEMPTS = { last: 48, earlier: 12 };
/** How much of the model's error in the next position is passed back to this one. */
const TRACE = 0.7;
const BATCH = 256;
const WARM_UP = 0.03;
/** A target may dip below zero, but must not push a chance down for ever. */
const NEGLIGIBLE = 1e-3;
/** A forecast counts as unsure by at least this share of the stakes from a steal of 3 to a score of 3. */
const LEAST_SPREAD = 0.1;

export interface Fitting {
  readonly epochs: number;
  readonly rate: number;
  readonly weightDecay: number;
  /** How much more an error in a position's worth counts than other errors in its chances. */
  readonly stress: number;
}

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

/**
 * A search heeds only a position's worth at the stakes, so the part of the cross-entropy's slope that
 * changes the worth is added again, `stress` times.
 */
function stressWorth(slopes: ByResult, chances: ByResult, stakes: ByResult, stress: number): void {
  const worth = expectation(chances, stakes);
  let excess = 0;
  let variance = (LEAST_SPREAD * (stakes[BLANK + 3]! - stakes[BLANK - 3]!)) ** 2;
  for (let at = 0; at < RESULTS; at++) {
    excess += slopes[at]! * stakes[at]!;
    variance += chances[at]! * (stakes[at]! - worth) ** 2;
  }
  for (let at = 0; at < RESULTS; at++) {
    slopes[at]! += (stress * excess * chances[at]! * (stakes[at]! - worth)) / variance;
  }
}

/** Lowers the cross-entropy, at a rate that falls to zero. Shuffles the examples. */
export function fit(model: EndModel, examples: Example[], fitting: Fitting, random: Random): void {
  const { epochs, rate, weightDecay, stress } = fitting;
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
      stressWorth(slopes, chances, situation.stakes, stress);
      learner.learn(model.networks[situation.stonesLeft - 1]!, model.input, slopes);
      if (++seen % BATCH !== 0) continue;
      const done = seen / (epochs * examples.length);
      learner.step(rate * Math.min(done / WARM_UP, 1 - done), weightDecay);
    }
  }
}
