// One model against another, each looking one move ahead.
import type { Random } from "@games/internal";
import { shuffleDeck } from "./library";
import type { Table } from "./tables";

/** The first model's mean lead on each of some decks, which are played once from each seat. */
export function duel(ours: Table, theirs: Table, decks: number, random: Random): number[] {
  const { engine, setup } = ours;
  return Array.from({ length: decks }, () => {
    shuffleDeck(engine.copyFrom(setup.start), 1, random);
    const deck = engine.deck.slice();
    let lead = 0;
    for (const seat of [0, 1]) {
      engine.copyFrom(setup.start).deck.set(deck);
      while (!engine.isOver) {
        engine.play((engine.player === seat ? ours : theirs).lookahead.bestMove(engine));
      }
      engine.scoreEnd();
      lead += (engine.scorer.scores[seat]! - engine.scorer.scores[1 - seat]!) / 2;
    }
    return lead;
  });
}
