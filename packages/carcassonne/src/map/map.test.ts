import { describe, expect, test } from "vitest";
import { errorOf, mapWith, turned } from "../../test/helpers";
import {
  CarcassonneMap,
  checkMap,
  E,
  N,
  S,
  tile01,
  tile03,
  tile06,
  tile08,
  tile10,
  tile15,
  tile16,
  W,
} from "..";

describe("adding", () => {
  test("needs an empty cell that touches a tile and matches it", () => {
    const map = new CarcassonneMap();
    expect([map.add(0, 0, tile01), map.add(2, 0, tile01), map.add(0, 1, tile01)]).toEqual([
      false,
      false,
      false,
    ]);
    expect(map.add(1, 0, tile01, { tryOnly: true })).toBe(true);
    expect(map.getAllCoords()).toEqual([[0, 0]]);
    expect(map.add(1, -0, tile03)).toBe(true);
    expect(map.get(1, 0)).toBe(tile03);
    expect(map.findMapBorder().sort()).toEqual([
      [-1, 0],
      [0, -1],
      [0, 1],
      [1, -1],
      [1, 1],
      [2, 0],
    ]);
  });

  test("without confirming checks nothing, and replaces", () => {
    const far = Number.MAX_SAFE_INTEGER;
    const map = mapWith([0, 0, tile16], [far, -far, tile03]);
    expect([map.get(0, 0), map.get(far, -far)]).toEqual([tile16, tile03]);
    expect(map.traceRoad(far, -far, E)).toEqual([[far, -far, -1, E]]);
  });

  test.each([
    [[0.5, 0, tile01], "x"],
    [[1, "0", tile01], "y"],
    [[1, 0, "tile01"], "tile"],
    [[1, 0, tile01, { confirm: false, tryOnly: true }], "tryOnly"],
    [[1, 0, tile01, { tryonly: true }], "tryonly"],
    [[1, 0, tile01, { confirm: 0 }], "confirm"],
  ])("refuses bad arguments (%#)", (args, field) => {
    expect(errorOf(() => new CarcassonneMap().add(...args)).field).toBe(field);
  });
});

describe("tracing", () => {
  test("a road runs towards the side that is asked for, and stops before a gap", () => {
    const map = mapWith([1, 0, tile03], [-1, 0, tile15, 3]);
    expect(map.traceRoadOneDirection(0, 0, E)).toEqual([[1, 0, W, -1]]);
    expect(map.traceRoad(0, 0, E)).toEqual([
      [-1, 0, S, E],
      [0, 0, W, E],
      [1, 0, W, -1],
    ]);
    expect(map.isRoadClosed(0, 0, E)).toBe(false);
    map.add(-1, -1, tile03);
    expect(map.isRoadClosed(0, 0, W)).toBe(true);
  });

  test("a loop ends on its first tile, and a road back to its crossroads lists it twice", () => {
    const bends = [
      [6, 5, tile15],
      [6, 4, tile15, 1],
      [5, 4, tile15, 2],
    ];
    const loop = mapWith([5, 5, tile15, 3], ...bends);
    expect(loop.traceRoad(5, 5, E)).toEqual([
      [6, 5, W, S],
      [6, 4, N, W],
      [5, 4, E, N],
      [5, 5, S, E],
    ]);
    expect(loop.isRoadClosed(5, 5, E)).toBe(true);
    const road = mapWith([5, 5, tile10], ...bends).traceRoad(5, 5, E);
    expect([road[0], road[4]]).toEqual([
      [5, 5, -1, E],
      [5, 5, S, -1],
    ]);
  });

  test("a city is complete once no edge faces a gap or a mismatch", () => {
    expect(mapWith([0, 1, tile16]).traceCity(0, 0, N)).toEqual({
      complete: false,
      edges: [[0, 0, N]],
    });
    expect(mapWith([0, 1, tile16, 2]).traceCity(0, 0, N)).toEqual({
      complete: true,
      edges: [
        [0, 0, N],
        [0, 1, S],
      ],
    });
  });

  test("refuses an empty cell and the wrong kind of edge", () => {
    const map = new CarcassonneMap();
    expect(errorOf(() => map.traceRoad(1, 0, E)).code).toBe("empty-cell");
    expect(errorOf(() => map.isRoadClosed(0, 0, N)).code).toBe("wrong-edge");
    expect(errorOf(() => map.traceCity(0, 0, E)).code).toBe("wrong-edge");
  });

  test("follows a road and a city of 100,000 tiles", () => {
    const map = new CarcassonneMap();
    const [road, city] = [turned(tile06, 1), turned(tile08, 1)];
    for (let step = 1; step < 100_000; step++) {
      map.add(step, 0, road, { confirm: false });
      map.add(0, step, city, { confirm: false });
    }
    expect(map.traceRoad(50_000, 0, E)).toHaveLength(100_000);
    expect(map.traceCity(0, 0, N).edges).toHaveLength(199_999);
  });
});

test("checkMap stops at the first misfit, and counts a tile once in a feature", () => {
  const rows = [
    ["W", 0, -1, 0],
    ["V", 1, -1, 0],
    ["V", 1, -2, 1],
    ["tile15", 0, -2, 2],
    ["C", 1, 0, 0],
    ["E", 0, 1, 2],
  ];
  const { misfit, roads, cities } = checkMap(
    rows.map(([tile, x, y, rotation]) => ({ tile, x, y, rotation })),
  );
  expect(misfit).toMatchObject({ tile: "C", code: "edge-mismatch", side: S });
  expect(roads.map(({ size, closed }) => [size, closed])).toEqual([
    [1, false],
    [4, true],
    [1, false],
  ]);
  expect(cities).toEqual([{ x: 0, y: 0, side: N, size: 1, closed: false, cells: [[0, 0]] }]);
});
