// Temporal-difference learning from random weights. After each game of self-play, the networks learn
// from positions of the recent games. What is shipped is the running mean of their weights.
import { Random, signed } from "@games/internal";
import { mean, meanInterval } from "@games/internal/match";
import { type Layer, unpackLayer } from "@games/internal/network";
import { loadCheckpoint, saveCheckpoint, writeModel } from "../files";
import { Learner, randomLayer } from "../learner";
import type { Run } from "../run";
import { duel } from "./duel";
import { Tutor } from "./fit";
import { networkShapes, networksOf, WEIGHTS } from "./library";
import { type Lesson, playLesson } from "./self-play";
import { pickTable, tableFor, tablesFor } from "./tables";

const MODEL_FILE = "packages/carcassonne/src/expert/weights.ts";

const ROUNDS = 18;
const GAMES_A_ROUND = 500;
/** The lessons that are kept are the latest third of all so far, within these bounds. */
const KEPT = { share: 1 / 3, least: 100, most: 3000 };
const BATCH = 64;
const BATCHES_A_GAME = 4;
/** Each goes from its first value to its second, over the rounds. */
const RATE = [0.003, 0.0004] as const;
const LAMBDA = [0.6, 0.75] as const;
const WEIGHT_DECAY = 0.02;
/** How many inputs of a new layer count as set. A last layer starts small, to correct nothing. */
const ACTIVE = { hidden: 12, last: 400 };
const DUEL_DECKS = 300;

interface State {
  rounds: number;
  readonly layers: readonly Layer[];
  readonly averaged: readonly Layer[];
  lessons: Lesson[];
}

const randomFor = (seed: number, round: number) => new Random(1000 * seed + round);

const layerShapes = () =>
  networkShapes().flatMap((sizes) =>
    sizes
      .slice(1)
      .map((outputs, at) => ({ inputs: sizes[at]!, outputs, isLast: at === sizes.length - 2 })),
  );

function firstState(seed: number): State {
  const random = randomFor(seed, -1);
  const layers = layerShapes().map(({ inputs, outputs, isLast }) =>
    randomLayer(inputs, outputs, isLast ? ACTIVE.last : ACTIVE.hidden, random),
  );
  return { rounds: 0, layers, averaged: structuredClone(layers), lessons: [] };
}

function moveToward(averaged: readonly Layer[], layers: readonly Layer[], share: number): void {
  averaged.forEach(({ weights }, depth) => {
    const latest = layers[depth]!.weights;
    for (let at = 0; at < weights.length; at++)
      weights[at]! += share * (latest[at]! - weights[at]!);
  });
}

/** Plays and learns the next round, and gives the root of its mean squared error. */
function runRound(state: State, seed: number, rounds: number): number {
  const random = randomFor(seed, state.rounds);
  const playing = tablesFor(state.averaged);
  const learner = new Learner(state.layers);
  const networks = networksOf(state.layers);
  const tutors = playing.map(({ setup }) => new Tutor(networks, setup, learner));
  let squares = 0;
  for (let game = 0; game < GAMES_A_ROUND; game++) {
    const played = state.rounds * GAMES_A_ROUND + game + 1;
    const done = played / (rounds * GAMES_A_ROUND);
    const along = ([first, last]: readonly [number, number]) => first + done * (last - first);
    const kept = Math.min(KEPT.most, Math.max(KEPT.least, Math.floor(KEPT.share * played)));
    const table = pickTable(random);
    playing[table]!.model.forget();
    const latest = playLesson(playing, table, along(LAMBDA), random);
    state.lessons = [...state.lessons, latest].slice(-kept);
    for (let batch = 0; batch < BATCHES_A_GAME; batch++) {
      for (let example = 0; example < BATCH; example++) {
        const lesson = state.lessons[random.below(state.lessons.length)]!;
        const move = random.below(lesson.codes.length - 1);
        squares += tutors[lesson.table]!.teach(lesson, move);
      }
      learner.step(along(RATE), WEIGHT_DECAY);
    }
    moveToward(state.averaged, state.layers, Math.min(1, 10 / kept));
  }
  state.rounds++;
  return Math.sqrt(squares / (GAMES_A_ROUND * BATCHES_A_GAME * BATCH));
}

function reportDuel(layers: readonly Layer[], seed: number): void {
  const shapes = layerShapes().map(({ inputs, outputs }) => [inputs, outputs]);
  if (WEIGHTS.map(([inputs, outputs]) => [inputs, outputs]).join() !== shapes.join()) {
    console.log("The old model has another shape, so it cannot be played.");
    return;
  }
  const [ours, old] = [layers, WEIGHTS.map(unpackLayer)].map((each) =>
    tableFor(networksOf(each), {}),
  );
  const leads = duel(ours!, old!, DUEL_DECKS, randomFor(seed, -2));
  const [lead, low, high] = [mean(leads), ...meanInterval(leads)!].map((points) =>
    signed(points, { decimals: 1 }),
  );
  console.log(
    `Against the old model: ${lead} points a game (95%: ${low} to ${high}) in ${2 * DUEL_DECKS} base games.`,
  );
}

/** A run of fewer `rounds` goes through the whole schedule faster. */
export function trainCarcassonne({ seed, rounds = ROUNDS, isFresh }: Run): void {
  const checkpoint = `training/.checkpoints/carcassonne-${seed}-${rounds}.bin`;
  const saved = isFresh ? undefined : loadCheckpoint<State>(checkpoint);
  if (saved) console.log(`Resuming after round ${saved.rounds}, from ${checkpoint}.`);
  const state = saved ?? firstState(seed);
  while (state.rounds < rounds) {
    const error = runRound(state, seed, rounds).toFixed(3);
    saveCheckpoint(checkpoint, state);
    const minutes = (process.cpuUsage().user / 60e6).toFixed(1);
    console.log(
      `Round ${state.rounds} of ${rounds}: off by ${error} points; ${minutes} CPU minutes.`,
    );
  }
  const flags = [seed !== 1 && `--seed ${seed}`, rounds !== ROUNDS && `--rounds ${rounds}`];
  writeModel(
    MODEL_FILE,
    state.averaged,
    ["pnpm train carcassonne", ...flags.filter(Boolean)].join(" "),
  );
  console.log(`Wrote ${MODEL_FILE}.`);
  reportDuel(state.averaged, seed);
}
