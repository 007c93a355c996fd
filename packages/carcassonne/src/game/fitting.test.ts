import { expect, test } from "vitest";
import { DEAD_GAP, errorOf, gameAfter, randomRecord, withSets } from "../../test/helpers";
import { Game, replay } from "..";

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test("a gap lists the kinds that fit it, with their counts", () => {
  // Between a city to the west and grass to the south and east.
  const game = gameAfter(["N 0 1 2", "U 1 0 0", "U 2 0 0", "B 2 1 0"], { draws: "manual" });
  const { kinds, count, dead } = game.tilesFitting(1, 1);
  expect(kinds.map((kind) => `${kind.count} ${kind.id}`)).toEqual(["5 E", "2 I", "2 M", "2 N"]);
  expect([count, dead]).toEqual([11, false]);
});

test("a gap that nothing fits is dead", () => {
  expect(gameAfter(DEAD_GAP).tilesFitting(1, 1)).toEqual({
    kinds: [],
    count: 0,
    chances: [0, 0],
    fitsTileInHand: false,
    dead: true,
  });
});

test.each([{}, { draws: "manual" }])(
  "the chances are the shares of all orders of the last tiles, with %j",
  (options) => {
    const { record } = randomRecord(16);
    const game = replay({ ...record, ...options }, { move: 66 });
    const orders = ordersOf(game.tilesLeft.flatMap(({ id, count }) => Array(count).fill(id)));
    const firstToDraw = game.player + (game.tileInHand ? 1 : 0);
    for (const [x, y] of game.toMap().findMapBorder()) {
      const { kinds, chances } = game.tilesFitting(x, y);
      const gets = (player) => (order) =>
        order.some(
          (id, at) => (firstToDraw + at) % 3 === player && kinds.some((kind) => kind.id === id),
        );
      const shares = [0, 1, 2].map((player) => orders.filter(gets(player)).length / orders.length);
      expect(chances).toEqual(shares.map((share) => expect.closeTo(share, 9)));
    }
  },
);

test("only the river's own tiles fit its mouth, and they are drawn first", () => {
  const game = new Game({ ...withSets("river"), players: 6, draws: "manual" });
  expect(game.tilesFitting(1, 0)).toMatchObject({ count: 11, chances: [1, 1, 1, 1, 1, 1] });
  expect(game.tilesFitting(0, 1).kinds.filter(({ id }) => id.startsWith("river"))).toEqual([]);
});

test("any tile fits a cell that touches none, however far off, and a filled cell is refused", () => {
  const game = new Game({ draws: "manual" });
  expect([
    game.tilesFitting(1, 1).count,
    game.tilesFitting(128, -1).count,
    game.tilesFitting(2 ** 40, 0).count,
  ]).toEqual([71, 71, 71]);
  expect(errorOf(() => game.tilesFitting(0, 0)).code).toBe("occupied");
});

test("the gaps are the cells beside a tile, the hardest to fill first, until the game is over", () => {
  const game = gameAfter(DEAD_GAP);
  const counts = game.gaps.map(({ count }) => count);
  expect(game.gaps[0]).toMatchObject({ x: 1, y: 1, dead: true });
  expect([counts.length, counts]).toEqual([12, counts.toSorted((a, b) => a - b)]);
  game.finish();
  expect(game.gaps).toEqual([]);
});
