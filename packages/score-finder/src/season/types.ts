import type { Warning } from "@games/internal";
import type { Classification } from "../classes/classes";
import type { ArcherGroup, ArcheryClass } from "../classes/scheme";
import type { ResultLine } from "../formats/sheet/types";
import type { AgeGroup, Gender, Round } from "../types";

/** One sheet of a club's scores. */
export interface SeasonSheet {
  /** What to call it in messages, such as its file's name. */
  readonly name: string;
  /** From `parseResults`. */
  readonly lines: readonly ResultLine[];
}

/** How `keepSeason` takes the sheets. */
export interface SeasonOptions {
  /** The round of the lines that have none of their own. */
  readonly round?: string | Round | undefined;
  /** The bow of the lines that give none. Without it, their scores are kept apart, with no class. */
  readonly bow?: ArcherGroup["bow"] | undefined;
  /** The gender of an archer whose lines give none. */
  readonly gender?: Gender | undefined;
  /** The age group of an archer whose lines of that year give none. */
  readonly age?: AgeGroup | undefined;
  /** Which way a mean of handicaps is rounded: `"up"` by default. */
  readonly rounding?: "up" | "down" | undefined;
}

/** One round that an archer shot. Where it can have no class, `class` and `next` are null and `notes` says why. */
export interface SeasonScore extends Classification {
  readonly sheet: string;
  readonly line: number;
  readonly date: string;
  /** The round's name. */
  readonly round: string;
  /** The round's name in full. */
  readonly title: string;
  readonly score: number;
  /** How many arrows were shot: fewer than the round has on a part round, and twice as many for a double's total. */
  readonly shots: number;
  /** The handicap that this score is worth. */
  readonly roundHandicap: number;
  /** Whether it counts towards the archer's handicap, which a part round or a field round does not. */
  readonly counts: boolean;
  /** The archer's handicap after it, or null before their third round. */
  readonly handicap: number | null;
  /** What that handicap adds to their next score on this round. */
  readonly allowance: number | null;
  /** The score plus the allowance that they came with. 1440 is as their handicap expects. */
  readonly adjusted: number | null;
  /** Whether it beat all their earlier scores on the round with this bow. */
  readonly isBest: boolean;
  readonly gender: Gender | null;
  readonly age: AgeGroup | null;
  /** Sentences on what was set aside or filled in. */
  readonly notes: readonly string[];
}

/** An archer's highest score on a round with one bow, in this season or an earlier one. */
export interface PersonalBest {
  readonly round: string;
  readonly title: string;
  readonly score: number;
  readonly date: string;
  /** The allowance on this round for their handicap after the season's last score. */
  readonly allowance: number | null;
}

/** The arrows of a season's rounds that reached a class or a better one. */
export interface ClassArrows {
  readonly gender: Gender;
  readonly age: AgeGroup;
  readonly class: ArcheryClass;
  readonly arrows: number;
  /** How many Archery GB asks for, to hold the class. */
  readonly needed: number;
}

/** One archer's season with one bow, indoors or outdoors. */
export interface ArcherSeason {
  readonly name: string;
  /** Null where the sheets do not say. */
  readonly bow: ArcherGroup["bow"] | null;
  readonly indoor: boolean;
  /** `2026` outdoors, and `2026/27` indoors. */
  readonly season: string;
  /** The handicap that they brought from their last season. */
  readonly startHandicap: number | null;
  /** Their handicap after the last score. */
  readonly handicap: number | null;
  /** What their next season would start from. */
  readonly nextHandicap: number | null;
  /** In the order of their dates. */
  readonly scores: readonly SeasonScore[];
  readonly bests: readonly PersonalBest[];
  /** From the highest class down, for each age group that they shot in. */
  readonly classes: readonly ClassArrows[];
}

/** A line that is in no archer's season. */
export interface LeftOutLine {
  readonly sheet: string;
  readonly line: number;
  readonly name: string;
  readonly date: string | null;
  /** Its round's name, or what the sheet has for one. */
  readonly round: string | null;
  readonly score: number | null;
  readonly code: "impossible" | "unchecked" | "no-name" | "no-date" | "no-handicap" | "duplicate";
  readonly reason: string;
}

/** A club's records. Every line of its sheets is in `archers` or in `leftOut`. */
export interface ClubSeason {
  /** By name, then by bow, indoors before outdoors, and by season. */
  readonly archers: readonly ArcherSeason[];
  readonly leftOut: readonly LeftOutLine[];
  /** What the records officer should look at, such as a name that may be a slip. */
  readonly warnings: readonly Warning[];
  readonly rounding: "up" | "down";
}
