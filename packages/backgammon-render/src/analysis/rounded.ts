/** Six decimals, which is all that the programs know, and no negative zero. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
