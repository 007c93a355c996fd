import { afterEach, describe, expect, test, vi } from "vitest";
import { randomRecord, snapshot } from "../../test/helpers";
import { formatRecord, Game, knownSets, parseGame, playRandomGame, replay } from "..";

afterEach(() => vi.restoreAllMocks());

describe("with no seed", () => {
  test("each game has a deck of its own, which its record keeps", () => {
    const [game, other] = [new Game(), new Game()];
    expect(game.toRecord().deck).not.toEqual(other.toRecord().deck);
    expect(snapshot(replay(game.toRecord()))).toBe(snapshot(game));
  });

  test("each swap of the shuffle has a secure number of its own", () => {
    const deckWith = (index) => {
      const draw = (words) => words.fill(0).fill(40, index, index + 1);
      vi.spyOn(crypto, "getRandomValues").mockImplementation(draw);
      return new Game().toRecord().deck.join("");
    };
    expect(deckWith(0)).toBe(deckWith(0));
    // Two swaps change the places of four tiles at most. A seed made of the numbers would move all.
    const moved = [...deckWith(0)].filter((id, at) => id !== deckWith(20)[at]);
    expect([moved.length > 0, moved.length <= 4]).toEqual([true, true]);
  });

  test("the river still comes first, and its lake last", () => {
    const { deck } = new Game({ sets: ["base", "river"] }).toRecord();
    expect(deck.findLastIndex((id) => id.startsWith("river"))).toBe(10);
    expect(deck[10]).toBe("river-10");
  });

  test("each random game is another, whatever seed came before", () => {
    const movesOfOne = () => {
      playRandomGame({ seed: 1 });
      return playRandomGame({ record: true }).record.moves;
    };
    expect(movesOfOne()).not.toEqual(movesOfOne());
  });
});

describe("a view's record", () => {
  const game = replay(randomRecord(15).record, { move: 30 });
  const { deck, ...known } = game.toRecord();

  test("has the tile in hand, and no deck or seed", () => {
    expect(game.sets).toEqual(knownSets);
    expect(game.view({ seed: 5 }).toRecord()).toEqual({ ...known, tileInHand: deck[0] });
  });

  test("opens at the same position, with no warning", () => {
    const { game: opened, warnings } = parseGame(formatRecord(game.view().toRecord()));
    expect([snapshot(opened.view()), warnings]).toEqual([snapshot(game.view()), []]);
  });

  test("gains no deck from a copy, a move, an undo or an early end", () => {
    const view = game.view().clone();
    const steps = [() => view.play(view.legalMoves()[0]), () => view.undo(), () => view.finish()];
    for (const step of steps) {
      step();
      expect(view.toRecord()).not.toHaveProperty("deck");
      expect(replay(view.toRecord()).tileInHand).toEqual(view.tileInHand);
      expect(replay(view.toRecord()).toRecord()).toEqual(view.toRecord());
    }
  });

  test("gets a deck when it is opened with a seed", () => {
    const dealt = replay({ ...game.view().toRecord(), seed: 0 }).toRecord();
    expect(dealt.deck.toSorted()).toEqual(deck.toSorted());
  });

  test("keeps the tile that was drawn at a table before an early end", () => {
    const atTable = new Game({ draws: "manual" });
    atTable.draw("X");
    atTable.finish();
    expect(atTable.view().toRecord()).toEqual(atTable.toRecord());
  });
});
