import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { Board } from "./board";

const TILES = 12;

const contentsOf = (board) => ({
  words: [...board.words],
  border: [...board.border.subarray(0, board.borderCount)],
  filled: [...board.filled.subarray(0, board.filledCount)],
});

function builtFrom(fills) {
  const board = new Board(TILES);
  board.clear();
  for (const fill of fills) board.fill(...fill);
  return board;
}

test("however boards are filled and copied, each is what its own tiles make", () => {
  const random = new Random(testSeed(0));
  const all = [0, 1, 2].map(() => ({ board: builtFrom([]), fills: [] }));
  for (let step = 0; step < 1500; step++) {
    const [one, other] = random.shuffle([...all]);
    if (one.fills.length === TILES) {
      one.board.clear();
      one.fills = [];
    } else if (random.next() < 0.5) {
      const fill = [random.below(one.board.borderCount), random.below(40), random.below(1 << 16)];
      one.board.fill(...fill);
      one.fills = [...one.fills, fill];
    } else {
      one.board.copyFrom(other.board);
      one.fills = other.fills;
    }
    expect(contentsOf(one.board)).toEqual(contentsOf(builtFrom(one.fills)));
  }
});
