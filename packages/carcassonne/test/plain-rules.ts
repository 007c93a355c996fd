// The rules written plainly, by tracing a CarcassonneMap, to hold the engine against.
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const partWith = (parts, side) => parts.find(({ sides }) => sides.includes(side));
const distinct = (items) => [...new Set(items)];

function traceLine(map, x, y, side, isCity) {
  const steps = isCity ? map.traceCity(x, y, side).edges : map.traceRoad(x, y, side);
  const parts = new Map();
  for (const [atX, atY, ...sides] of steps) {
    const tile = map.get(atX, atY);
    const part = partWith(isCity ? tile.cities : tile.roads, Math.max(...sides));
    parts.set(`${atX},${atY},${isCity ? "C" : "R"}${part.sides[0]}`, part);
  }
  const complete = isCity ? map.traceCity(x, y, side).complete : map.isRoadClosed(x, y, side);
  const has = (symbol) => [...parts.values()].filter((part) => part[symbol]).length;
  const units = distinct(steps.map(([atX, atY]) => `${atX},${atY}`)).length + has("pennant");
  const base = isCity ? 2 : 1;
  const rate = has("inn") + has("cathedral") ? (complete ? base + 1 : 0) : complete ? base : 1;
  const gaps = [...parts].flatMap(([key, { sides }]) => {
    const [atX, atY] = key.split(",").map(Number);
    return sides.map((each) => [atX + STEPS[each][0], atY + STEPS[each][1]]);
  });
  const open = gaps.filter((cell) => !map.get(...cell)).map(String);
  const fullRate = has("inn") + has("cathedral") ? base + 1 : base;
  const ifCompleted = (units + distinct(open).length) * fullRate;
  return { spots: [...parts.keys()].sort(), complete, units, rate, ifCompleted, open };
}

function traceField(map, x, y, start) {
  const found = new Map([[`${x},${y},F${start.halves[0] ?? "I"}`, [x, y, start]]]);
  const cities = new Map();
  const open = new Map();
  for (const [atX, atY, field] of found.values()) {
    for (const index of field.cities) {
      const city = traceLine(map, atX, atY, map.get(atX, atY).cities[index].sides[0], true);
      cities.set(city.spots[0], city.complete);
    }
    for (const half of field.halves) {
      const [nextX, nextY] = [atX + STEPS[half >> 1][0], atY + STEPS[half >> 1][1]];
      const next = map.get(nextX, nextY)?.fields.find(({ halves }) => halves.includes(half ^ 5));
      if (next) found.set(`${nextX},${nextY},F${next.halves[0]}`, [nextX, nextY, next]);
      else open.set(`${atX},${atY},${half >> 1}`, `${nextX},${nextY}`);
    }
  }
  const units = [...cities.values()].filter(Boolean).length;
  const worth = { units, rate: 3, ifCompleted: cities.size * 3, cities: [...cities.keys()].sort() };
  return { spots: [...found.keys()].sort(), complete: false, ...worth, open: [...open.values()] };
}

export function featureAt(map, { x, y, spot }) {
  if (spot === "M" || spot === "G") {
    const units = [-1, 0, 1].flatMap((a) => [-1, 0, 1].filter((b) => map.get(x + a, y + b))).length;
    return {
      spots: [`${x},${y},${spot}`],
      complete: units === 9,
      units,
      rate: 1,
      ifCompleted: 9,
      open: [],
    };
  }
  if (spot[0] !== "F") return traceLine(map, x, y, Number(spot[1]), spot[0] === "C");
  const field = map.get(x, y).fields.find(({ halves }) => `F${halves[0] ?? "I"}` === spot);
  return traceField(map, x, y, field);
}

export const standsOn = ({ spots }, { x, y, spot }) => spots.includes(`${x},${y},${spot}`);

/** What the features under some figures pay each player. */
export function pointsFor(map, figures, players) {
  const points = Array(players).fill(0);
  const features = new Map(figures.map((f) => featureAt(map, f)).map((f) => [f.spots[0], f]));
  for (const feature of features.values()) {
    const count = (player, name) =>
      figures.filter((f) => f.player === player && f.figure === name && standsOn(feature, f))
        .length;
    const strengths = points.map(
      (_, player) => count(player, "meeple") + count(player, "abbot") + 2 * count(player, "big"),
    );
    strengths.forEach((strength, player) => {
      if (strength < Math.max(...strengths)) return;
      points[player] += feature.units * (feature.rate + count(player, "pig"));
    });
  }
  return points;
}

const GROUND = { meeple: "CRFM", big: "CRFM", abbot: "MG", pig: "F", builder: "CR" };

/** What a player may do on a tile that has just been added to the map, such as `big C0`. */
export function choicesOn(map, { x, y }, spots, { figures, player, supplies, rules }) {
  const mayPut = (figure, spot) => {
    const feature = featureAt(map, { x, y, spot });
    const there = figures.filter((each) => standsOn(feature, each));
    if (!supplies[player][figure] || !GROUND[figure].includes(spot[0])) return false;
    if (spot[0] === "F" && !rules.farmers) return false;
    if (figure !== "pig" && figure !== "builder") return there.length === 0;
    return !feature.complete && there.some((each) => each.player === player);
  };
  const abbot = figures.find((each) => each.figure === "abbot" && each.player === player);
  return [
    "nothing",
    ...(abbot && !featureAt(map, abbot).complete ? ["recall"] : []),
    ...Object.keys(GROUND).flatMap((figure) =>
      spots.filter((spot) => mayPut(figure, spot)).map((spot) => `${figure} ${spot}`),
    ),
  ].sort();
}

export const playingIn = ({ names, resignations }) =>
  [...names.keys()].filter((player) => !resignations.some((each) => each.player === player));

/** Who follows a player, with some players gone. */
export function nextAfter(player, players, gone) {
  const next = (player + 1) % players;
  return gone.includes(next) ? nextAfter(next, players, gone) : next;
}
