/** What the flags of `pnpm train` ask for. */
export interface Run {
  readonly seed: number;
  readonly rounds: number | undefined;
  readonly isFresh: boolean;
}
