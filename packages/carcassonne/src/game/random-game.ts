import { checkBoolean, checkOptions, freshSeed, Random } from "@games/internal";
import { shuffleDeck, sortDeck } from "../engine/deck";
import { playOut } from "../engine/playout";
import type { GameRecord } from "../types";
import { type Game, startPosition } from "./game";
import type { Position } from "./position";
import { positionOf } from "./position-of";
import { recordOf } from "./to-record";

/** What `playRandomGame` plays. */
export interface RandomGameOptions {
  /** Any safe integer, which fixes the game. Without it, each game is a fresh one. */
  readonly seed?: number | undefined;
  /** A position to play out, which is left as it is. Its undrawn tiles are reshuffled. */
  readonly from?: Game | undefined;
  /** Whether to return the game's record too. */
  readonly record?: boolean | undefined;
}

/** The options with which `playRandomGame` gives a record. */
export interface RecordedGameOptions extends RandomGameOptions {
  readonly record: true;
}

/** What `playRandomGame` gives. */
export interface RandomGameResult {
  scores: number[];
  /** Only if it was asked for. */
  record?: GameRecord;
}

/** What `playRandomGame` gives with `record: true`. */
export interface RecordedGameResult extends RandomGameResult {
  record: GameRecord;
}

const OPTIONS = ["seed", "from", "record"] as const;

// Kept between calls, so that a game allocates nothing but its result. Games with no seed count on
// from one fresh seed, since drawing one for each would slow them by a fifth.
let shared: { readonly random: Random; readonly baseGame: Position; nextSeed: number } | undefined;

/**
 * Plays a two-player base game, or the rest of `from`, choosing uniformly among the legal
 * placements and then among the legal spots and no figure.
 *
 * @param options `record: true`, with any seed and game to play on from.
 */
export function playRandomGame(options: RecordedGameOptions): RecordedGameResult;
/**
 * The same, without a record.
 *
 * @param options A seed, without which each game is a fresh one, and a game to play on from.
 */
export function playRandomGame(options?: RandomGameOptions): RandomGameResult;
export function playRandomGame(options: RandomGameOptions = {}) {
  shared ??= { random: new Random(0), baseGame: startPosition({}), nextSeed: freshSeed() };
  const {
    seed = shared.nextSeed++,
    from,
    record = false,
  } = checkOptions(options, "options", OPTIONS);
  const { random, baseGame } = shared;
  random.reseed(seed);
  const start = from === undefined ? baseGame : positionOf(from, "from");
  const codes = checkBoolean(record, "record") ? [] : undefined;

  const engine = start.setup.scratch.copyFrom(start.engine);
  // A new game has no tile in hand yet.
  const firstUnknown = from ? start.firstUnknown : engine.drawn;
  if (!start.isOver) {
    if (from) sortDeck(engine, firstUnknown);
    shuffleDeck(engine, firstUnknown, random);
    playOut(engine, random, codes);
  }
  const scores: number[] = [];
  for (let player = 0; player < engine.players; player++)
    scores.push(engine.scorer.scores[player]!);
  if (!codes) return { scores };

  const played = start.clone();
  played.engine.deck.set(engine.deck);
  for (const code of codes) played.apply(code);
  return { scores, record: recordOf(played) };
}
