// The rules of scoring written plainly, by tracing a CarcassonneMap, to hold the engine against.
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
  return { spots: [...parts.keys()].sort(), complete, units, rate, parts: [...parts.values()] };
}

function traceField(map, x, y, start) {
  const found = new Map([[`${x},${y},F${start.halves[0] ?? "I"}`, [x, y, start]]]);
  const cities = new Set();
  for (const [atX, atY, field] of found.values()) {
    for (const index of field.cities) {
      const city = traceLine(map, atX, atY, map.get(atX, atY).cities[index].sides[0], true);
      if (city.complete) cities.add(city.spots[0]);
    }
    for (const half of field.halves) {
      const [nextX, nextY] = [atX + STEPS[half >> 1][0], atY + STEPS[half >> 1][1]];
      const next = map.get(nextX, nextY)?.fields.find(({ halves }) => halves.includes(half ^ 5));
      if (next) found.set(`${nextX},${nextY},F${next.halves[0]}`, [nextX, nextY, next]);
    }
  }
  return { spots: [...found.keys()].sort(), complete: false, units: cities.size, rate: 3 };
}

export function featureAt(map, { x, y, spot }) {
  if (spot === "M") {
    const units = [-1, 0, 1].flatMap((a) => [-1, 0, 1].filter((b) => map.get(x + a, y + b))).length;
    return { spots: [`${x},${y},M`], complete: units === 9, units, rate: 1 };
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
    const strengths = points.map((_, player) => count(player, "meeple") + 2 * count(player, "big"));
    strengths.forEach((strength, player) => {
      if (strength < Math.max(...strengths)) return;
      points[player] += feature.units * (feature.rate + count(player, "pig"));
    });
  }
  return points;
}
