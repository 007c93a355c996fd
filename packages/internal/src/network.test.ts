import { expect, test } from "vitest";
import { emptyLayer, Network, packLayer, SparseVector, softmax, unpackLayer } from "./network";
import { Random } from "./random";
import { testSeed } from "./testing";

function randomLayer(random, inputs, outputs) {
  const layer = emptyLayer(inputs, outputs);
  for (const at of layer.weights.keys()) layer.weights[at] = random.normal();
  return layer;
}

function runPlainly([{ outputs, weights }, ...rest], input) {
  const sums = Array.from({ length: outputs }, (_, unit) =>
    [...input, 1].reduce((sum, value, row) => sum + value * weights[row * outputs + unit], 0),
  );
  const positive = sums.map((sum) => Math.max(0, sum));
  return rest.length === 0 ? sums : runPlainly(rest, positive);
}

test("a network gives what plain matrix arithmetic does, run after run", () => {
  const random = new Random(testSeed(1));
  const layers = [randomLayer(random, 9, 7), randomLayer(random, 7, 5), randomLayer(random, 5, 3)];
  const network = new Network(layers);
  const input = new SparseVector(12);
  for (let run = 0; run < 50; run++) {
    const dense = new Array(9).fill(0);
    input.count = 0;
    for (let entries = random.below(13); entries > 0; entries--) {
      const [index, value] = [random.below(9), random.normal()];
      input.add(index, value);
      dense[index] += value;
    }
    const expected = runPlainly(layers, dense).map((sum) => expect.closeTo(sum, 9));
    expect([...network.run(input)]).toEqual(expected);
  }
});

test("softmax shares one among a range, however large the scores", () => {
  expect([...softmax(Float64Array.of(5000, 1000, 1000 + Math.log(3), 7), 1, 2)]).toEqual([
    0,
    expect.closeTo(0.25, 9),
    expect.closeTo(0.75, 9),
    0,
  ]);
});

test("a packed layer comes back within a 4,000th of its largest weight", () => {
  const layer = randomLayer(new Random(testSeed(2)), 20, 10);
  const largest = Math.max(...layer.weights.map(Math.abs));
  const back = unpackLayer(JSON.parse(JSON.stringify(packLayer(layer))));
  expect(back).toMatchObject({ inputs: 20, outputs: 10 });
  const errors = layer.weights.map((weight, at) => Math.abs(weight - back.weights[at]));
  expect(Math.max(...errors)).toBeLessThan(largest / 4000);
  expect(unpackLayer(packLayer(emptyLayer(2, 2)))).toEqual(emptyLayer(2, 2));
});

test("a vector that a wider network has used serves a narrower one", () => {
  const layer = emptyLayer(1, 1);
  layer.weights.set([2, 1]);
  const input = new SparseVector(2);
  input.add(50, 1);
  input.add(60, 1);
  input.count = 0;
  input.add(0, 3);
  expect([...new Network([layer]).run(input)]).toEqual([7]);
});
