// The engine's kernel, and what training needs besides. ../training-kernel.ts is its other side.
import { copyTurned } from "../../../packages/backgammon-render/kernel/board";
import { limitChances } from "../../../packages/backgammon-render/kernel/chances";
import { answer, root } from "../../../packages/backgammon-render/kernel/index";
import { applyLayers, Layer } from "../../../packages/backgammon-render/kernel/layer";
import { mainNetwork, pruningNetwork } from "../../../packages/backgammon-render/kernel/network";
import { Play, playAt } from "../../../packages/backgammon-render/kernel/plays";
import { Learner } from "./learner";
import { Weights } from "./weights";

export { isRace } from "../../../packages/backgammon-render/kernel/board";
export { hasWon } from "../../../packages/backgammon-render/kernel/chances";
export * from "../../../packages/backgammon-render/kernel/index";
export { INPUTS } from "../../../packages/backgammon-render/kernel/inputs";
export { allocate } from "../../../packages/backgammon-render/kernel/memory";

// Playing

export const after = root.after;

/** Puts first the plays that the pruning network likes best, and gives their number. */
export function listLikely(high: i32, low: i32, limit: i32): i32 {
  return root.listLikely(high, low, limit, Infinity);
}

export function makePlay(play: i32): void {
  root.make(playAt(root.plays, play));
}

export function copyPlay(target: Play, play: i32): void {
  target.copy(playAt(root.plays, play));
}

/** Gives the board after the play last made to the opponent. */
export function passTurn(): void {
  copyTurned(root.board, after);
}

// The teacher

let teacher: Layer | null = null;

/** It gives the address for the layer's weights. */
export function addTeachersLayer(inputs: i32, outputs: i32, weightBits: i32): usize {
  const layer = new Layer(inputs, outputs, weightBits);
  const first = teacher;
  if (first) first.append(layer);
  else teacher = layer;
  return layer.rows;
}

/** Answers for the play last made. The teacher sees the board as the opponent does. */
export function askTeacher(inputs: usize): void {
  applyLayers(changetype<usize>(answer), changetype<Layer>(teacher), inputs);
  answer.turn();
  limitChances(answer, after);
}

// Learning

export function newLearner(isPruning: bool): Learner {
  return new Learner(isPruning ? pruningNetwork : mainNetwork);
}

export function addLearnersLayer(learner: Learner, inputs: i32, outputs: i32): Weights {
  return learner.addLayer(inputs, outputs);
}

export function floatsOf(weights: Weights): usize {
  return weights.floats;
}

export function rowsOf(weights: Weights): usize {
  return weights.rows;
}

export function errorsOf(weights: Weights): usize {
  return weights.errors;
}

export function roundWeights(weights: Weights): void {
  weights.round();
}

export function takeStep(weights: Weights, step: i32, rate: f32, decay: f32): void {
  weights.takeStep(step, rate, decay);
}

export function beginLesson(learner: Learner, board: usize): void {
  learner.beginLesson(board);
}

export function forward(learner: Learner, chances: usize, index: i32, play: Play): void {
  learner.forward(chances, index, play);
}

export function backward(learner: Learner, index: i32, play: Play, penalty: f32): void {
  learner.backward(index, play, penalty);
}

export function endLesson(learner: Learner, board: usize): void {
  learner.endLesson(board);
}
