// The tiles of a game as lookup tables. The engine's words for things:
//
//   tile     one physical tile, from 0 (the start tile), in the order of the unshuffled deck
//   variant  tile * 4 + rotation
//   node     one part of one tile (see `partsOf`); a tile's nodes are consecutive
//   edges    what meets each side of a variant (see edges.ts)

import { partsOf } from "../tiles/parts";
import { SIDES } from "../tiles/sides";
import { type CarcassonneTile, rotated } from "../tiles/tile";
import type { TileKind } from "../tiles/tile-set";
import type { CityPart, RoadPart } from "../types";
import { edgeBit } from "./edges";

export enum NodeType {
  road,
  city,
  field,
  monastery,
  garden,
}

/** Whether a node scores by the tiles around it (see monasteries.ts). */
export const isMonasteryOrGarden = (type: NodeType) => type >= NodeType.monastery;

/** The nodes along a side, clockwise: a city, a field, two banks, or a road between its fields. */
function nodesAlong(tile: CarcassonneTile, side: number): number[] {
  const { cities, roads, fields } = tile;
  const indexAt = (parts: readonly RoadPart[]) => parts.findIndex((p) => p.sides.includes(side));
  const [left, right] = [side * 2, side * 2 + 1].map(
    (half) => cities.length + roads.length + fields.findIndex((f) => f.halves.includes(half)),
  ) as [number, number];
  switch (tile.getEdge(side)) {
    case "city":
      return [indexAt(cities)];
    case "grass":
      return [left];
    case "grass+river":
      return [left, right];
    case "grass+road":
      return [left, cities.length + indexAt(roads), right];
  }
}

function describeSides(tile: CarcassonneTile) {
  const edges = SIDES.reduce((bits: number, side) => bits | edgeBit(tile.getEdge(side), side), 0);
  return { edges, nodes: SIDES.map((side) => nodesAlong(tile, side)) };
}

export class Tables {
  /** By tile. */
  readonly kinds: readonly TileKind[];
  /** By tile, with one more entry for the end of the last. */
  readonly firstNode: Uint16Array;
  /** By variant. */
  readonly edges: Uint16Array;
  /** From (variant * 4 + side) * 4: how many nodes lie along that side, and then those nodes. */
  readonly ports: Uint16Array;
  // The rest are by node.
  readonly type: Uint8Array;
  readonly tile: Uint16Array;
  /** What is printed on a city or road. */
  readonly symbols: readonly (Omit<CityPart & RoadPart, "sides"> | undefined)[];
  readonly pennants: Uint8Array;
  /** For a field, a bit for each city that it touches, counted from its tile's first node. */
  readonly touches: Uint8Array;
  /** For a city or road, how many sides it reaches. */
  readonly sideCount: Uint8Array;

  constructor(kinds: readonly TileKind[]) {
    const nodes = kinds.flatMap(({ tile: layout }, tile) =>
      partsOf(layout).map(({ type, index }) => ({
        tile,
        type: NodeType[type],
        city: type === "city" ? layout.cities[index] : undefined,
        road: type === "road" ? layout.roads[index] : undefined,
        cities: type === "field" ? layout.fields[index]!.cities : [],
      })),
    );
    this.kinds = kinds;
    this.type = Uint8Array.from(nodes, ({ type }) => type);
    this.tile = Uint16Array.from(nodes, ({ tile }) => tile);
    this.symbols = nodes.map(({ city, road }) => city ?? road);
    this.pennants = Uint8Array.from(nodes, ({ city }) => (city?.pennant ? 1 : 0));
    this.touches = Uint8Array.from(nodes, ({ cities }) => cities.reduce((m, c) => m | (1 << c), 0));
    this.sideCount = Uint8Array.from(nodes, ({ city, road }) => (city ?? road)?.sides.length ?? 0);
    this.firstNode = new Uint16Array(kinds.length + 1);
    for (const [node, { tile }] of nodes.entries()) this.firstNode[tile + 1] = node + 1;

    this.edges = new Uint16Array(kinds.length * 4);
    this.ports = new Uint16Array(kinds.length * 64);
    for (const kind of new Set(kinds)) this.#addVariants(kind);
  }

  /** The sides of a variant along which one of its nodes lies. */
  sidesReached(node: number, variant: number): number[] {
    return SIDES.filter((side) => {
      const port = (variant * 4 + side) * 4;
      for (let at = this.ports[port]!; at > 0; at--)
        if (this.ports[port + at] === node) return true;
      return false;
    });
  }

  /** The nodes of the cities that a field's node touches. */
  citiesTouched(node: number): number[] {
    const first = this.firstNode[this.tile[node]!]!;
    return [0, 1, 2, 3]
      .filter((city) => this.touches[node]! & (1 << city))
      .map((city) => first + city);
  }

  #addVariants(kind: TileKind): void {
    const rotations = SIDES.map((rotation) => describeSides(rotated(kind.tile, rotation)));
    for (let tile = 0; tile < this.kinds.length; tile++) {
      if (this.kinds[tile] !== kind) continue;
      rotations.forEach(({ edges, nodes }, rotation) => {
        const variant = tile * 4 + rotation;
        this.edges[variant] = edges;
        nodes.forEach((along, side) => {
          const port = [along.length, ...along.map((node) => this.firstNode[tile]! + node)];
          this.ports.set(port, (variant * 4 + side) * 4);
        });
      });
    }
  }
}
