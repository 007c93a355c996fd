declare const process: { readonly env: Readonly<Record<string, string | undefined>> };

/** A property test's seed. It is fixed unless GAMES_TEST_SEED shifts it, as a weekly run does. */
export function testSeed(base: number): number {
  const shift = Number(process.env.GAMES_TEST_SEED ?? 0);
  if (!Number.isSafeInteger(shift)) throw new Error("GAMES_TEST_SEED must be a whole number");
  return base + shift;
}
