// The facts on which the expert judges a position, found plainly through the public interface.
import { turned } from "./helpers";
import { playingIn } from "./plain-rules";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
export const SIDES = [0, 1, 2, 3];
export const LAND_EDGES = ["grass", "grass+road", "city"];

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const step = ([x, y], side) => [x + STEPS[side][0], y + STEPS[side][1]];

/** Each part of a tile as the places along its rim that it reaches, such as `city 2` or `field 5`. */
function partsOf({ cities, roads, fields }) {
  return [
    ...cities.map(({ sides }) => sides.map((side) => `city ${side}`)),
    ...roads.map(({ sides }) => sides.map((side) => `road ${side}`)),
    ...fields.map(({ halves }) => halves.map((half) => `field ${half}`)),
  ];
}

/** The places of a type along one side, if it has a certain edge. */
export function slotsOn(type, side, edge) {
  if (type === "field")
    return edge === "city" ? [] : [`field ${2 * side}`, `field ${2 * side + 1}`];
  return edge === (type === "city" ? "city" : "grass+road") ? [`${type} ${side}`] : [];
}

function openingsOf(map, { type, spots, openEdges }) {
  const facing =
    type === "field"
      ? spots.flatMap(({ x, y, spot }) =>
          map
            .get(x, y)
            .fields.find(({ halves }) => spot === `F${halves[0] ?? "I"}`)
            .halves.map((half) => [step([x, y], half >> 1), half ^ 5]),
        )
      : openEdges.map(([x, y, side]) => [step([x, y], side), side ^ 2]);
  const byCell = new Map();
  for (const [cell, place] of facing.filter(([cell]) => !map.get(...cell))) {
    if (!byCell.has(`${cell}`)) byCell.set(`${cell}`, { cell, slots: [] });
    byCell.get(`${cell}`).slots.push(`${type} ${place}`);
  }
  return [...byCell.values()];
}

/** For a game with no tile in hand. */
export function plainSurvey(game) {
  const map = game.toMap();
  const pool = game.tilesLeft.filter(({ count }) => count > 0);
  const tilesLeft = sum(pool.map(({ count }) => count));
  const layouts = pool.map(({ tile }) =>
    tile.river.length > 0 ? [] : SIDES.map((turns) => turned(tile, turns)),
  );

  const edgesAt = (cell) => SIDES.map((side) => map.get(...step(cell, side))?.getEdge(side ^ 2));
  const isHole = (cell) => !map.get(...cell) && edgesAt(cell).some(Boolean);
  const count = (edges, wanted = () => true) => {
    const fits = (tile) => edges.every((edge, side) => !edge || edge === tile.getEdge(side));
    return sum(
      pool.map((kind, at) =>
        layouts[at].some((tile) => fits(tile) && wanted(partsOf(tile))) ? kind.count : 0,
      ),
    );
  };
  const reaches = (part, slots) => part.some((slot) => slots.includes(slot));
  const joining = (edges, ours, theirs) =>
    count(edges, (parts) => parts.some((part) => reaches(part, ours) && reaches(part, theirs)));
  /** One less the chance that each of some draws in turn misses. */
  const odds = (wanted, draws) => {
    let missing = 1;
    for (let drawn = 0; drawn < draws; drawn++)
      missing *= Math.max(0, 1 - wanted / (tilesLeft - drawn));
    return 1 - missing;
  };
  const usualOdds = (wanted) => odds(wanted, Math.ceil(tilesLeft / playingIn(game).length));

  const sites = game.features.map((feature) => {
    const { type, figures, spots } = feature;
    const isMonasteryOrGarden = type === "monastery" || type === "garden";
    const openings = isMonasteryOrGarden ? [] : openingsOf(map, feature);
    const around = [-1, 0, 1].flatMap((a) =>
      [-1, 0, 1].map((b) => [spots[0].x + a, spots[0].y + b]),
    );
    const byPlayer = (worth) =>
      game.names.map((_, player) =>
        sum(
          figures.filter((each) => each.player === player).map(({ figure }) => worth[figure] ?? 0),
        ),
      );
    const hasGoods = ({ x, y, spot }) =>
      map.get(x, y).cities.some((city) => city.goods && spot === `C${city.sides[0]}`);
    return {
      ...feature,
      isMonasteryOrGarden,
      openings,
      holes: isMonasteryOrGarden ? around.filter(isHole) : openings.map(({ cell }) => cell),
      isHeld: figures.length > 0,
      strength: byPlayer({ meeple: 1, abbot: 1, big: 2 }),
      specials: byPlayer({ pig: 1, builder: 1, abbot: 1 }),
      goods: spots.filter(hasGoods).length,
      worth: feature.pointsIfCompleted,
    };
  });
  const neighbours = (site, { cell }) =>
    sites
      .filter((other) => other !== site && other.type === site.type)
      .flatMap((other) =>
        other.openings
          .filter((each) => `${each.cell}` === `${cell}`)
          .map(({ slots }) => ({ other, slots })),
      );

  for (const site of sites.filter(({ type }) => type === "road" || type === "city")) {
    site.isDead = site.holes.some((cell) => count(edgesAt(cell)) === 0);
    site.closers = site.openings.map((opening) => {
      const ending = neighbours(site, opening).filter(({ other }) => other.holes.length === 1);
      const inside = [opening, ...ending].flatMap(({ slots }) => slots);
      const staysInside = (part) =>
        !reaches(part, inside) || part.every((slot) => inside.includes(slot));
      return count(edgesAt(opening.cell), (parts) => parts.every(staysInside));
    });
  }
  for (const site of sites.filter(({ type }) => type === "field")) {
    site.openCities = site.cities
      .map((at) => sites[at])
      .filter((city) => !city.complete && !city.isDead);
    site.worth = site.points + 3 * site.openCities.length;
  }
  return { pool, tilesLeft, sites, edgesAt, isHole, count, joining, odds, usualOdds, neighbours };
}
