import { describe, expect, test } from "vitest";
import { everyDescription } from "../../test/every-description";
import {
  DEAD_GAP,
  errorOf,
  gameAfter,
  mapWith,
  moveOf,
  randomRecord,
  turned,
  withSets,
} from "../../test/helpers";
import {
  CarcassonneMap,
  CarcassonneTile,
  cellAt,
  cellBox,
  Game,
  knownSets,
  renderFigure,
  renderGame,
  renderTile,
  replay,
  spotPoints,
  tile01,
  tileSet,
} from "..";
import { cityShapes } from "./city-shapes";
import { playerColors } from "./colors";
import { distance, distanceTo, insideOf, samplesOf } from "./curves";
import { surveyTile } from "./free-room";
import { planOf } from "./tile-plan";
import { waysOf } from "./ways";

const count = (svg, text) => svg.split(text).length - 1;

describe.each([...knownSets, "river-2021"])("every tile of %s, in every rotation,", (set) => {
  const tiles = tileSet(set).flatMap(({ id, tile }) =>
    [0, 1, 2, 3].map((turns) => ({ name: `${id} ${turns}`, tile: turned(tile, turns) })),
  );

  test("is drawn with its own fields, and has each spot on its feature and clear of the others", () => {
    for (const { name, tile } of tiles) {
      const { cities, ways, spots } = planOf(tile);
      // The survey floods each field in turn, so one that leaked into another would leave it empty.
      const grid = surveyTile(tile, cities, ways);
      for (const { type, index, at, spot } of spots) {
        const place = `${name} ${spot}`;
        if (type === "road") expect(distanceTo(samplesOf(ways.roads[index]), at), place).toBe(0);
        else if (type !== "monastery" && type !== "garden")
          expect(grid.find((gridPoint) => distance(gridPoint.at, at) === 0)[type], place).toBe(
            index,
          );
        const others = spots.filter((other) => other.spot !== spot).map((other) => other.at);
        expect(distanceTo(others, at), place).toBeGreaterThan(18);
      }
    }
  });

  test("has its roads and river meet the middle of their sides", () => {
    for (const { name, tile } of tiles) {
      const { roads, river } = planOf(tile).ways;
      const courses = [
        ...tile.roads.map(({ sides }, index) => [sides, roads[index]]),
        [tile.river, river],
      ];
      for (const [sides, curve] of courses) {
        for (const side of sides)
          expect([curve[0], curve.at(-1)], name).toContainEqual(insideOf(side, 0));
      }
    }
  });
});

test("every tile with a river that can be described is drawn with its fields apart", () => {
  const joined = everyDescription().filter((description) => {
    if (!/river (W|EW|SW)\b/.test(description) || /city \w\w.*monastery/.test(description))
      return false;
    const tile = new CarcassonneTile(description);
    const { cities, ways } = planOf(tile);
    const grid = surveyTile(tile, cities, ways);
    return tile.fields.some((_, index) => !grid.some(({ field }) => field === index));
  });
  expect(joined).toEqual([]);
});

test("a spring or a lake is never drawn under a monastery", () => {
  const crowded = everyDescription().filter((description) => {
    if (!/river [NW]( spring)?, monastery/.test(description) || /city \w\w/.test(description))
      return false;
    const tile = new CarcassonneTile(description);
    const { hub, pool } = waysOf(tile, cityShapes(tile));
    // The building reaches 18 from its middle.
    return distance(hub, pool.at) < 18 + pool.radius;
  });
  expect(crowded).toEqual([]);
});

test("a name of 16 letters is whole on its player's card", () => {
  const svg = renderGame(new Game({ names: ["Ann", "Christabel Cedar"], seed: 0 }));
  expect(svg).toContain(">Christabel Cedar</text>");
});

test("a tile's picture has its size and says what it shows", () => {
  const svg = renderTile("inns-12", { width: 64, rotation: 1 });
  expect(svg).toContain('width="64" height="64" viewBox="0 0 100 100"');
  expect(svg).toContain(
    "a city to the north and east with a pennant; a road to the south and west with an inn",
  );
  expect(renderTile(tile01.rotate())).toBe(renderTile("D", { rotation: 1 }));
});

test("a game's picture is self-contained, and the same each time", () => {
  const { record } = randomRecord(0);
  const svg = renderGame(replay(record));
  const ids = Array.from(svg.matchAll(/ id="(\w+)"/g), ([, id]) => id);
  const used = new Set(Array.from(svg.matchAll(/href="#(\w+)"/g), ([, id]) => id));
  expect(ids.sort()).toEqual([...used].sort());
  expect(svg).not.toMatch(/NaN|undefined|\.\d{4}/);
  expect(renderGame(replay(record))).toBe(svg);
});

test("a figure is drawn on its spot, and only a farmer lies down", () => {
  const svg = renderGame(gameAfter(["U 1 0 0 F3", "G 0 1 1 C0"]), { scores: false });
  const farmer = spotPoints(tileSet("base")[20].tile, { x: 1, y: 0, rotation: 0 }).find(
    ({ spot }) => spot === "F3",
  );
  const [lying, standing] = svg
    .slice(svg.indexOf(`translate(${farmer.x} ${farmer.y})`))
    .split("</g>");
  expect([lying.includes("rotate"), standing.includes("rotate")]).toEqual([true, false]);
  expect([cellAt(farmer), farmer.y > 50]).toEqual([[1, 0], true]);
});

