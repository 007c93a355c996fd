import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as library from "@games/carcassonne";
import {
  type AddOptions,
  type Bot,
  type BotOptions,
  type Box,
  type BuiltInBot,
  CarcassonneMap,
  CarcassonneTile,
  type CityEdge,
  type CityPart,
  type Coords,
  cellAt,
  cellBox,
  checkMap,
  type Discard,
  E,
  type Edge,
  type FeatureType,
  type FieldPart,
  type FigureName,
  formatRecord,
  Game,
  type GameOptions,
  type GameRecord,
  type Goods,
  greedyBot,
  type Highlights,
  InputError,
  type KindDescription,
  type MapCheck,
  type MapFeature,
  type MapPlacement,
  type Misfit,
  type Move,
  mctsBot,
  N,
  type PlacedFigure,
  type Placement,
  type PlayOptions,
  parsePlacements,
  parseRecord,
  playGame,
  playRandomGame,
  type RandomGameOptions,
  type RenderFigureOptions,
  type RenderGameOptions,
  type RenderTileOptions,
  type RoadPart,
  type RoadStep,
  type Rules,
  randomBot,
  renderFigure,
  renderGame,
  renderTile,
  replay,
  S,
  type ScoreSheetRow,
  type ScoringEvent,
  type SearchOptions,
  type SetName,
  type SpotPoint,
  type Standing,
  type Suggestion,
  type SuggestOptions,
  type Supply,
  scoreSheet,
  setNames,
  spotPoints,
  standings,
  suggestMoves,
  type TextInput,
  type TileKind,
  type TileLayout,
  type TileMove,
  tile01,
  tile03,
  tile16,
  tileSet,
  W,
  type Warning,
} from "@games/carcassonne";
import { games } from "./games.js";

// Tiles.
const numbered = [
  library.tile01,
  library.tile02,
  library.tile03,
  library.tile04,
  library.tile05,
  library.tile06,
  library.tile07,
  library.tile08,
  library.tile09,
  library.tile10,
  library.tile11,
  library.tile12,
  library.tile13,
  library.tile14,
  library.tile15,
  library.tile16,
];
const letters: Record<Edge, string> = {
  grass: "F",
  "grass+road": "R",
  "grass+river": "V",
  city: "C",
};
assert.equal(
  numbered
    .map((tile) => [N, E, S, W].map((side) => letters[tile.getEdge(side)]).join(""))
    .join(" "),
  "CRFR CCFC RRRR CRRF CCCC RFRF FCFC FCFC CCFF FRRR CRRC CFRR CRRR CCFF FFRR CFFF",
);
const tile = new CarcassonneTile("city NW pennant wine, road ES inn");
const goods: Goods = "wine";
const city: CityPart = { sides: [N, W], pennant: true, goods };
const road: RoadPart = { sides: [E, S], inn: true };
const fields: FieldPart[] = [
  { halves: [2, 5], cities: [0] },
  { halves: [3, 4], cities: [] },
];
const layout: TileLayout = { cities: [city], roads: [road], fields, monastery: false, river: [] };
assert.deepEqual({ ...tile }, layout);
assert.ok(
  tile.edgeHasCity(N) && tile.edgeHasRoad(E) && tile.cityConnects(N, W) && !tile.hasCrossroads(),
);
assert.equal(tile.roadGetConnection(E), S);
assert.equal(tile.rotate().toString(), "city NE pennant wine, road SW inn");
const kinds: readonly TileKind[] = setNames.flatMap((set) => tileSet(set));
assert.equal(
  kinds.reduce((sum, { count }) => sum + count, 0),
  126,
);

// Maps.
const map = new CarcassonneMap();
const trial: AddOptions = { tryOnly: true };
assert.deepEqual([map.add(0, 1, tile16, trial), map.add(1, 0, tile03)], [false, true]);
assert.ok(map.add(5, 5, tile16, { confirm: false }));
assert.equal(map.get(0, 0), tile01);
const cells: Coords[] = map.getAllCoords().sort();
assert.deepEqual(
  [cells, map.findMapBorder().length],
  [
    [
      [0, 0],
      [1, 0],
      [5, 5],
    ],
    10,
  ],
);
const steps: RoadStep[] = map.traceRoad(0, 0, E);
assert.deepEqual(steps, [[0, 0, W, E], ...map.traceRoadOneDirection(0, 0, E)]);
assert.equal(map.isRoadClosed(0, 0, E), false);
const edges: CityEdge[] = [[0, 0, N]];
assert.deepEqual(map.traceCity(0, 0, N), { complete: false, edges });

const table = "tile,x,y,rotation\ntile16,0,1,2\nW,1,0,0\n";
const input: TextInput = new TextEncoder().encode(`${table}C,2,0,0,extra\n`);
const read: { placements: MapPlacement[]; warnings: Warning[] } = parsePlacements(input);
assert.deepEqual(
  read.warnings.map(({ code, line }) => [code, line]),
  [["extra-cells", 4]],
);
const checked: MapCheck = checkMap(read.placements);
const misfit: Misfit | undefined = checked.misfit;
const closed: MapFeature | undefined = checked.cities[0];
assert.deepEqual([misfit?.code, misfit?.side, checked.misfit?.line], ["edge-mismatch", W, 4]);
assert.deepEqual([closed?.size, closed?.closed, checked.roads.length], [2, true, 3]);

