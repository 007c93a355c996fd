import { freshWords, type Random } from "@games/internal";
import type { Engine } from "./engine";

/** What a shuffle needs of `Random`. */
export type Dice = Pick<Random, "below">;

/** Puts the deck, from an index on, back in its unshuffled order, of which nothing can be learnt. */
export function sortDeck({ deck }: Engine, from: number): void {
  deck.subarray(from).sort();
}

/**
 * Shuffles the deck from an index on, each stack within itself, by Fisher-Yates from the end.
 * Saved games rest on the order that this gives for a seed.
 */
export function shuffleDeck({ deck, setup }: Engine, from: number, random: Dice): void {
  let start = from;
  for (let stack = 0; stack < setup.stackEnds.length; stack++) {
    const end = setup.stackEnds[stack]!;
    for (let last = end - 1; last > start; last--) {
      const other = start + random.below(last - start + 1);
      const held = deck[last]!;
      deck[last] = deck[other]!;
      deck[other] = held;
    }
    start = Math.max(start, end);
  }
}

/** Brings a tile of a kind to an index of the deck, or says why it cannot be drawn there. */
export function bringForward(engine: Engine, id: string, to: number): string | undefined {
  const { deck, tables, setup } = engine;
  const from = deck.findIndex((tile, at) => at >= to && tables.kinds[tile]!.id === id);
  if (from < 0) {
    const isKnown = tables.kinds.some((kind) => kind.id === id);
    return isKnown ? "none is left" : "it is not in the sets of this game";
  }
  if (setup.stackEnds.some((end) => to < end && from >= end)) {
    return `others, such as ${tables.kinds[deck[to]!]!.id}, must be drawn first`;
  }
  [deck[from], deck[to]] = [deck[to]!, deck[from]!];
  return undefined;
}

/** Dice for so many throws. No seed lies behind them, so the first tiles tell nothing of the rest. */
export function freshDice(throws: number): Dice {
  const words = freshWords(throws);
  let thrown = 0;
  return { below: (bound) => words[thrown++]! % bound };
}
