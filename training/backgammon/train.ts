// Rounds of self-play and study, in which two students learn what the teacher knows.
import { Random } from "@games/internal";
import { mean } from "@games/internal/match";
import { unpackLayer } from "@games/internal/network";
import { WEIGHTS } from "../../packages/backgammon-render/src/engine/main-weights";
import { loadCheckpoint, saveCheckpoint, writeModel } from "../files";
import type { Run } from "../run";
import { Lessons } from "./lessons";
import { SelfPlay } from "./self-play";
import { Student } from "./student";
import { STYLES, worthsOf } from "./styles";
import { readTeacher, Teacher } from "./teacher";
import { startTrainingKernel } from "./training-kernel";

const MODEL_FOLDER = "packages/backgammon-render/src/engine";
const WIDTHS = { main: [1024, 128, 32], pruning: [64] };

/** The rate falls to zero over however many rounds there are. */
const ROUNDS = 84;
const STEPS_A_ROUND = 3200;
const LESSONS_A_STEP = 512;
/** A lesson is studied four times on average, before it is forgotten. */
const NEW_LESSONS_A_STEP = 128;
const LESSONS_KEPT = 450_000;
const STEPS_BETWEEN_GAMES = 100;
const RATE = 0.003;
const WARM_UP_STEPS = 200;
const EXAM_LESSONS = 100_000;

interface Checkpoint {
  readonly round: number;
  readonly students: readonly Float32Array[][];
  readonly made: number;
  readonly stored: Uint8Array;
}

const WORTHS = STYLES.map(worthsOf);
const FOR_MONEY = WORTHS[0]!;

/** On the latest lessons, which must not have been studied yet. */
function describeMarks(student: Student, lessons: Lessons, count: number): string {
  const marks = Array.from({ length: count }, (_, age) =>
    student.examine(lessons.back(age), FOR_MONEY),
  );
  const loss = 500 * mean(marks.map(({ loss }) => loss));
  const error = mean(marks.map(({ error }) => error));
  return `PR ${loss.toFixed(2)}, equities off by ${error.toFixed(4)}`;
}

export async function trainBackgammon(run: Run, data: string): Promise<void> {
  const { seed, rounds = ROUNDS, isFresh } = run;
  const kernel = await startTrainingKernel();
  const random = new Random(seed);
  const lessons = new Lessons(kernel, LESSONS_KEPT);
  const main = new Student(kernel, lessons, false, WIDTHS.main);
  const pruning = new Student(kernel, lessons, true, WIDTHS.pruning);
  const students = [main, pruning];
  const games = new SelfPlay(kernel, new Teacher(kernel, readTeacher(data)), lessons, random);

  const path = `training/.checkpoints/backgammon-${seed}-${rounds}.bin`;
  const saved = isFresh ? undefined : loadCheckpoint<Checkpoint>(path);
  for (const [index, student] of students.entries()) {
    if (saved) student.restore(saved.students[index]!);
    else student.randomize(random);
  }
  if (saved) {
    console.log(`Resuming after round ${saved.round}, from ${path}.`);
    lessons.stored.set(saved.stored);
    lessons.made = saved.made;
  }

  function study(step: number): void {
    for (let count = 0; count < LESSONS_A_STEP; count++) {
      const lesson = lessons.back(random.below(lessons.kept));
      const worths = WORTHS[random.below(WORTHS.length)]!;
      for (const student of students) student.study(lesson, worths);
    }
    const rate = RATE * Math.min(step / WARM_UP_STEPS, 1 - step / (rounds * STEPS_A_ROUND));
    for (const student of students) student.takeStep(step, rate);
  }

  for (let round = (saved?.round ?? 0) + 1; round <= rounds; round++) {
    random.reseed(1000 * seed + round);
    let marks = "";
    const last = round * STEPS_A_ROUND;
    for (let step = last - STEPS_A_ROUND; step < last; ) {
      const next = step + STEPS_BETWEEN_GAMES;
      games.playUntil(next * NEW_LESSONS_A_STEP);
      if (next === last)
        marks = describeMarks(main, lessons, STEPS_BETWEEN_GAMES * NEW_LESSONS_A_STEP);
      while (step < next) study(++step);
    }
    const states = students.map(({ layers }) => layers.map(({ state }) => state));
    saveCheckpoint(path, { round, students: states, made: lessons.made, stored: lessons.stored });
    const minutes = (process.cpuUsage().user / 60e6).toFixed(1);
    console.log(`Round ${round} of ${rounds}: ${marks}; ${minutes} CPU minutes.`);
  }

  const flags = [seed !== 1 && `--seed ${seed}`, rounds !== ROUNDS && `--rounds ${rounds}`];
  const command = ["pnpm train backgammon", ...flags.filter(Boolean)].join(" ");
  writeModel(`${MODEL_FOLDER}/main-weights.ts`, main.toLayers(), command);
  writeModel(`${MODEL_FOLDER}/pruning-weights.ts`, pruning.toLayers(), command);
  console.log(`Wrote the weights in ${MODEL_FOLDER}.`);

  random.reseed(1000 * seed);
  games.playUntil(lessons.made + EXAM_LESSONS);
  console.log(`By the teacher, on ${EXAM_LESSONS} new rolls, without looking ahead:`);
  console.log(`  the new model: ${describeMarks(main, lessons, EXAM_LESSONS)}`);
  const isComparable = main.adopt(WEIGHTS.map(unpackLayer));
  const old = isComparable ? describeMarks(main, lessons, EXAM_LESSONS) : "it has another shape";
  console.log(`  the old model: ${old}`);
}
