import { describe, expect, test } from "vitest";
import { Game, playRandomGame, replay, scoreSheet, spotPoints } from "../src";
import { randomRecord, snapshot, turned } from "./helpers";
import { featureAt, pointsFor, standsOn } from "./plain-rules";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const placementsOf = (record) => record.moves.filter((move) => move.tile);
const add = (a, b) => a.map((value, index) => value + b[index]);

describe.each(seeds(8))("in random game %i", (seed) => {
  const { record, scores } = randomRecord(seed);

  test("the scores and the returned figures agree with plain tracing", () => {
    const game = replay(record, { move: 0 });
    const map = game.toMap();
    let standing = [];
    let expected = game.scores;
    for (const move of placementsOf(record)) {
      const { x, y, rotation, spot, figure = "meeple" } = move;
      expect(map.add(x, y, turned(game.tileInHand.tile, rotation))).toBe(true);
      if (spot) standing.push({ x, y, spot, figure, player: game.player });
      game.play(move);
      const done = standing.filter((f) => f.spot[0] !== "F" && featureAt(map, f).complete);
      standing = standing.filter((each) => !done.includes(each));
      expected = add(expected, pointsFor(map, done, game.players));
      expect(game.figures).toEqual(standing);
      if (!game.isOver) expect(game.scores).toEqual(expected);
    }
    const goods = scoreSheet(game).map((row) => row.goods);
    expect(scores).toEqual(add(add(expected, goods), pointsFor(map, standing, game.players)));
    expect(game.scores).toEqual(scores);
  });

  test("the legal placements and spots agree with plain tracing", () => {
    for (let moves = 12 + seed; moves < record.moves.length; moves += 13) {
      const game = replay(record, { move: moves });
      const map = game.toMap();
      const { tile } = game.tileInHand;
      const fitting = map
        .findMapBorder()
        .flatMap(([x, y]) => seeds(4).map((rotation) => ({ x, y, rotation })))
        .filter(({ x, y, rotation }) => map.add(x, y, turned(tile, rotation), { tryOnly: true }));
      expect(new Set(game.legalPlacements())).toEqual(new Set(fitting));

      const { x, y, rotation } = fitting[0];
      map.add(x, y, turned(tile, rotation));
      const isFree = (spot) => {
        const feature = featureAt(map, { x, y, spot });
        return !game.figures.some((figure) => standsOn(feature, figure));
      };
      const free = spotPoints(tile, fitting[0])
        .map(({ spot }) => spot)
        .filter(isFree);
      expect(game.legalSpots(fitting[0])).toEqual(
        game.supplies[game.player].meeple ? free.sort() : [],
      );
    }
  });

  test("undo restores everything, back to the start", () => {
    const game = replay(record, { move: 0 });
    const before = placementsOf(record).map((move, index) => {
      const seen = index % 4 === seed % 4 && snapshot(game);
      game.play(move);
      return { seen, move };
    });
    for (const { seen, move } of before.reverse()) {
      expect(game.undo()).toEqual(move);
      if (seen) expect(snapshot(game)).toBe(seen);
    }
    expect(game.undo()).toBeUndefined();
  });

  test("figures and tiles are conserved", () => {
    const game = replay(record, { move: 0 });
    const start = game.supplies[0];
    const names = ["meeple", "big", "pig", "builder"].filter((name) => name in start);
    for (const move of placementsOf(record)) {
      const left = game.tilesLeft.reduce((sum, { count }) => sum + count, 0);
      expect(game.moves.length + 1 + left).toBe(record.moves.length);
      game.play(move);
      const held = game.supplies;
      for (const { player, figure } of game.figures) held[player][figure]++;
      const totals = held.map((supply) => names.map((name) => supply[name]).join());
      expect(new Set(totals)).toEqual(
        new Set([names.map((name) => (name === "meeple" ? 7 : 1)).join()]),
      );
    }
  });
});

test("a random game's record replays to its scores, for every mix of sets and players", () => {
  for (const seed of seeds(40)) {
    const { record, scores } = randomRecord(seed);
    const game = replay(JSON.parse(JSON.stringify(record)));
    expect([game.isOver, game.scores]).toEqual([true, scores]);
  }
});

describe("playRandomGame", () => {
  test("averages 19.4 points a player, with a standard deviation of 7.9", () => {
    const scores = seeds(10_000).flatMap((seed) => playRandomGame({ seed }).scores);
    const mean = scores.reduce((a, b) => a + b) / scores.length;
    const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
    expect(Math.abs(mean - 19.4)).toBeLessThan(0.25);
    expect(Math.abs(Math.sqrt(variance) - 7.9)).toBeLessThan(0.25);
  });

  test("plays the same game with and without a record", () => {
    const { scores, record } = playRandomGame({ seed: 5, record: true });
    expect(playRandomGame({ seed: 5 })).toEqual({ scores });
    expect(replay(record).scores).toEqual(scores);
  });

  test("picks each legal placement equally often", () => {
    const from = replay(playRandomGame({ seed: 1, record: true }).record, { move: 68 });
    const counts = new Map(
      from.legalPlacements().map(({ x, y, rotation }) => [`${[x, y, rotation]}`, 0]),
    );
    for (const seed of seeds(counts.size * 60)) {
      const { x, y, rotation } = playRandomGame({ seed, from, record: true }).record.moves[68];
      counts.set(`${[x, y, rotation]}`, counts.get(`${[x, y, rotation]}`) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 60) ** 2 / 60, 0);
    expect(chiSquared).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  test("keeps the tile in hand, reshuffles the rest and leaves the game alone", () => {
    const from = new Game({ seed: 3 });
    const before = snapshot(from);
    const games = seeds(12).map(
      (seed) => playRandomGame({ seed, from, record: true }).record.moves,
    );
    expect(new Set(games.map((moves) => moves[0].tile))).toEqual(new Set([from.tileInHand.id]));
    expect(new Set(games.map((moves) => moves[1].tile)).size).toBeGreaterThan(3);
    expect(snapshot(from)).toBe(before);
  });

  test("scores a finished game only once", () => {
    const { scores, record } = randomRecord(7);
    expect(playRandomGame({ from: replay(record) }).scores).toEqual(scores);
  });
});
