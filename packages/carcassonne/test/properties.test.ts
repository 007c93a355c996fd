import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { Game, playRandomGame, replay, scoreSheet, spotPoints } from "../src";
import { randomRecord, snapshot, turned } from "./helpers";
import { choicesOn, featureAt, pointsFor, standsOn } from "./plain-rules";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const placementsOf = (record) => record.moves.filter((move) => move.tile);
const add = (a, b) => a.map((value, index) => value + b[index]);

// Each pair of expansions meets in some game, and two games have no farmers.
const MIXES = [0, 1, 2, 4, 7, 8, 11, 12, 14, 15];

describe.each(MIXES)("in a random game with mix %i of the sets", (mix) => {
  const seed = testSeed(0) * 16 + mix;
  const rules = { farmers: mix % 7 !== 4, riverStartTile: mix > 8 ? "removed" : "kept" };
  const { record, scores } = randomRecord(seed, rules);

  test("the scores and the returned figures agree with plain tracing", () => {
    const game = replay(record, { move: 0 });
    const map = game.toMap();
    let standing = [];
    let expected = game.scores;
    for (const move of placementsOf(record)) {
      const { x, y, rotation, spot, figure = "meeple", recall } = move;
      expect(map.add(x, y, turned(game.tileInHand.tile, rotation))).toBe(true);
      const { player } = game;
      if (spot) standing.push({ x, y, spot, figure, player });
      const isRecalled = (f) => recall && f.figure === "abbot" && f.player === player;
      game.play(move);
      const done = standing.filter((f) => isRecalled(f) || featureAt(map, f).complete);
      standing = standing.filter((each) => !done.includes(each));
      expected = add(expected, pointsFor(map, done, game.players));
      expect(game.figures).toEqual(standing);
      if (!game.isOver) expect(game.scores).toEqual(expected);
    }
    const goods = scoreSheet(game).map((row) => row.goods);
    expect(scores).toEqual(add(add(expected, goods), pointsFor(map, standing, game.players)));
    expect(game.scores).toEqual(scores);
  });

  test("the legal placements and choices agree with plain tracing", () => {
    for (let moves = 12 + mix; moves < record.moves.length; moves += 13) {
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
      const spots = spotPoints(tile, fitting[0]).map(({ spot }) => spot);
      const choices = game
        .legalMoves()
        .filter((move) => move.x === x && move.y === y && move.rotation === rotation)
        .map(({ spot, figure = "meeple", recall }) =>
          spot ? `${figure} ${spot}` : recall ? "recall" : "nothing",
        );
      expect(choices.sort()).toEqual(choicesOn(map, { x, y }, spots, game));
    }
  });

  test("the features agree with plain tracing, and hold every spot once", () => {
    const game = replay(record, { move: 25 + mix * 3 });
    const { features, figures, players } = game;
    const map = game.toMap();
    const keysOf = (spots) => spots.map(({ x, y, spot }) => `${x},${y},${spot}`).sort();
    for (const feature of features) {
      const plain = featureAt(map, feature.spots[0]);
      const there = figures.filter((figure) => standsOn(plain, figure));
      expect({
        ...feature,
        spots: keysOf(feature.spots),
        openEdges: feature.openEdges.length,
        cities: feature.cities?.map((city) => keysOf(features[city].spots)[0]).sort(),
      }).toMatchObject({
        spots: plain.spots,
        complete: plain.complete,
        openEdges: plain.open.length,
        figures: there,
        points: plain.units * plain.rate,
        pointsIfCompleted: plain.ifCompleted,
        payouts: pointsFor(map, there, players),
        cities: plain.cities,
      });
    }
    const spots = map
      .getAllCoords()
      .flatMap(([x, y]) => spotPoints(map.get(x, y), { x, y, rotation: 0 }));
    expect(features.flatMap((feature) => feature.spots)).toHaveLength(spots.length);
  });

  test("the tiles that fit each gap are those that a map would take", () => {
    const game = replay(record, { move: record.moves.length - 8 });
    const map = game.toMap();
    for (const [x, y] of map.findMapBorder()) {
      const fits = ({ tile, count }) =>
        count > 0 &&
        seeds(4).some((turns) => map.add(x, y, turned(tile, turns), { tryOnly: true }));
      const kinds = game.tilesLeft.filter(fits);
      const dead = kinds.length === 0 && !fits(game.tileInHand);
      expect(game.tilesFitting(x, y)).toMatchObject({ kinds, dead });
    }
  });

  test("finishing early gives the scores that were projected", () => {
    const game = replay(record, { move: 40 });
    const goods = (each) => scoreSheet(each).map((row) => row.goods);
    const expected = add(game.scores, pointsFor(game.toMap(), game.figures, game.players));
    const { projectedScores } = game;
    game.finish();
    expect([game.scores, projectedScores]).toEqual([add(expected, goods(game)), game.scores]);
  });

  test("undo restores everything, back to the start", () => {
    const game = replay(record, { move: 0 });
    const before = placementsOf(record).map((move, index) => {
      const seen = index % 8 === mix % 8 && snapshot(game);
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
    const names = ["meeple", "big", "pig", "builder", "abbot"].filter((name) => name in start);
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
  for (const seed of seeds(80)) {
    const { record, scores } = randomRecord(testSeed(seed));
    const game = replay(JSON.parse(JSON.stringify(record)));
    expect([game.isOver, game.scores]).toEqual([true, scores]);
  }
});

describe("playRandomGame", () => {
  test("averages 19.4 points a player, with a standard deviation of 7.9", () => {
    const scores = seeds(10_000).flatMap(
      (seed) => playRandomGame({ seed: testSeed(0) * 10_000 + seed }).scores,
    );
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
