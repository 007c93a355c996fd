/** A player's chances in a game, each from 0 to 1. Wins include gammons, and gammons backgammons. */
export interface Chances {
  readonly win: number;
  readonly winGammon: number;
  readonly winBackgammon: number;
  readonly loseGammon: number;
  readonly loseBackgammon: number;
}

/** One play of a roll, as a program judged it. */
export interface AnalyzedPlay {
  /** Such as `24/18* 13/9`; empty when the player cannot move. */
  readonly play: string;
  /** For the mover. Winning the present value of the cube is 1. */
  readonly equity: number;
  /** How much worse it is than the first play; never negative. */
  readonly loss: number;
  /** The mover's, after the play. */
  readonly chances?: Chances | undefined;
  /** How deeply it was looked at, as the program names that: `3-ply`, `Rollout`. */
  readonly level?: string | undefined;
  /** Set on the play that was made. Where no play has it, true or false, a picture marks its own `play`. */
  readonly played?: boolean | undefined;
}

/** The three equities of a cube decision, always for the player who may double. */
export interface CubeEquities {
  readonly noDouble: number;
  readonly doubleTake: number;
  readonly doublePass: number;
}

/** What a program found of one action or position. */
export interface Analysis {
  /** In the file's order, of which the first is the best. */
  readonly plays: readonly AnalyzedPlay[];
  /** With a roll, from before it. Null where the cube cannot be turned or was not analysed. */
  readonly cube: CubeEquities | null;
  /** The equity that the action lost. Null where nothing was done, or it was not judged. */
  readonly error: number | null;
  /** The equity lost by not doubling before the roll. Null without a roll, or without `cube`. */
  readonly cubeError: number | null;
  /** The doubler's, at the cube decision. */
  readonly chances?: Chances | undefined;
  /** How deeply the cube decision was looked at. */
  readonly level?: string | undefined;
  /** Set where the roll left no choice: it has one play, or all are equal. */
  readonly forced?: boolean | undefined;
}

/** What a picture takes as an analysis: an `Analysis`, of which any part may be left out. */
export type AnalysisInput = { readonly [Key in keyof Analysis]?: Analysis[Key] | undefined };
