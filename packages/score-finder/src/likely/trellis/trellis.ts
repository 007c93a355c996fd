// Sums the weights of all the ways to take one choice at each of some steps, so that some sums of
// counts, and the points dropped, all end within limits. A way's weight is the product of its
// choices' weights.
//
// After each step there is a layer of cells: a row for each value of the sums, with a cell for each
// drop. An edge takes a stretch of a row, by one choice, to a stretch of a row in the next layer.
// The trellis is laid out once, without the cells that too little weight reaches, and can then be
// swept with any weights that are no greater than those it was laid out for.
import { tooLargeTo } from "../../limits";
import type { Range } from "../../query/totals";

/** Each sweep takes about a nanosecond for each cell of each edge, and there are some twenty. */
const MAX_EDGE_CELLS = 4e8;
const MAX_EDGES = 6e6;
const MAX_CELLS = 6e6;
/** A whole way weighs less than its beginning, so it is left out only under this share of the limit. */
const THROUGH = 1e-3;

export interface Choice {
  /** What it adds to each sum. */
  readonly adds: readonly number[];
  readonly drop: number;
}

export interface Step {
  readonly choices: readonly Choice[];
  /** For each choice, the most that it will weigh. */
  readonly ceilings: Float64Array;
  /** Where the first sum counts shots: what each shot that is left after this step can drop. */
  readonly laterDrops?: Range;
}

/** Where the sums and the drop must end. */
export interface Goal {
  readonly sums: readonly Range[];
  readonly drop: Range;
}

export interface Row {
  readonly sums: readonly number[];
  firstDrop: number;
  lastDrop: number;
  /** The cell of a drop is `origin + drop`. */
  origin: number;
  /** The greatest weight that reaches one of its cells. */
  peak: number;
}

/** An edge is this many numbers: its first cell before and after, its length, and its choice. */
export const EDGE_SIZE = 4;

export interface Layer {
  readonly rows: readonly Row[];
  readonly cells: number;
  /** The edges that lead here. */
  readonly edges: Int32Array;
}

/** An edge before its rows have been given their cells. */
interface Link {
  readonly from: Row;
  readonly to: Row;
  readonly choice: number;
}

/** Where the sums and the drop can lie after each step, and still reach the goal. */
function limitsAfter(steps: readonly Step[], goal: Goal): Goal[] {
  const limitsOf = (end: Range, addOf: (choice: Choice) => number) => {
    const [least, most] = [[0], [0]];
    for (const { choices } of steps) {
      let [low, high] = [choices.length > 0 ? Infinity : 0, 0];
      for (const choice of choices) {
        low = Math.min(low, addOf(choice));
        high = Math.max(high, addOf(choice));
      }
      least.push(least.at(-1)! + low);
      most.push(most.at(-1)! + high);
    }
    return steps.map((_, step) => ({
      min: Math.max(least[step + 1]!, end.min - (most.at(-1)! - most[step + 1]!)),
      max: Math.min(most[step + 1]!, end.max - (least.at(-1)! - least[step + 1]!)),
    }));
  };
  const sums = goal.sums.map((end, sum) => limitsOf(end, ({ adds }) => adds[sum]!));
  const drops = limitsOf(goal.drop, ({ drop }) => drop);
  return drops.map((drop, step) => ({ drop, sums: sums.map((limits) => limits[step]!) }));
}

/** Makes a number of some sums, with a digit for each, that is unique while they are in limits. */
function keyMaker(sizes: readonly number[]): (sums: readonly number[]) => number {
  let keys = 1;
  const places = sizes.map((size) => {
    const place = size > 1 ? keys : 0;
    keys *= Math.max(size, 1);
    return place;
  });
  if (keys > 2 ** 40) throw tooLargeTo("weigh its cards", "it has too many bounds");
  return (sums) => {
    let key = 0;
    for (let sum = 0; sum < places.length; sum++) key += sums[sum]! * places[sum]!;
    return key;
  };
}

