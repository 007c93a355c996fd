// A tile's edges in 16 bits: four bits a side, north lowest, with one bit set for what meets that
// side. With several bits of a side set, the same form says which edges a cell rules out.
import type { Edge } from "../types";

const BIT_OF: Record<Edge, number> = { grass: 1, "grass+road": 2, city: 4, "grass+river": 8 };

export const edgeBit = (edge: Edge, side: number) => BIT_OF[edge] << (side * 4);

/** All four bits of each side. */
export enum SideBits {
  north = 0x000f,
  east = 0x00f0,
  south = 0x0f00,
  west = 0xf000,
}

export function hasSide(edges: number, side: number): boolean {
  return (edges & (SideBits.north << (side * 4))) !== 0;
}

/** What is ruled out on a side where only one edge will do. */
export function ruledOutOn(side: number, edge: number): number {
  return (SideBits.north << (side * 4)) & ~edge;
}

export function withoutSide(edges: number, side: number): number {
  return edges & ~(SideBits.north << (side * 4));
}

/** The highest side that has any bit set. */
export function lastSideIn(edges: number): number {
  return (31 - Math.clz32(edges)) >> 2;
}

/** What a tile forbids its neighbours, each on the side that faces it. */
export function ruledOutBy(edges: number): number {
  return ~((edges << 8) | (edges >> 8));
}
