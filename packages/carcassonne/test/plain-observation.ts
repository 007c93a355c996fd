// What `observe` should give, worked out by name from what a game shows in public. With `turns`, it
// is that of the same game seen from another side of the table.
import { turned } from "./helpers";

const SIDES = "NESW";
const CORNERS = { NE: [1, 2], SE: [3, 4], SW: [5, 6], NW: [7, 0] };

const turnedCell = ([x, y], turns) => (turns === 0 ? [x, y] : turnedCell([y, 0 - x], turns - 1));

/** The spot of whatever lies at a place of a tile once it has had some turns. */
export function spotAt(tile, place, turns = 0) {
  const { cities, roads, fields } = turned(tile, turns);
  if (place === "M") return tile.monastery ? "M" : tile.garden && "G";
  if (place.length === 1) {
    const reaches = ({ sides }) => sides.includes(SIDES.indexOf(place));
    const [city, road] = [
      tile.cities[cities.findIndex(reaches)],
      tile.roads[roads.findIndex(reaches)],
    ];
    return city ? `C${city.sides[0]}` : road && `R${road.sides[0]}`;
  }
  const wanted = CORNERS[place] ?? [Number(place[1])];
  const found = fields.filter(({ halves }) =>
    place === "FI" ? halves.length === 0 : halves.some((half) => wanted.includes(half)),
  );
  if (found.length > 1) throw new Error(`${tile} has two fields at ${place}`);
  return found[0] && `F${tile.fields[fields.indexOf(found[0])].halves[0] ?? "I"}`;
}

/** The planes that a tile shows by itself. */
function marksOn({ cities, roads, river, monastery, garden }) {
  const letters = (sides) => sides.map((side) => SIDES[side]);
  const pairs = (list) => list.flatMap((a, at) => list.slice(at + 1).map((b) => `joins.${a}${b}`));
  return [
    "tile",
    monastery && "monastery",
    garden && "garden",
    ...letters(river).map((side) => `river.${side}`),
    ...Object.entries({ city: cities, road: roads }).flatMap(([type, parts]) =>
      parts.flatMap(({ sides, goods, ...symbols }) => [
        ...letters(sides).map((side) => `${type}.${side}`),
        ...pairs(letters(sides)),
        ...Object.keys(symbols),
        goods,
      ]),
    ),
  ].filter(Boolean);
}

const measuresOf = ({ openEdges, points, pointsIfCompleted }) => ({
  openEdges: openEdges.length,
  points,
  pointsIfCompleted,
});

const fromMover = (game, seat) => (seat - game.player + game.players) % game.players;

/** Each value that is not 0, by `plane x y`. */
function plainCells(game, places, turns) {
  const cells = new Map();
  const add = (plane, cell, value) => {
    const key = `${plane} ${turnedCell(cell, turns).join(" ")}`;
    if (value > 0) cells.set(key, Math.min(255, (cells.get(key) ?? 0) + value));
  };
  const featureAt = new Map(
    game.features.flatMap((each) =>
      each.spots.map(({ x, y, spot }) => [`${x} ${y} ${spot}`, each]),
    ),
  );
  const map = game.toMap();
  for (const cell of map.getAllCoords()) {
    const tile = map.get(...cell);
    for (const mark of new Set(marksOn(turned(tile, turns)))) add(mark, cell, 1);
    for (const place of places) {
      const feature = featureAt.get(`${cell.join(" ")} ${spotAt(tile, place, turns)}`);
      if (!feature) continue;
      for (const [name, value] of Object.entries(measuresOf(feature))) {
        add(`${place}.${name}`, cell, value);
      }
      for (const { figure, player } of feature.figures) {
        const strength = { meeple: 1, abbot: 1, big: 2, pig: 0, builder: 0 }[figure];
        add(`${place}.held.${fromMover(game, player)}`, cell, strength);
      }
    }
  }
  for (const { x, y, figure, player } of game.figures) {
    add(`${figure}.${fromMover(game, player)}`, [x, y], 1);
  }
  for (const { x, y, rotation } of game.legalPlacements()) {
    add(`fits.${(rotation + turns) % 4}`, [x, y], 1);
  }
  return cells;
}

export function plainWindow(game, size) {
  const cells = game.toMap().getAllCoords();
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  const left = Math.floor(middle(cells.map(([x]) => x)) - (size - 1) / 2);
  const top = Math.ceil(middle(cells.map(([, y]) => y)) + (size - 1) / 2) + 0;
  const holds = ([x, y]) => x >= left && x < left + size && y <= top && y > top - size;
  return { left, top, holds, tilesOutside: cells.filter((cell) => !holds(cell)).length };
}

/** The planes under some names. It throws if the game shows something for which there is none. */
export function plainPlanes(game, names, size, turns = 0) {
  const { left, top } = plainWindow(game, size);
  const [a, b] = [
    turnedCell([left, top], turns),
    turnedCell([left + size - 1, top - size + 1], turns),
  ];
  const [west, north] = [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  const places = names.flatMap((name) => /^(\w+)\.points$/.exec(name)?.[1] ?? []);
  const planes = new Uint8Array(names.length * size * size);
  for (const [key, value] of plainCells(game, places, turns)) {
    const [name, x, y] = key.split(" ");
    if (!names.includes(name)) throw new Error(`there is no plane ${name}`);
    const [row, column] = [north - Number(y), Number(x) - west];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) continue;
    planes[(names.indexOf(name) * size + row) * size + column] = value;
  }
  return planes;
}

/** The vector as an object. */
export function plainVector(game, size) {
  const { scores, projectedScores, supplies, tilesLeft, tileInHand, resignations } = game;
  const ofSeat = (seat) => ({
    score: scores[seat],
    projectedScore: projectedScores[seat],
    ...supplies[seat],
    resigned: Number(resignations.some(({ player }) => player === seat)),
    began: Number(seat === 0),
  });
  const isCapped = (feature) => Math.max(...Object.values(measuresOf(feature))) > 255;
  return Object.fromEntries([
    ...scores.flatMap((_, seat) =>
      Object.entries(ofSeat(seat)).map(([name, value]) => [
        `${name}.${fromMover(game, seat)}`,
        value,
      ]),
    ),
    ["isOver", Number(game.isOver)],
    ["isExtraTurn", Number(game.isExtraTurn)],
    ["tilesLeft", tilesLeft.reduce((sum, { count }) => sum + count, 0)],
    ["tilesOutside", plainWindow(game, size).tilesOutside],
    ["featuresCapped", game.features.filter(isCapped).length],
    ...tilesLeft.map(({ id, count }) => [`left.${id}`, count]),
    ...tilesLeft.map(({ id }) => [`inHand.${id}`, Number(id === tileInHand?.id)]),
  ]);
}