// A game. A seed deals the same tiles in every release, with `setNames` too.
const deckOf = (game: Game) => game.toRecord().deck?.join(" ");
assert.match(deckOf(new Game({ seed: 42 })) ?? "", /^V S K E L K E U K N U U P N M C H B V P/);
assert.match(
  deckOf(new Game({ seed: -7, sets: setNames })) ?? "",
  / river-02 river-07 river-06 river-04 river-10 traders-05 M traders-22 inns-16 W K /,
);

const sets: SetName[] = ["base", "inns-cathedrals", "traders-builders"];
const rules: Rules = { twoTileCity: 2 };
const own: KindDescription = { id: "priory", count: 2, description: "city N, monastery, road S" };
const options: GameOptions = {
  players: 2,
  sets,
  rules,
  seed: 1,
  names: ["Ann", "Bo"],
  tiles: [own],
};
const game = new Game(options).view({ seed: 3, tile: "E" });
assert.deepEqual(
  [game.players, game.names, game.sets, game.rules.twoTileCity],
  [2, ["Ann", "Bo"], sets, 2],
);
assert.deepEqual([game.player, game.isOver, game.tileInHand?.id], [0, false, "E"]);
assert.equal(game.tilesLeft.find(({ id }) => id === "priory")?.count, 2);
const placement: Placement = { x: 0, y: 1, rotation: 2 };
const figure: FigureName = "big";
assert.deepEqual([game.legalPlacements().length, game.legalMoves().length], [4, 20]);
assert.deepEqual(game.legalSpots(placement, { figure }), ["C2", "F0"]);

const farmer: Move = { ...placement, spot: "F0", figure };
const farmed = game.clone();
farmed.play(farmer);
const standing: PlacedFigure[] = [{ x: 0, y: 1, spot: "F0", figure, player: 0 }];
const supply: Supply = { meeple: 7, big: 0, pig: 1, builder: 1, wine: 0, grain: 0, cloth: 0 };
assert.deepEqual(
  [farmed.figures, farmed.supplies[0], farmed.projectedScores],
  [standing, supply, [3, 0]],
);
const undone: TileMove | undefined = farmed.undo();
assert.deepEqual([undone, farmed.undo()], [{ tile: "E", ...farmer }, undefined]);

const [event]: ScoringEvent[] = game.play({ tile: "E", ...placement, spot: "C2" });
const type: FeatureType = "city";
assert.ok(event);
assert.deepEqual(
  [event.move, event.player, event.points, event.type, event.final],
  [1, 0, 2, type, false],
);
assert.deepEqual([event.cells.length, typeof event.reason, game.events], [2, "string", [event]]);
assert.deepEqual([game.scores, game.toMap().getAllCoords().length], [[2, 0], 2]);
const row: ScoreSheetRow = {
  name: "Ann",
  roads: 0,
  cities: 2,
  monasteries: 0,
  fields: 0,
  goods: 0,
  total: 2,
};
assert.deepEqual(scoreSheet(game)[0], row);

// Records.
const discard: Discard = { discard: "C" };
const record: GameRecord = {
  format: "carcassonne-record",
  version: 1,
  players: 2,
  sets: ["base"],
  moves: [
    { tile: "E", ...placement, spot: "C2" },
    discard,
    { tile: "U", x: 1, y: 0, rotation: 0, spot: "R1" },
  ],
  seed: 5,
};
assert.deepEqual([formatRecord(record)].map(parseRecord), [record]);
assert.deepEqual(replay(record).moves, record.moves);
assert.equal(replay(record, { move: 2 }).tileInHand?.id, "U");
assert.deepEqual(replay(game.toRecord()).toRecord(), game.toRecord());
assert.throws(
  () => replay({ ...record, moves: [discard] }),
  (error) =>
    error instanceof InputError &&
    error.code === "illegal-discard" &&
    error.move === 1 &&
    error.field === "discard" &&
    error.message.endsWith(error.reason),
);
assert.equal(new InputError("mine", "bad", { line: 2 }).line, 2);

// Bots.
const seeded: BotOptions = { seed: 1 };
const budget: SearchOptions = { playouts: 5, timeMs: 1000, seed: 1 };
const builtIn: BuiltInBot[] = [randomBot(seeded), greedyBot(seeded), mctsBot(budget)];
assert.deepEqual(
  builtIn.map(({ name }) => name),
  ["random", "greedy", "mcts"],
);
const mine: Bot = { name: "mine", chooseMove: async (view) => view.legalMoves()[0] as Move };
let movesSeen = 0;
const watching: PlayOptions = {
  onMove: ({ moves }) => {
    movesSeen = moves.length;
  },
};
const played = await playGame(new Game({ players: 4 }), [mine, ...builtIn], watching);
assert.deepEqual([played.isOver, movesSeen], [true, 71]);

