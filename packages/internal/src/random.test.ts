import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "./random";
import { testSeed } from "./testing";

/** SFC32 as it is specified, on unsigned integers of any size. */
function* plainSfc32(seed) {
  const wrap = (value) => BigInt.asUintN(32, value);
  let [a, b, c] = [0n, wrap(BigInt(seed)), wrap(BigInt(seed) >> 32n)];
  for (let counter = 1n; ; counter++) {
    const result = wrap(a + b + counter);
    [a, b, c] = [b ^ (b >> 9n), wrap(c * 9n), wrap(((c << 21n) | (c >> 11n)) + result)];
    if (counter > 15n) yield Number(result);
  }
}

test("the stream is SFC32's for every safe seed", () => {
  const property = fc.property(fc.maxSafeInteger(), (seed) => {
    const [random, plain] = [new Random(seed), plainSfc32(seed)];
    for (let draw = 0; draw < 20; draw++) expect(random.uint32()).toBe(plain.next().value);
  });
  fc.assert(property, { seed: testSeed(1) });
});

test("a shuffle gives each order equally often", () => {
  const random = new Random(1);
  const counts = new Map();
  for (let round = 0; round < 24_000; round++) {
    const order = random.shuffle([1, 2, 3, 4]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  expect(chiSquare).toBeLessThan(49.7); // 23 degrees of freedom, p = 0.001
});

test("normal draws have mean 0 and variance 1", () => {
  const random = new Random(2);
  const draws = Array.from({ length: 50_000 }, () => random.normal());
  expect(draws.reduce((sum, x) => sum + x) / draws.length).toBeCloseTo(0, 1);
  expect(draws.reduce((sum, x) => sum + x * x, 0) / draws.length).toBeCloseTo(1, 1);
});

test("a seed that is not a whole number is refused", () => {
  expect(() => new Random(0.5)).toThrow("seed is 0.5");
});