test("highlights mark the legal cells, the last move, a feature and a preview", () => {
  const game = gameAfter(["E 0 1 2 C2"]).view({ tile: "X" });
  const added = (options, text) =>
    count(renderGame(game, options), text) - count(renderGame(game), text);
  expect(added({ legalCells: true }, "<rect")).toBe(2);
  expect(added({ lastMove: true }, "M0 -100L100 -100")).toBe(2);
  expect(added({ feature: game.events[0] }, "M100 100L0 100")).toBe(2);
  expect(renderGame(game, { preview: { x: 1, y: 0, rotation: 0 } })).toContain('x="100" y="0"');
  expect(errorOf(() => renderGame(game, { preview: { x: 5, y: 0, rotation: 0 } })).code).toBe(
    "not-adjacent",
  );
});

test("coordinates name each column and row at both ends, where its cell is", () => {
  const svg = renderGame(mapWith([-2, 1, tile01]), { coordinates: true });
  const labels = Array.from(svg.matchAll(/<text x="(\S+)" y="(\S+)"[^>]*>([^<]*)/g));
  const named = labels.map(([, x, y, text]) => `${text} at ${cellAt({ x: +x, y: +y })}`);
  expect(named).toEqual([
    ...["−2 at -2,2", "−2 at -2,-1", "−1 at -1,2", "−1 at -1,-1", "0 at 0,2", "0 at 0,-1"],
    ...["1 at -3,1", "1 at 1,1", "0 at -3,0", "0 at 1,0"],
  ]);
});

test("a map with a far tile gets a bounded number of coordinates", () => {
  const svg = renderGame(mapWith([1e12, 0, tile01]), { coordinates: true });
  expect(count(svg, "<text")).toBeLessThan(500);
});

test("gaps show how many tiles fit, and a dead one is crossed out and described", () => {
  const game = gameAfter(DEAD_GAP);
  const counts = renderGame(game, { fitCounts: true, scores: false });
  const both = renderGame(game, { fitCounts: true, deadCells: true, scores: false });
  expect(count(counts, "<text")).toBe(game.toMap().findMapBorder().length);
  expect(counts).toMatch(/<text x="150" y="-39.5"[^>]*>0</);
  expect(both).not.toMatch(/<text x="150" y="-39.5"/);
  expect(both).toContain("No tile is left that fits (1, 1).");
});

test("a field takes its owner's colour and number, and a shared one both owners'", () => {
  const marksOf = (moves) => {
    const svg = renderGame(gameAfter(moves), { fieldOwners: true, scores: false });
    return [
      [0, 1].map((player) => svg.includes(`stroke="${playerColors(player)[0]}"`)),
      count(svg, ">1+2<"),
    ];
  };
  expect(marksOf(["U 1 0 0"])).toEqual([[false, false], 0]);
  expect(marksOf(["U 1 0 0", "U -1 0 0 F0"])).toEqual([[false, true], 0]);
  expect(marksOf(["U 1 0 0 F0", "U -1 0 0 F3", "A 2 0 1"])).toEqual([[true, true], 3]);
});

test("a preview of a recall shows the board without the abbot", () => {
  const game = gameAfter(["B 0 -1 0 M abbot", "U 1 0 0"], withSets("abbot")).view({ tile: "U" });
  const figures = (preview) => count(renderGame(game, { preview, scores: false }), "<text");
  expect([figures(moveOf("U 2 0 0")), figures(moveOf("U 2 0 0 recall"))]).toEqual([1, 0]);
});

test("the spring is not drawn as the lake", () => {
  expect(planOf(tileSet("river")[0].tile).props.map(({ sprite }) => sprite)).not.toContain("boat");
  expect(renderTile("river-01")).toContain("a river to the east with a spring");
  expect(renderTile("river-01", { rotation: 2 })).not.toBe(renderTile("river-10"));
});

test("a map is drawn with north up, and points map back to cells", () => {
  expect(renderGame(mapWith([-2, 1, tile01]), { width: 174 })).toContain(
    'width="174" height="124" viewBox="-224 -124 348 248"',
  );
  expect(cellBox(-2, 1)).toEqual({ x: -200, y: -100, width: 100, height: 100 });
  expect([cellAt({ x: -101, y: -1 }), cellAt({ x: 0, y: 99 })]).toEqual([
    [-2, 1],
    [0, 0],
  ]);
});

test("names stay text", () => {
  const svg = renderGame(new Game({ seed: 0, names: ["<script>&\x1b", "Åsa 山田"] }));
  expect(svg).not.toContain("<script");
  expect(svg).not.toContain("\x1b");
  expect(svg).toContain(">&lt;script&gt;&amp;</text>");
  expect(svg).toContain(">Åsa 山田</text>");
});

test.each([
  [() => renderTile("Z"), "tile"],
  [() => renderTile({}), "tile"],
  [() => renderTile("D", { width: 0 }), "width"],
  [() => renderGame({}), "board"],
  [() => renderGame(new Game(), { background: "url(x)" }), "background"],
  [() => renderGame(new Game(), { feature: { cells: [[0]] } }), "feature.cells[0][1]"],
  [() => renderGame(new CarcassonneMap(), { lastMove: true }), "options"],
  [() => renderGame(new CarcassonneMap(), { fieldOwners: true }), "options"],
  [() => renderFigure(6), "player"],
])("bad arguments are refused (%#)", (draw, field) => {
  expect(errorOf(draw).field).toBe(field);
});