let share = 0;
const asking: SuggestOptions = {
  playouts: 300,
  onProgress: (done, total) => {
    share = done / total;
  },
};
const [best]: Suggestion[] = suggestMoves(game, asking);
assert.ok(
  best && best.playouts > 0 && best.winRate <= 1 && Number.isFinite(best.lead) && share === 1,
);
game.clone().play(best.move);

const randomly: RandomGameOptions = { seed: 2, from: game, record: false };
assert.equal(playRandomGame(randomly).scores.length, 2);
const whole: { scores: number[]; record: GameRecord } = playRandomGame({ record: true });
assert.deepEqual(replay(whole.record).scores, whole.scores);
const [first]: Standing[] = standings([
  [30, 20],
  [10, 10],
]);
assert.ok(first?.leadInterval && first.leadInterval[0] < 5 && first.winRateInterval[1] > 0.75);
assert.deepEqual(
  [first.wins, first.ties, first.losses, first.winRate, first.meanScore, first.meanLead],
  [1, 1, 0, 0.75, 20, 5],
);

// Pictures.
const marks: Highlights = { legalCells: true, lastMove: true, feature: event, preview: best.move };
const board: RenderGameOptions = { ...marks, width: 300, scores: false, background: "none" };
const face: RenderTileOptions = { width: 300, rotation: 1, spots: true };
const piece: RenderFigureOptions = { width: 300, figure: "pig" };
for (const svg of [
  renderGame(game, board),
  renderGame(map, { width: 300 }),
  renderTile("D", face),
  renderTile(tile, face),
  renderFigure(1, piece),
]) {
  assert.match(svg, /^<svg [^>]*width="300"/);
}
const box: Box = { x: 200, y: -100, width: 100, height: 100 };
assert.deepEqual(cellBox(2, 1), box);
const points: SpotPoint[] = spotPoints(tile16, { x: 2, y: 1, rotation: 2 });
assert.deepEqual(
  points.map((point) => [point.spot, point.type, cellAt(point)]),
  [
    ["C2", "city", [2, 1]],
    ["F0", "field", [2, 1]],
  ],
);

// The command.
const run = (line: string, input = "") => games(["carcassonne", ...line.split(" ")], { input });
const json = (line: string, input = "") => JSON.parse(run(`${line} --json`, input));
const hasKeys = (value: object, keys: string) => {
  for (const key of keys.split(" ")) assert.ok(key in value, key);
};

const play =
  "play --bots mcts,mcts:2,greedy --sets all --two-tile-city 2 --playouts 2 --time-ms 500 --seed -7";
const result = json(`${play} --events --save game.json -o end.svg --width 400`);
hasKeys(result, "scores projectedScores isOver moves sheet events seed");
const saved = replay(parseRecord(readFileSync("game.json")), { move: 0 });
assert.deepEqual(
  [saved.rules.twoTileCity, deckOf(saved)],
  [2, deckOf(new Game({ seed: -7, sets: setNames }))],
);
assert.match(readFileSync("end.svg", "utf8"), /^<svg [^>]*width="400"/);
assert.equal(
  parseRecord(run("play --bots random,random --sets river inns-cathedrals --save -")).sets.length,
  3,
);

assert.deepEqual(json("replay game.json").scores, result.scores);
const early = json("replay --move 1 --events --out early.png --width 200", formatRecord(record));
assert.deepEqual(
  [early.scores, early.isOver, early.moves, early.sheet[0].cities],
  [[4, 0], false, 2, 4],
);
assert.match(
  run("replay - --events -o early.pdf", formatRecord(record)),
  /completed city of 2 tiles/,
);

const hint = json(
  "hint game.json --move 20 --tile V --top 2 --playouts 50 --time-ms 9000 --seed 1 -o hint.svg --width 200",
);
assert.deepEqual([hint.tile, hint.playouts, hint.seed, hint.suggestions.length], ["V", 50, 1, 2]);
hasKeys(hint, "player");
hasKeys(hint.suggestions[0], "move lead winRate playouts");

writeFileSync(
  "idle.mjs",
  'export default () => ({ name: "idle", chooseMove: (view) => view.legalPlacements()[0] });',
);
const arena = json(
  "arena --bots idle.mjs,mcts --sets river --two-tile-city 4 --playouts 2 --time-ms 500 --games 2 --jobs 1 --seed 1",
);
assert.deepEqual(
  [arena.games, arena.seed, arena.scores.length, arena.bots[0].name, arena.bots[0].meanScore],
  [2, 1, 2, "idle", 0],
);
hasKeys(arena.bots[1], "wins ties losses winRate winRateInterval meanLead leadInterval");

const listed = json("map -o map.svg --width 200", table);
assert.deepEqual([listed.tiles, listed.misfit, listed.roads.length], [3, null, 3]);
hasKeys(listed.cities[0], "x y side size closed cells");
