// Chance for a game that was given no seed, from the platform's secure generator.
import type { Dice } from "../engine/deck";

declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

const freshWords = (count: number) => crypto.getRandomValues(new Uint32Array(count));

/** Dice for so many throws. No seed lies behind them, so the first tiles tell nothing of the rest. */
export function freshDice(throws: number): Dice {
  const words = freshWords(throws);
  let thrown = 0;
  return { below: (bound) => words[thrown++]! % bound };
}

export function freshSeed(): number {
  const [high, low] = freshWords(2);
  return (high! >>> 11) * 2 ** 32 + low!;
}