/** Finds the choices that bring a row to each sum that must now be exact, the heaviest first. */
function choiceFinder({ choices, ceilings }: Step, limits: readonly Range[]) {
  const isSettled = (sum: number) =>
    limits[sum]!.min === limits[sum]!.max && choices.some(({ adds }) => adds[sum]! > 0);
  const keyOf = keyMaker(limits.map(({ max }, sum) => (isSettled(sum) ? max + 1 : 1)));
  const goalKey = keyOf(limits.map(({ max }) => max));
  const byKey = new Map<number, number[]>();
  for (const choice of [...choices.keys()].sort((a, b) => ceilings[b]! - ceilings[a]!)) {
    const key = keyOf(choices[choice]!.adds);
    const group = byKey.get(key);
    if (group) group.push(choice);
    else byKey.set(key, [choice]);
  }
  return (row: Row) => byKey.get(goalKey - keyOf(row.sums)) ?? [];
}

function isWithin(sums: readonly number[], adds: readonly number[], limits: readonly Range[]) {
  for (let sum = 0; sum < sums.length; sum++) {
    const total = sums[sum]! + adds[sum]!;
    if (total < limits[sum]!.min || total > limits[sum]!.max) return false;
  }
  return true;
}

/** The rows that one more step leads to, and the links to them. */
function linkRows(rows: readonly Row[], step: Step, limits: Goal, goal: Goal, least: number) {
  const { choices, ceilings, laterDrops } = step;
  const keyOf = keyMaker(limits.sums.map(({ min, max }) => max - min + 1));
  const choiceKeys = choices.map(({ adds }) => keyOf(adds));
  const choicesFor = choiceFinder(step, limits.sums);
  const byKey = new Map<number, Row>();
  const links: Link[] = [];
  for (const from of rows) {
    const key = keyOf(from.sums);
    for (const choice of choicesFor(from)) {
      if (from.peak * ceilings[choice]! < least) break;
      const { adds, drop } = choices[choice]!;
      let firstDrop = Math.max(from.firstDrop + drop, limits.drop.min);
      let lastDrop = Math.min(from.lastDrop + drop, limits.drop.max);
      if (laterDrops) {
        const shotsLeft = goal.sums[0]!.max - from.sums[0]! - adds[0]!;
        firstDrop = Math.max(firstDrop, goal.drop.min - shotsLeft * laterDrops.max);
        lastDrop = Math.min(lastDrop, goal.drop.max - shotsLeft * laterDrops.min);
      }
      if (firstDrop > lastDrop || !isWithin(from.sums, adds, limits.sums)) continue;
      let to = byKey.get(key + choiceKeys[choice]!);
      if (to) {
        to.firstDrop = Math.min(to.firstDrop, firstDrop);
        to.lastDrop = Math.max(to.lastDrop, lastDrop);
      } else {
        const sums = from.sums.map((sum, index) => sum + adds[index]!);
        to = { sums, firstDrop, lastDrop, origin: 0, peak: 0 };
        byKey.set(key + choiceKeys[choice]!, to);
      }
      links.push({ from, to, choice });
    }
    if (links.length > MAX_EDGES) throw tooLargeTo("weigh its cards", "it would take minutes");
  }
  return { rows: [...byKey.values()], links };
}

/** Gives the rows their cells, one after another, and turns the links into edges. */
function layerOf(rows: readonly Row[], links: readonly Link[], { choices }: Step): Layer {
  let cells = 0;
  for (const row of rows) {
    row.origin = cells - row.firstDrop;
    cells += row.lastDrop - row.firstDrop + 1;
  }
  if (cells > MAX_CELLS) throw tooLargeTo("weigh its cards", "it would take minutes");
  const edges = new Int32Array(links.length * EDGE_SIZE);
  let at = 0;
  for (const { from, to, choice } of links) {
    const { drop } = choices[choice]!;
    const first = Math.max(from.firstDrop + drop, to.firstDrop);
    const length = Math.min(from.lastDrop + drop, to.lastDrop) - first + 1;
    if (length <= 0) continue;
    edges[at++] = from.origin + first - drop;
    edges[at++] = to.origin + first;
    edges[at++] = length;
    edges[at++] = choice;
  }
  return { rows, cells, edges: edges.subarray(0, at) };
}

