import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { errorOf, gameAfter, LONG_CITY, turned, withSets } from "../../test/helpers";
import { plainPlanes, plainVector, plainWindow, spotAt } from "../../test/plain-observation";
import { Game, knownSets, observe, randomBot, replay } from "..";

const named = (names, values) => Object.fromEntries(names.map((name, at) => [name, values[at]]));
const vectorOf = ({ layout, vector }) => named(layout.vector, vector);

function rowsOf({ layout, moves }) {
  const columns = layout.moves.length;
  return Array.from({ length: moves.length / columns }, (_, row) =>
    named(layout.moves, moves.subarray(row * columns)),
  );
}

/** The planes in which two sets of them differ. */
function differences({ layout, size }, planes, expected) {
  const area = size * size;
  const part = (bytes, plane) => bytes.subarray(plane * area, (plane + 1) * area);
  expect(planes.length).toBe(expected.length);
  return layout.planes.filter((_, at) => Buffer.compare(part(planes, at), part(expected, at)));
}

function expectPlain(game, size) {
  const seen = observe(game, { size });
  const { layout } = seen;
  const { left, top, holds } = plainWindow(game, size);
  expect(seen).toMatchObject({ size, left, top });
  expect(differences(seen, seen.planes, plainPlanes(game, layout.planes, size))).toEqual([]);
  expect(vectorOf(seen)).toEqual(plainVector(game, size));

  const nearest = (line) => Math.min(Math.max(line, 0), size - 1);
  const rows = rowsOf(seen).map(({ choice, policy, isRepeat, ...row }) => {
    const [rotation, figure, place] = layout.policy[policy].split(".");
    const tile = turned(game.tileInHand.tile, row.rotation);
    const byPolicy = [Number(rotation), figure, place && spotAt(tile, place)];
    return { ...row, ...layout.choices[choice], byPolicy };
  });
  expect(rows).toEqual(
    game.legalMoves().map(({ tile, figure = "meeple", ...move }) => ({
      ...move,
      ...(move.spot && { figure }),
      row: nearest(top - move.y),
      column: nearest(move.x - left),
      isOutside: Number(!holds([move.x, move.y])),
      byPolicy: [move.rotation, move.recall ? "recall" : move.spot && figure, move.spot],
    })),
  );
}

/** Every ninth position of a game, and its end. It often holds its figures back, to have some later. */
function positionsOf(options, seed) {
  const game = new Game({ ...options, seed });
  const random = new Random(seed);
  const positions = [];
  for (let turn = random.below(9); !game.isOver; turn++) {
    if (turn % 9 === 0) positions.push(game.clone());
    const move = randomBot({ seed }).chooseMove(game);
    game.play(random.below(3) === 0 ? move : { x: move.x, y: move.y, rotation: move.rotation });
    if (turn === 40 && game.players > 2) game.resign(random.below(game.players));
  }
  return [...positions, game];
}

const OWN_TILES = [
  { id: "court", count: 6, description: "city N, city E, city S, city W, monastery" },
  { id: "twins", count: 6, description: "city NE pennant, city SW pennant" },
];

const SETUPS = {
  "the base game": {},
  "three players with no farmers": { players: 3, rules: { farmers: false, twoTileCity: 2 } },
  "the river and the abbot": withSets("river", "abbot"),
  "six players with every set": { players: 6, sets: knownSets },
  "the boxes of 2021 and 2025": {
    ...withSets("river-2021", "inns-cathedrals"),
    rules: { innsAtEnd: "plain" },
  },
  "four players with tiles of their own": { players: 4, tiles: OWN_TILES },
};

describe.each(Object.entries(SETUPS))("in %s", (name, options) => {
  const positions = positionsOf(options, testSeed(name.length));

  test("an observation agrees with the game's features, figures and moves, in any window", () => {
    for (const [at, game] of positions.entries()) expectPlain(game, [21, 6, 31, 1][at % 4]);
  });

  test("the layout depends only on the options, and names nothing twice", () => {
    const { layout } = observe(new Game(options));
    for (const game of positions) expect(observe(game).layout).toEqual(layout);
    for (const names of [layout.planes, layout.vector, layout.policy]) {
      expect(new Set(names).size).toBe(names.length);
    }
  });

  test("games that differ only in the order of the undrawn tiles give the same bytes", () => {
    const bytesOf = (game) => {
      const { planes, vector, moves, left, top } = observe(game);
      const arrays = [planes, vector, moves].map(({ buffer }) => Buffer.from(buffer));
      return `${left} ${top} ${Buffer.concat(arrays).toString("latin1")}`;
    };
    const decks = new Set();
    for (const game of positions) {
      for (const other of [game.view({ seed: 1 }), game.view({ seed: 2 })]) {
        expect(bytesOf(other) === bytesOf(game)).toBe(true);
        if (game !== positions[1]) continue;
        while (!other.isOver) other.play(other.legalPlacements()[0]);
        decks.add(JSON.stringify(other.moves));
      }
    }
    expect(decks.size).toBe(2);
  });

  test("turning the planes as the manual says gives the board as seen from its next side", () => {
    for (const [game, size] of [
      [positions[4], 21],
      [positions[5], 8],
    ]) {
      const seen = observe(game, { size });
      const { layout } = seen;
      let planes = seen.planes;
      for (const turns of [1, 2, 3]) {
        const before = planes;
        planes = before.map((_, at) => {
          const [plane, row, column] = [
            Math.floor(at / size ** 2),
            Math.floor(at / size) % size,
            at % size,
          ];
          return before[(layout.turnedPlanes[plane] * size + size - 1 - column) * size + row];
        });
        expect(differences(seen, planes, plainPlanes(game, layout.planes, size, turns))).toEqual(
          [],
        );
      }
    }
  });

  test("a move's policy plane on a turned board is that of the same move, a rotation on", () => {
    const { policy: names, turnedPolicy } = observe(positions[0]).layout;
    for (const game of positions) {
      for (const { rotation, policy } of rowsOf(observe(game))) {
        const tile = turned(game.tileInHand.tile, rotation);
        const [, figure, place] = names[policy].split(".");
        const after = names[turnedPolicy.indexOf(policy)].split(".");
        expect([Number(after[0]), after[1], after[2] && spotAt(tile, after[2], 1)]).toEqual([
          (rotation + 1) % 4,
          figure,
          place && spotAt(tile, place),
        ]);
      }
    }
  });
});

