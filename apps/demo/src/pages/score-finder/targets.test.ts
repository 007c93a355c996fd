import { describeQuery } from "@games/score-finder";
import { expect, test } from "vitest";
import { rounds, titled } from "./targets";

test("a sentence gives a round and its face by their titles", () => {
  const query = { score: 650, round: "wa720-70" };
  expect(titled(describeQuery(query), query)).toBe(
    "650 in 72 shots on WA 122 cm target (WA 720 (70 m) round), no misses",
  );
});

test("no round's description keeps a library name", () => {
  for (const { name: round, passes } of rounds) {
    const words = titled(describeQuery({ score: 0, round }), { round });
    expect(words).not.toContain(`(${round} round`);
    expect(words).not.toContain(` ${passes[0].target} `);
  }
});
