import { Random } from "@games/internal";
import { Network, SparseVector } from "@games/internal/network";
import { expect, test } from "vitest";
import { Learner, randomLayer } from "../learner";

test("a first step moves each weight against the slope that finite differences give", () => {
  const random = new Random(1);
  const layers = [
    randomLayer(4, 6, 2, random),
    randomLayer(6, 5, 2, random),
    randomLayer(5, 2, 2, random),
  ];
  const network = new Network(layers);
  const input = new SparseVector(2);
  input.add(0, 1);
  input.add(2, -0.5);
  const loss = () => network.run(input).reduce((sum, score) => sum + score ** 2 / 2, 0);
  const slopes = layers.map(({ weights }) =>
    weights.map((weight, at) => {
      const before = loss();
      weights[at] = weight + 1e-7;
      const after = loss();
      weights[at] = weight;
      return (after - before) / 1e-7;
    }),
  );
  const old = layers.map(({ weights }) => weights.slice());
  const learner = new Learner(layers);
  learner.learn(network, input, network.run(input));
  learner.step(0.01, 0);
  for (const [depth, { weights }] of layers.entries()) {
    const steep = [...weights.keys()].filter((at) => Math.abs(slopes[depth][at]) > 0.01);
    expect(steep.length).toBeGreaterThan(2);
    for (const at of steep) {
      expect(weights[at] - old[depth][at]).toBeCloseTo(-0.01 * Math.sign(slopes[depth][at]), 3);
    }
  }
});
