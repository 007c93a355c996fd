import { Random } from "@games/internal";
import { expect, test } from "vitest";
import { Lessons } from "../backgammon/lessons";
import { writeStart } from "../backgammon/starts";
import { Student } from "../backgammon/student";
import { ONE, startTrainingKernel } from "../backgammon/training-kernel";

const LABELS = Float32Array.of(0.9, 0.5, 0.1, 0.05, 0.01);
/** With no worth on any chance, the loss is the cross-entropy alone. */
const NO_WORTHS = [0, 0, 0, 0, 0];

test("the kernel's slopes are those that finite differences give", async () => {
  const kernel = await startTrainingKernel();
  const lessons = new Lessons(kernel, 1);
  const student = new Student(kernel, lessons, false, [128, 32, 32]);
  const random = new Random(1);
  for (const { weights, state } of student.layers) {
    for (let at = 0; at < state.length / 4; at++) state[at] = 0.25 * random.normal();
    kernel.roundWeights(weights);
  }
  const { buffer } = kernel.memory;
  const board = new Uint8Array(buffer, kernel.board.value, 64);
  while (!writeStart(board, random));
  lessons.begin(board);
  kernel.listRoll(4, 4);
  for (const play of [0, 9, 20]) lessons.addPlay(play, LABELS);
  student.study(lessons.back(0), NO_WORTHS);

  const answer = new Float32Array(buffer, kernel.answer.value, LABELS.length);
  function loss() {
    kernel.beginLesson(student.learner, lessons.back(0));
    let sum = 0;
    for (let index = 0; index < 3; index++) {
      const play = lessons.playOf(lessons.back(0), index);
      kernel.forward(student.learner, answer.byteOffset, index, play);
      for (const [at, label] of LABELS.entries()) {
        sum -= (label * Math.log(answer[at]) + (1 - label) * Math.log(1 - answer[at])) / 2;
      }
    }
    return sum;
  }

  for (const { weights, state } of student.layers) {
    const size = state.length / 4;
    const rows = new Int16Array(buffer, kernel.rowsOf(weights), size);
    const slopes = state.subarray(size, 2 * size);
    // Rounding and the corners of ReLU blur any one difference, so all are compared at once.
    const differences = Array.from(slopes, (_, at) => {
      rows[at] += 16;
      const above = loss();
      rows[at] -= 32;
      const below = loss();
      rows[at] += 16;
      return ((above - below) * ONE) / 32;
    });
    const lengthOf = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
    const gap = lengthOf(differences.map((difference, at) => difference - slopes[at]));
    expect(gap / lengthOf(differences)).toBeLessThan(0.1);
  }
}, 60_000);
