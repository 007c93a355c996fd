// Unless it says otherwise, a length is in metres from the pin: y in the direction of travel (so
// guards are negative) and x to the thrower's right.

/** A team, by the colour of its stones. */
export type Team = "red" | "yellow";

/** One value for each team. */
export interface ByTeam<Value> {
  readonly red: Value;
  readonly yellow: Value;
}

/** A place on the ice, in metres from the pin. */
export interface Point {
  /** To the thrower's right. */
  readonly x: number;
  /** In the direction of travel: guards are negative. */
  readonly y: number;
}

/** A stone at rest, by its centre. */
export interface Stone extends Point {
  readonly team: Team;
}

/** A position. `null` is a stone out of play, which keeps the indices of the others. */
export type Stones = readonly (Stone | null)[];

/** A stone as `score` and `validPositions` take it: its centre from the pin, and its colour. */
export type StoneTuple = readonly [x: number, y: number, team: "R" | "Y"];

/** A unit in which a file may give its lengths. */
export type Unit = "in" | "ft" | "cm" | "m";

/** The four-player game, or mixed doubles. */
export type Format = "team" | "doubles";

/** The rotation seen from above: `ccw` curls to the thrower's left, and `cw` to the right. */
export type Turn = "cw" | "ccw";

/** Where a competition departs from World Curling's rules, as Digital Curling 3 does. */
export interface Rules {
  /** How many of an end's first stones may not remove an opposing guard; 5 by default. */
  readonly guardStones?: 4 | 5 | undefined;
  /** Remove a stone that stops short of clearing the hog line, even after a contact. */
  readonly strictHogLine?: boolean | undefined;
  /** In metres, from 3.5 to 6; 4.75 by default. */
  readonly sheetWidth?: number | undefined;
}

/** A delivery, from the hack on the centre line. */
export interface Shot {
  readonly team: Team;
  /** In metres a second: 2.4 draws to the button, and 3 to 4 takes out. */
  readonly speed: number;
  /** In radians from the centre line, positive to the right. */
  readonly angle: number;
  readonly turn: Turn;
}

/** The points of one end. A conceded or unplayed end is `['X', 'X']`. */
export type EndScore = readonly [red: number, yellow: number] | readonly ["X", "X"];

/** A game, end by end. */
export interface LineScore {
  readonly format: Format;
  /** The ends to be played before any extra end: usually 10, or 8 in clubs and in doubles. */
  readonly scheduledEnds: number;
  /** Who had the last stone in the first end. Without it, whatever depends on it is `null`. */
  readonly firstHammer?: Team | null | undefined;
  readonly ends: readonly EndScore[];
  readonly names?: ByTeam<string> | undefined;
  /** In doubles, the ends with a power play, counted from 1. */
  readonly powerPlayEnds?: readonly number[] | null | undefined;
  /** The team that gave the game away, as a line score shows with W and L for totals. */
  readonly forfeitedBy?: Team | undefined;
  /** The official result, where the ends do not give it: a league's tie, a tie-break or a ruling. */
  readonly result?: Team | "tie" | undefined;
  /** Whether one more end may have been played and blanked, which a live score cannot show. */
  readonly mayOmitBlank?: boolean | undefined;
}

/** Where a moving stone is at a time. */
export interface PathPoint extends Point {
  /** In seconds from the release. */
  readonly time: number;
}

/** The way that one stone went, until it stopped or went out of play. */
export interface Path {
  /** The stone's index in the result. */
  readonly index: number;
  readonly team: Team;
  /** A point at each contact, and at least every 0.1 s while it moves. */
  readonly points: readonly PathPoint[];
}

/** Where and when two stones met. */
export interface Contact extends PathPoint {
  /** Their indices in the result. */
  readonly between: readonly [number, number];
  /** How fast they were closing, in metres a second. */
  readonly speed: number;
}

/** What a throw did. */
export interface Simulation {
  /** The stones in input order with the thrown one last, and `null` for one out of play. */
  readonly stones: Stones;
  /** If asked for: a path for each stone that moved, the thrown one first. */
  readonly paths?: readonly Path[] | undefined;
  /** If asked for: the contacts, in order. */
  readonly contacts?: readonly Contact[] | undefined;
}
