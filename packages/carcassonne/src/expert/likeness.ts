// Hashes under which moves that should be worth about the same meet, wherever and whenever they are
// made. They only steer a shortlist, so a false match costs a little strength and nothing else.
import type { Engine } from "../engine/engine";
import { partIn } from "../engine/move-code";
import { isMonasteryOrGarden, NodeType } from "../engine/tables";
import { opposite } from "../tiles/sides";
import { mixed } from "./hash";

const EVERY_TYPE = -1;

/** Where in `ports` the nodes begin that face a cell across one of its sides, or -1 if no tile does. */
function portFacing({ board }: Engine, cell: number, side: number): number {
  const variant = board.variantAt(cell + board.steps[side]!);
  return variant < 0 ? -1 : (variant * 4 + opposite(side)) * 4;
}

/** What a tile beside an empty cell could block or join: its held features. It is 0 if there are none. */
function stakeAt(engine: Engine, cell: number, typeBits: number): number {
  const { board, features, tables } = engine;
  const ruledOut = board.words[cell & board.mask]!;
  let hash = 0;
  for (let side = 0; ruledOut !== 0 && side < 4; side++) {
    const port = portFacing(engine, cell, side);
    for (let at = port < 0 ? 0 : tables.ports[port]!; at > 0; at--) {
      const root = features.rootOf(tables.ports[port + at]!);
      const strength = features.strengthOf(root);
      if (strength !== 0 && (typeBits >> tables.type[root]!) & 1) {
        hash = mixed(mixed(mixed(hash, 0), strength), root);
      }
    }
  }
  return hash && mixed(hash, ruledOut);
}

/** An empty cell, by what a tile there would extend, surround, block or join. */
export function likenessOfHole(engine: Engine, cell: number, start: number): number {
  const { board, features, figures, monasteries, tables } = engine;
  let hash = start;
  for (let at = 0; at < figures.placed; at++) {
    const node = figures.nodeAt(at);
    if (isMonasteryOrGarden(tables.type[node]!) && board.areNear(cell, monasteries.cellOf(node))) {
      hash = mixed(mixed(hash, node), cell);
    }
  }
  for (let side = 0; side < 4; side++) {
    const port = portFacing(engine, cell, side);
    if (port < 0) hash = mixed(hash, stakeAt(engine, cell + board.steps[side]!, EVERY_TYPE));
    for (let at = port < 0 ? 0 : tables.ports[port]!; at > 0; at--) {
      const root = features.rootOf(tables.ports[port + at]!);
      hash = mixed(mixed(hash, tables.type[root]!), features.strengthOf(root));
      // A field grows with nearly every tile, and is worth no more for that.
      if (tables.type[root] !== NodeType.field) hash = mixed(hash, features.shapeOf(root));
    }
  }
  return hash;
}

/** A choice of figure for the tile that has just been placed, by what it would hold and might join. */
export function likenessOfChoice(placed: Engine, choice: number, start: number): number {
  const { board, features, tables, cell } = placed;
  let hash = mixed(start, choice);
  if (partIn(choice) < 0) return hash;
  const node = tables.firstNode[placed.tile]! + partIn(choice);
  const root = features.rootOf(node);
  const type = tables.type[root]!;
  if (isMonasteryOrGarden(type)) return mixed(hash, board.countAround(cell));
  if (type !== NodeType.field) hash = mixed(hash, features.shapeOf(root));
  else if (features.sizeOf(root) > 1) hash = mixed(hash, root);
  for (let side = 0; side < 4; side++) {
    if (portFacing(placed, cell, side) >= 0) continue;
    const port = (board.variantAt(cell) * 4 + side) * 4;
    for (let at = tables.ports[port]!; at > 0; at--) {
      if (tables.ports[port + at] !== node) continue;
      const stake = stakeAt(placed, cell + board.steps[side]!, 1 << type);
      if (stake !== 0) hash = mixed(hash, stake);
    }
  }
  return hash;
}