test("a city shows its holder, open edge and points on each of its tiles, to either player", () => {
  const game = gameAfter(LONG_CITY).view({ tile: "U" });
  const cityAt = (y) => {
    const { layout, planes, size, left, top } = observe(game);
    const names = ["held.0", "held.1", "openEdges", "points", "pointsIfCompleted"];
    return names.map(
      (name) => planes[(layout.planes.indexOf(`N.${name}`) * size + top - y) * size - left],
    );
  };
  for (const y of [0, 1, 2, 3]) expect(cityAt(y)).toEqual([1, 0, 1, 6, 14]);
  game.play({ x: 1, y: 0, rotation: 0 });
  expect(cityAt(0)).toEqual([0, 1, 1, 6, 14]);
});

test("a rotation that plays as a lower one does is marked as a repeat", () => {
  const repeats = (tile) => {
    const rows = rowsOf(observe(new Game().view({ tile })));
    return [...new Set(rows.filter((row) => row.isRepeat).map((row) => row.rotation))].sort();
  };
  expect(["V", "U", "B"].map(repeats)).toEqual([[], [2], [1, 2, 3]]);
});

test("a board of 301 tiles in a row keeps all its moves, and says what does not fit the planes", () => {
  const tiles = [{ id: "lane", count: 300, description: "road EW" }];
  const moves = Array.from({ length: 300 }, (_, at) => `lane ${-1 - at} 0 0`);
  const game = gameAfter(moves, { tiles }).view({ tile: "U" });
  const seen = observe(game);
  const vector = vectorOf(seen);
  // The road has 301 points, and the field on either side of it over 300 open edges.
  expect([vector.tilesOutside, vector.featuresCapped]).toEqual([280, 3]);
  expect(seen.planes[(seen.layout.planes.indexOf("E.points") * 21 + 10) * 21]).toBe(255);
  expect(rowsOf(seen)[0]).toMatchObject({ x: -301, y: 0, row: 10, column: 0, isOutside: 1 });
  expectPlain(game, 21);
});

test("a game at a table has moves only once its tile is named, and none once it is finished", () => {
  const game = new Game({ draws: "manual" });
  const steps = [
    () => game.draw("E"),
    () => game.play({ x: 0, y: 1, rotation: 2 }),
    () => game.draw("C"),
    () => game.draw("U"),
    () => game.finish(),
    () => game.undo(),
  ];
  const haveMoves = steps.map((step) => {
    step();
    expectPlain(game, 5);
    return observe(game).moves.length > 0;
  });
  expect(haveMoves).toEqual([true, false, false, true, false, true]);
});

test("a game that was conceded shows who resigned", () => {
  const game = gameAfter(LONG_CITY);
  game.resign(1);
  expect(vectorOf(observe(game))).toMatchObject({ isOver: 1, "resigned.0": 0, "resigned.1": 1 });
  expectPlain(game, 21);
});

test("arrays that are given are written whole, and an earlier observation stays as it was", () => {
  const game = gameAfter(LONG_CITY);
  const expected = observe(game, { size: 5 });
  const kept = structuredClone(expected);
  const [planes, vector] = [expected.planes.map(() => 9), expected.vector.map(() => 9)];
  expect(observe(game, { size: 5, planes, vector })).toEqual(expected);
  expect([planes, vector]).toEqual([expected.planes, expected.vector]);
  observe(replay(game.toRecord(), { move: 1 }), { size: 5 });
  expect(expected).toEqual(kept);
});

test("the moves use the room that is given, and are whole even if it is too short", () => {
  const game = gameAfter(LONG_CITY);
  const { moves } = observe(game);
  for (const spare of [-1, 0, 1]) {
    const room = new Int16Array(moves.length + spare).fill(9);
    const written = observe(game, { moves: room }).moves;
    expect([written, written.buffer === room.buffer]).toEqual([moves, spare >= 0]);
  }
});

test.each([
  [{ size: 256 }, "size is 256; expected a whole number from 1 to 255"],
  [{ size: 1, planes: new Uint8Array(3) }, "planes has a length of 3; expected 68"],
  [{ vector: [] }, "vector is a list of 0; expected an instance of Float32Array"],
])("bad options are refused (%#)", (options, message) => {
  expect(errorOf(() => observe(new Game(), options)).message).toBe(message);
});