/** The weight that reaches each cell of a layer. */
export function advance({ cells, edges }: Layer, before: Float64Array, weights: Float64Array) {
  const after = new Float64Array(cells);
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    const weight = weights[edges[edge + 3]!]!;
    let from = edges[edge]!;
    let to = edges[edge + 1]!;
    for (const end = to + edges[edge + 2]!; to < end; from++, to++) {
      after[to]! += weight * before[from]!;
    }
  }
  return after;
}

/** Cuts the ends that too little weight reaches off each row, and returns the weights that stay. */
function trim({ rows, cells }: Layer, reached: Float64Array, least: number): Float64Array {
  const kept = new Float64Array(cells);
  let at = 0;
  for (const row of rows) {
    while (row.firstDrop <= row.lastDrop && reached[row.origin + row.firstDrop]! < least)
      row.firstDrop++;
    while (row.firstDrop <= row.lastDrop && reached[row.origin + row.lastDrop]! < least)
      row.lastDrop--;
    for (let drop = row.firstDrop; drop <= row.lastDrop; drop++) {
      kept[at++] = reached[row.origin + drop]!;
      row.peak = Math.max(row.peak, reached[row.origin + drop]!);
    }
  }
  return kept;
}

/** Cuts each edge down to the cells whose ways to the end weigh at least `least` in all. */
function prune(
  layer: Layer,
  step: Step,
  reached: Float64Array,
  worthAfter: Float64Array,
  least: number,
) {
  const { edges } = layer;
  const worth = new Float64Array(reached.length);
  let at = 0;
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    const [from, to, choice] = [edges[edge]!, edges[edge + 1]!, edges[edge + 3]!];
    const weight = step.ceilings[choice]!;
    const floor = least / weight;
    let first = 0;
    let end = edges[edge + 2]!;
    while (first < end && reached[from + first]! * worthAfter[to + first]! < floor) first++;
    while (first < end && reached[from + end - 1]! * worthAfter[to + end - 1]! < floor) end--;
    if (first === end) continue;
    for (let cell = first; cell < end; cell++)
      worth[from + cell]! += weight * worthAfter[to + cell]!;
    edges[at++] = from + first;
    edges[at++] = to + first;
    edges[at++] = end - first;
    edges[at++] = choice;
  }
  return { layer: { ...layer, edges: edges.slice(0, at) }, worth };
}

/** A layer for each step, without the cells that weigh under `least`. */
export function layOut(steps: readonly Step[], goal: Goal, least: number): Layer[] {
  const limits = limitsAfter(steps, goal);
  let rows: readonly Row[] = [
    { sums: goal.sums.map(() => 0), firstDrop: 0, lastDrop: 0, origin: 0, peak: 1 },
  ];
  const reached: Float64Array[] = [Float64Array.of(1)];
  let edgeCells = 0;
  const layers = steps.map((step, index) => {
    const linked = linkRows(rows, step, limits[index]!, goal, least);
    const full = layerOf(linked.rows, linked.links, step);
    for (let edge = 0; edge < full.edges.length; edge += EDGE_SIZE)
      edgeCells += full.edges[edge + 2]!;
    if (edgeCells > MAX_EDGE_CELLS) throw tooLargeTo("weigh its cards", "it would take minutes");
    reached.push(trim(full, advance(full, reached[index]!, step.ceilings), least));
    rows = linked.rows.filter((row) => row.peak > 0);
    return layerOf(rows, linked.links, step);
  });

  let worth: Float64Array = reached.at(-1)!.map(() => 1);
  for (let index = steps.length - 1; index >= 0; index--) {
    const pruned = prune(layers[index]!, steps[index]!, reached[index]!, worth, least * THROUGH);
    layers[index] = pruned.layer;
    worth = pruned.worth;
  }
  return layers;
}
