import { Random } from "@games/internal";
import { opponentOf } from "../teams";
import type { Shot, Stones } from "../types";
import { bestOfEachKind, EVERY_SHOT, positionalShots, refine } from "./candidates";
import { countFor, type Decision, playByRules } from "./judge";
import { offBy, type ReleaseError, spreadErrors } from "./release-error";
import {
  type Band,
  type Coverage,
  contactsPerThrow,
  findBest,
  findPeaks,
  layOutBands,
  type Rated,
} from "./shot-map";

/** A shot with the count after each of many attempts at it. */
export interface Trial extends Rated {
  readonly counts: readonly number[];
}

export interface SearchSettings {
  readonly error: ReleaseError;
  readonly seed: number;
  /** How many distinct shots are wanted. */
  readonly top: number;
  readonly onProgress: (done: number, total: number) => void;
}

/** For the opponent's reply, which is chosen afresh in every position that an attempt leaves. */
const REPLIES: Coverage = {
  halfWidth: 0.9,
  draws: { shortest: -1.3, longest: 1.1, step: { speed: 0.0105, angle: 0.0025 } },
  hits: { speeds: [3.3], angleStep: 0.0012, halfWidth: 2.1 },
};

// A packed house makes every throw many times dearer, so there the search spends less than its
// full effort. It goes by contacts rather than by the clock, so that a seed repeats its result.
const PILOT_EFFORT = 0.004;
const CONTACTS_AT_FULL_EFFORT = { lastStone: 1, withReply: 0.6 };
// Each contact is dearer too where there are many, since more stones are moving.
const COST_EXPONENT = 1.4;

const KINDS_REFINED = 24;
const REFINING_ATTEMPTS = 128;
const FINAL_ATTEMPTS = 2000;
const REPLY_ATTEMPTS = 24;
/** Each round gives more attempts to fewer shots. */
const ROUNDS = [
  { shots: 48, each: 48, attempts: 8 },
  { shots: 12, each: 4, attempts: 32 },
  { shots: 4, each: 1, attempts: 128 },
];

/** The stages of a search, which share its random numbers and its progress. */
export class Search {
  private readonly random: Random;
  private percent = 0;
  private effort = 1;

  constructor(
    private readonly decision: Decision,
    private readonly settings: SearchSettings,
  ) {
    this.random = new Random(settings.seed);
  }

  lastStone(): Trial[] {
    const { decision, settings } = this;
    this.setEffort(CONTACTS_AT_FULL_EFFORT.lastStone);
    const refined = this.refinedPeaks(80);
    // Fresh errors, so that the figures are not flattered by the choice.
    const errors = this.errors(FINAL_ATTEMPTS * this.effort);
    const finalists = bestOfEachKind(refined, decision, 1, settings.top + 2);
    return this.stage(finalists, 20, ({ shot }) =>
      this.tally(
        shot,
        errors.map((error) => playByRules(decision, offBy(shot, error))),
      ),
    );
  }

  withReply(): Trial[] {
    const { decision, settings } = this;
    this.setEffort(CONTACTS_AT_FULL_EFFORT.withReply);
    const share = Math.sqrt(this.effort);
    const bands = layOutBands(REPLIES, share);
    const positional = positionalShots(decision).map((shot) => ({ shot, value: Infinity }));
    let field: Rated[] = [...positional, ...this.refinedPeaks(16)];
    let trials: Trial[] = [];
    for (const { shots, each, attempts } of ROUNDS) {
      const errors = this.errors(attempts * share);
      const replyErrors = errors.map(() => this.errors(REPLY_ATTEMPTS));
      const entrants = bestOfEachKind(field, decision, each, Math.max(shots, settings.top));
      trials = this.stage(entrants, 28, ({ shot }) => {
        const left = errors.map((error) => playByRules(decision, offBy(shot, error)));
        return this.tally(
          shot,
          left.flatMap((stones, at) => this.reply(stones, bands, replyErrors[at]!)),
        );
      });
      field = trials;
    }
    return trials;
  }

  private setEffort(affordable: number): void {
    const contacts = contactsPerThrow(layOutBands(EVERY_SHOT, PILOT_EFFORT), this.decision);
    this.effort = Math.min(1, (affordable / contacts) ** COST_EXPONENT);
  }

  private refinedPeaks(percent: number): Rated[] {
    const { decision, settings } = this;
    const bands = layOutBands(EVERY_SHOT, this.effort);
    const peaks = this.stage(bands, percent / 2, (band) =>
      findPeaks(band, decision, settings.error),
    );
    const starts = bestOfEachKind(
      peaks.flat(),
      decision,
      3,
      Math.max(KINDS_REFINED, 3 * settings.top),
    );
    const errors = this.errors(REFINING_ATTEMPTS * this.effort);
    return this.stage(starts, percent / 2, ({ shot }) => refine(shot, decision, errors));
  }

  /** The positions after attempts at the opponent's best reply. */
  private reply(stones: Stones, bands: readonly Band[], errors: readonly ReleaseError[]): Stones[] {
    const { format, team, thrown, noTick, judge } = this.decision;
    const theirs: Decision = {
      format,
      team: opponentOf(team),
      thrown: thrown + 1,
      noTick,
      stones,
      judge: (position) => -judge(position),
    };
    const shot = findBest(bands, theirs, this.settings.error);
    return errors.map((error) => playByRules(theirs, offBy(shot, error)));
  }

  private tally(shot: Shot, positions: readonly Stones[]): Trial {
    const { judge, team } = this.decision;
    const value = positions.reduce((sum, stones) => sum + judge(stones), 0) / positions.length;
    return { shot, value, counts: positions.map((stones) => countFor(stones, team)) };
  }

  private errors(count: number): ReleaseError[] {
    return spreadErrors(
      Math.ceil(count),
      this.settings.error,
      this.random.next(),
      this.random.next(),
    );
  }

  /** Maps some items, as so many per cent of the whole search. */
  private stage<Item, Result>(
    items: readonly Item[],
    percent: number,
    work: (item: Item) => Result,
  ): Result[] {
    const start = this.percent;
    this.percent += percent;
    return items.map((item, index) => {
      const result = work(item);
      this.settings.onProgress(Math.floor(start + (percent * (index + 1)) / items.length), 100);
      return result;
    });
  }
}
