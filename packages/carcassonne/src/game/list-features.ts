// The features on the board as a user sees them. The engine says what is joined and at what rate
// it pays; this only gathers and counts.
import { FULL_MONASTERY } from "../engine/monasteries";
import { countOf, largestCount } from "../engine/player-counts";
import { NO_PLAYER } from "../engine/scorer";
import { isMonasteryOrGarden, NodeType } from "../engine/tables";
import { cellKey, STEP_X, STEP_Y } from "../tiles/sides";
import type { CityEdge, Coords, Feature, FeatureType, PlacedFigure } from "../types";
import type { Position } from "./position";

const distinct = <T>(items: readonly T[]) => [...new Set(items)];
const beyond = ([x, y, side]: CityEdge): Coords => [x + STEP_X[side]!, y + STEP_Y[side]!];

export function listFigures(position: Position): PlacedFigure[] {
  const { figures } = position.engine;
  return Array.from({ length: figures.placed }, (_, index) => ({
    ...position.spotOf(figures.nodeAt(index)),
    figure: figures.kinds[figures.figureAt(index)]!.name,
    player: figures.playerAt(index),
  }));
}

/** The nodes of each feature by its root, all in the order in which they were laid. */
function groupNodes({ engine, turns }: Position): Map<number, number[]> {
  const { deck, features, tables } = engine;
  const groups = new Map<number, number[]>();
  const laid = [0, ...turns.flatMap(({ move }, at) => ("discard" in move ? [] : deck[at + 1]!))];
  for (const tile of laid) {
    for (let node = tables.firstNode[tile]!; node < tables.firstNode[tile + 1]!; node++) {
      const root = features.rootOf(node);
      if (!groups.get(root)?.push(node)) groups.set(root, [node]);
    }
  }
  return groups;
}

function openEdgesOf(position: Position, nodes: readonly number[]): CityEdge[] {
  const { board, tables } = position.engine;
  // A field that runs round the end of a road can lie on both sides of it, and has that edge once.
  const edges = new Map<number, CityEdge>();
  for (const node of nodes) {
    const tile = tables.tile[node]!;
    const { x, y, rotation } = position.placementOf(tile);
    for (const side of tables.sidesReached(node, tile * 4 + rotation)) {
      const isOpen = board.variantAt(board.cellAt(x + STEP_X[side]!, y + STEP_Y[side]!)) < 0;
      if (isOpen) edges.set(tile * 4 + side, [x, y, side]);
    }
  }
  return [...edges.values()];
}

/** The roots of the cities that some nodes of a field touch. */
function citiesBeside({ engine: { features, tables } }: Position, nodes: readonly number[]) {
  const roots = new Set<number>();
  for (const node of nodes) {
    for (const city of tables.citiesTouched(node)) roots.add(features.rootOf(city));
  }
  return [...roots];
}

/** What a feature is paid for now, and what it would be if completed. */
function countUnits(position: Position, nodes: readonly number[], cells: number, open: CityEdge[]) {
  const { features, tables } = position.engine;
  const type = tables.type[nodes[0]!]!;
  if (isMonasteryOrGarden(type)) return { now: cells, completed: FULL_MONASTERY };
  if (type === NodeType.field) {
    const cities = citiesBeside(position, nodes);
    const now = cities.filter((city) => features.isComplete(city)).length;
    return { now, completed: cities.length };
  }
  const gaps = distinct(open.map((edge) => cellKey(...beyond(edge))));
  return { now: cells, completed: cells + gaps.length };
}

export function listFeatures(position: Position): Feature[] {
  const { features, figures, scorer, tables, players } = position.engine;
  const groups = groupNodes(position);
  const roots = [...groups.keys()];
  const placed = listFigures(position);
  const seats = Array.from({ length: players }, (_, player) => player);

  return Array.from(groups, ([root, nodes]) => {
    const type = NodeType[tables.type[root]!] as FeatureType;
    const cells = position.cellsOf(root);
    const openEdges = openEdgesOf(position, nodes);
    const units = countUnits(position, nodes, cells.length, openEdges);
    const complete = type !== "field" && units.now === units.completed;
    const pennants = nodes.filter((node) => tables.pennants[node]).length;
    const worth = (player: number, count: number, isComplete: boolean) =>
      (count + pennants) * scorer.rateOf(root, player, count, isComplete);
    const strength = features.strengthOf(root);
    const most = Math.max(1, largestCount(strength));
    const owners = seats.filter((player) => countOf(strength, player) === most);
    return {
      type,
      cells,
      spots: nodes.map((node) => position.spotOf(node)),
      complete,
      openEdges,
      figures: placed.filter((_, index) => features.rootOf(figures.nodeAt(index)) === root),
      owners,
      points: worth(NO_PLAYER, units.now, complete),
      pointsIfCompleted: worth(NO_PLAYER, units.completed, true),
      payouts: seats.map((seat) => (owners.includes(seat) ? worth(seat, units.now, complete) : 0)),
      ...(type === "field" && {
        cities: citiesBeside(position, nodes).map((city) => roots.indexOf(city)),
      }),
    };
  });
}
