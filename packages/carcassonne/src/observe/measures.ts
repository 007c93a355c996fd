// The open edges and points of every feature, as `game.features` has them, but counted in typed
// arrays with no allocation. To count a thing once, a count stamps a number of its own on what it meets.
import { lastSideIn, withoutSide } from "../engine/edges";
import type { Engine, EngineSetup } from "../engine/engine";
import { FULL_MONASTERY } from "../engine/monasteries";
import { lowestBit, NO_PLAYER, pennantsIn, tilesIn, withoutLowestBit } from "../engine/scorer";
import { isMonasteryOrGarden, NodeType } from "../engine/tables";
import { opposite } from "../tiles/sides";
import { MEASURES } from "./names";

const LARGEST = 255;

export class Measures {
  /** From root * 3: the `MEASURES` of a feature, each held down to what a plane can hold. */
  readonly values: Uint8ClampedArray;
  /** How many features had a value held down. */
  capped = 0;
  private readonly openEdges: Uint16Array;
  /** The empty cells that a feature reaches. */
  private readonly gaps: Uint16Array;
  /** The last open edge that met a feature. They are counted from 1, a gap's edges together. */
  private readonly lastEdge: Uint16Array;
  /** By a city's root: the last pass over a field that met it. */
  private readonly lastMet: Float64Array;
  private passes = 0;

  constructor({ tables }: EngineSetup) {
    const nodes = tables.type.length;
    this.values = new Uint8ClampedArray(nodes * MEASURES.length);
    this.openEdges = new Uint16Array(nodes);
    this.gaps = new Uint16Array(nodes);
    this.lastEdge = new Uint16Array(nodes);
    this.lastMet = new Float64Array(nodes);
  }

  take(engine: Engine): void {
    const { filled, filledCount } = engine.board;
    this.capped = 0;
    this.countOpenings(engine);
    for (let at = 0; at < filledCount; at++) this.measureRootsOn(engine, filled[at]!);
  }

  private countOpenings({ board, features, tables: { ports } }: Engine): void {
    const { openEdges, gaps, lastEdge } = this;
    openEdges.fill(0);
    gaps.fill(0);
    lastEdge.fill(0);
    let edge = 0;
    for (let index = 0; index < board.borderCount; index++) {
      const gap = edge + 1;
      const cell = board.border[index]!;
      for (let touching = board.words[cell]!; touching !== 0; ) {
        const side = lastSideIn(touching);
        touching = withoutSide(touching, side);
        const variant = board.variantAt(cell + board.steps[side]!);
        edge++;
        const port = (variant * 4 + opposite(side)) * 4;
        for (let at = ports[port]!; at > 0; at--) {
          const root = features.rootOf(ports[port + at]!);
          // Each adds 1 if the stamp is older, without a branch that would often be mispredicted.
          openEdges[root]! += (lastEdge[root]! - edge) >>> 31;
          gaps[root]! += (lastEdge[root]! - gap) >>> 31;
          lastEdge[root] = edge;
        }
      }
    }
  }

  private measureRootsOn(engine: Engine, cell: number): void {
    const { features, tables, board } = engine;
    const tile = board.variantAt(cell) >> 2;
    for (let root = tables.firstNode[tile]!; root < tables.firstNode[tile + 1]!; root++) {
      if (features.rootOf(root) !== root) continue;
      const type = tables.type[root]!;
      if (type === NodeType.field) this.measureField(engine, root);
      else if (!isMonasteryOrGarden(type)) this.measureRoadOrCity(engine, root);
      else this.keep(engine, root, board.countAround(cell), FULL_MONASTERY, 0);
    }
  }

  private measureRoadOrCity(engine: Engine, root: number): void {
    const extent = engine.scorer.extentOf(root);
    const tiles = tilesIn(extent);
    this.keep(engine, root, tiles, tiles + this.gaps[root]!, pennantsIn(extent));
  }

  private measureField(engine: Engine, root: number): void {
    const { features, tables } = engine;
    const { lastMet } = this;
    const pass = ++this.passes;
    let cities = 0;
    let completed = 0;
    let node = root;
    do {
      for (let rest = tables.touches[node]!; rest !== 0; rest = withoutLowestBit(rest)) {
        const city = features.rootOf(tables.firstNode[tables.tile[node]!]! + lowestBit(rest));
        if (lastMet[city] === pass) continue;
        lastMet[city] = pass;
        cities++;
        if (features.isComplete(city)) completed++;
      }
      node = features.next(node);
    } while (node !== root);
    this.keep(engine, root, completed, cities, 0);
  }

  /** `units` are what the feature is paid for now, and `most` what it would be if completed. */
  private keep({ scorer }: Engine, root: number, units: number, most: number, pennants: number) {
    const openEdges = this.openEdges[root]!;
    const points = (units + pennants) * scorer.rateOf(root, NO_PLAYER, units, units === most);
    const ifCompleted = (most + pennants) * scorer.rateOf(root, NO_PLAYER, most, true);
    const at = root * MEASURES.length;
    this.values[at] = openEdges;
    this.values[at + 1] = points;
    this.values[at + 2] = ifCompleted;
    if (Math.max(openEdges, points, ifCompleted) > LARGEST) this.capped++;
  }
}
