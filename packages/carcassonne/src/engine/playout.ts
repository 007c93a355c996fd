import type { Random } from "@games/internal";
import type { Engine } from "./engine";
import { Code, codeOf } from "./move-code";

// About one pair in five fits, so guessing beats listing. Few tiles outlast this many guesses.
const GUESSES = 96;

// One number from `random` starts a cheap congruential sequence, whose top bits are a guess.
enum Sequence {
  multiplier = 747_796_405,
  guessBits = 20,
  weakBits = 32 - guessBits,
}

/** Looks at every pair of a border index and a rotation, and keeps each fit with an equal chance. */
function pickFromAll(engine: Engine, random: Random): number {
  const { border, borderCount } = engine.board;
  let picked = -1;
  let fitting = 0;
  for (let pair = 0; pair < borderCount * 4; pair++) {
    if (!engine.fits(border[pair >> 2]!, engine.tile * 4 + (pair & 3))) continue;
    if (random.below(++fitting) === 0) picked = pair;
  }
  return picked;
}

/** A uniformly random legal placement, as border index * 4 + rotation, or -1 if there is none. */
export function pickPlacement(engine: Engine, random: Random): number {
  const { border, borderCount, words } = engine.board;
  const { edges } = engine.tables;
  const unrotated = engine.tile * 4;
  let state = random.uint32() | 0;
  for (let guess = 0; guess < GUESSES; guess++) {
    const pair = Math.imul(state >>> Sequence.weakBits, borderCount * 4) >>> Sequence.guessBits;
    const cell = border[pair >> 2]!;
    const variant = unrotated + (pair & 3);
    if ((words[cell]! & edges[variant]!) === 0 && !engine.refusePlacement(cell, variant))
      return pair;
    state = (Math.imul(state, Sequence.multiplier) + 1) | 0;
  }
  return pickFromAll(engine, random);
}

/** Plays uniformly random moves to the end, and scores it. `codes` collects the moves. */
export function playOut(engine: Engine, random: Random, codes?: number[]): void {
  while (!engine.isOver) {
    const pair = pickPlacement(engine, random);
    if (pair < 0) {
      engine.play(Code.discard);
      codes?.push(Code.discard);
      continue;
    }
    engine.place(pair >> 2, pair & 3);
    const count = engine.listChoices();
    const choice = count === 1 ? Code.noFigure : engine.choices[random.below(count)]!;
    engine.finishTurn(choice);
    codes?.push(codeOf(engine.cell, pair & 3, choice));
  }
  engine.scoreEnd();
}
