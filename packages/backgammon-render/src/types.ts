import type { Warning } from "@games/internal";

/** A player, named for where an ID seats them. A picture may seat either one near. */
export type Player = "top" | "bottom";

/** One value for each player. */
export interface PerPlayer<Value> {
  readonly top: Value;
  readonly bottom: Value;
}

/**
 * How many checkers a player has on each point, in that player's own numbers, 25 being the bar.
 * The rest of the 15 are borne off. At the start it is `{ 24: 2, 13: 5, 8: 3, 6: 5 }`.
 */
export type Checkers = Readonly<Record<number, number>>;

/** A roll, in the order in which it is shown. */
export type Dice = readonly [number, number];

/** The doubling cube. */
export interface Cube {
  /** 1, 2, 4 and so on. During an offer, the value before it. */
  readonly value: number;
  /** Null while the cube is centred. */
  readonly owner: Player | null;
}

/** All that an XGID or a GNU Backgammon ID holds, as plain data. */
export interface Position {
  readonly checkers: PerPlayer<Checkers>;
  /** Who is on roll. During an offer, who doubled. */
  readonly turn: Player;
  /** Null before the roll. */
  readonly dice: Dice | null;
  readonly cube: Cube;
  /** The cube action that waits for an answer. */
  readonly offer: "double" | "beaver" | "raccoon" | null;
  readonly score: PerPlayer<number>;
  /** 0 for money. */
  readonly matchLength: number;
  /** Whether this is the Crawford game of a match. */
  readonly crawford: boolean;
  /** Whether a money game has the Jacoby rule. */
  readonly jacoby: boolean;
  /** Whether a money game allows beavers. */
  readonly beavers: boolean;
  /** The highest value that the cube may take. A double past it is still read. */
  readonly cubeLimit: number;
  /** For a game that is not being played: from a GNU ID, or at the end of a game in a match. */
  readonly state?: "not-started" | "over" | "resigned" | "dropped" | undefined;
  /** From a GNU ID: an offer to resign a game (1), a gammon (2) or a backgammon (3). */
  readonly resignation?: { readonly player: Player; readonly level: number } | undefined;
  /** From an XGID that spells its double `DD`, so that it is written back unchanged. */
  readonly doubleSpelling?: "DD" | undefined;
}

/**
 * What every function takes as a position: an ID, or a `Position` of which only `checkers` is
 * needed. The defaults are bottom on roll, no dice, a centred cube and money at 0-0.
 */
export type PositionInput =
  | string
  | (Pick<Position, "checkers"> & { readonly [Key in keyof Position]?: Position[Key] | undefined });

/** One way to play a roll. */
export interface LegalPlay {
  /** Such as `24/18* 13/9`, in the mover's numbers. */
  readonly play: string;
  /** The position after it, with the opponent on roll. */
  readonly position: Position;
}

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
  /** After a plain take, even where a beaver is right, which is worth twice as much. */
  readonly doubleTake: number;
  readonly doublePass: number;
}

/** An offer to resign, as a program judged it. Both equities are for the player who offers. */
export interface JudgedResignation {
  /** Who offers. */
  readonly player: Player;
  /** A game (1), a gammon (2) or a backgammon (3). */
  readonly level: number;
  /** If play goes on. */
  readonly playOn: number;
  /** If the offer is accepted. */
  readonly resign: number;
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
  /** For a position with an offer to resign. */
  readonly resignation?: JudgedResignation | undefined;
}

/** What a picture takes as an analysis: an `Analysis`, of which any part may be left out. */
export type AnalysisInput = { readonly [Key in keyof Analysis]?: Analysis[Key] | undefined };

/** What every action has. */
export interface ActionBase {
  readonly player: Player;
  /** The position before the action, with the dice of a roll. */
  readonly position: Position;
  /** The line of the file, from 1; in an .xg file, the number of the record. */
  readonly line: number;
  /** Present where the file has analysed the action. */
  readonly analysis?: Analysis | undefined;
  /** What the file's author wrote of it. It may have several lines. */
  readonly comment?: string | undefined;
}

/** A roll and what was done with it. */
export interface MoveAction extends ActionBase {
  readonly type: "move";
  /** The steps made, with their hits; empty for none. `renderPosition` can always draw it. */
  readonly play: string;
  /** `unplayed` is a roll after which the game was given up. */
  readonly status: "legal" | "illegal" | "unplayed";
  /** The equity that the roll gave the roller, above that of the average roll. */
  readonly luck?: number | undefined;
}

/** A double, or an answer to one. A raccoon is a second `beaver`. */
export interface CubeAction extends ActionBase {
  readonly type: "double" | "take" | "drop" | "beaver";
  readonly play?: undefined;
}

/** What a player did. */
export type Action = MoveAction | CubeAction;

/** One game of a match. */
export interface Game {
  /** From 1. It is the game's place in `games`, unless the file holds only some games of a match. */
  readonly number: number;
  /** The names as this game gives them. */
  readonly players: PerPlayer<string>;
  /** The score at its start. */
  readonly score: PerPlayer<number>;
  readonly crawford: boolean;
  /** Null for an unfinished game. */
  readonly winner: Player | null;
  /** The points won, even past the match length; 0 for an unfinished game. */
  readonly points: number;
  readonly actions: readonly Action[];
  /** The position after the last action. */
  readonly finalPosition: Position;
  /** For a game that was given up, where that was judged. It is no part of a rating. */
  readonly resignation?: JudgedResignation | undefined;
  /** What the file's author wrote of the game. */
  readonly comment?: string | undefined;
}

/** Something odd in a match file, and its line. */
export interface MatchWarning extends Warning {
  readonly line: number;
}

/** A match or a money session. */
export interface Match {
  /** The names in the first game. A name may be empty. */
  readonly players: PerPlayer<string>;
  /** The points needed to win; 0 for money. */
  readonly length: number;
  readonly games: readonly Game[];
  readonly warnings: readonly MatchWarning[];
  /**
   * Present where the file analyses only part of the match: how many of each player's decisions it
   * leaves out. A player with any has no rating.
   */
  readonly unjudged?: PerPlayer<number> | undefined;
  /** The tournament, where the file names one. */
  readonly event?: string | undefined;
  /** Such as `2024-10-24`. */
  readonly date?: string | undefined;
  /** The file's other tags, by their names in a .mat file: `Site`, `Round`, `Transcriber`. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
  /** What the file's author wrote of the match. */
  readonly comment?: string | undefined;
}

/** An action, with its place in the match and what one decision in it lost. */
export type Decision = Action & {
  /** The game's place in the match's `games`, from 1. */
  readonly game: number;
  /** The action's number in its game, from 1. */
  readonly move: number;
  /** A roll may hold both: `cube` is then the double that was not made before it. */
  readonly decision: "play" | "cube";
  /** The equity lost. */
  readonly loss: number;
  /** What was right, if it lost anything: the best play, or `double`, `no double`, `take`, `pass` or `beaver`. */
  readonly best: string;
};
