import type { Random } from "@games/internal";

/** Returns a function that draws whole numbers under `count`, each exactly as likely. */
export function uniformRanks(count: bigint, random: Random): () => bigint {
  const bits = (count - 1n).toString(2).length;
  return () => {
    for (;;) {
      let drawn = 0n;
      for (let have = 0; have < bits; have += 32) drawn = (drawn << 32n) | BigInt(random.uint32());
      const rank = BigInt.asUintN(bits, drawn);
      if (rank < count) return rank;
    }
  };
}
