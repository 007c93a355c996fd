// Chance for a game that was given no seed, from the platform's secure generator.

declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

export function freshWords(count: number): Uint32Array {
  return crypto.getRandomValues(new Uint32Array(count));
}

/** A seed of 48 bits, which leaves room to count on from it. */
export function freshSeed(): number {
  const [high, low] = freshWords(2);
  return (high! >>> 16) * 2 ** 32 + low!;
}
