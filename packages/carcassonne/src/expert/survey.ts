// The facts of a position that judgement rests on: every site that is open or held, with its holes,
// its size and its points.
import { lastSideIn, withoutSide } from "../engine/edges";
import type { Engine, EngineSetup } from "../engine/engine";
import { FULL_MONASTERY } from "../engine/monasteries";
import { countsWith } from "../engine/player-counts";
import { lowestBit, NO_PLAYER, withoutLowestBit } from "../engine/scorer";
import { NodeType } from "../engine/tables";
import { opposite } from "../tiles/sides";
import { drawOdds, drawsOf } from "./draw-odds";
import { Hole, Site } from "./holes";
import { claims } from "./seat";
import { slotBit, TilePool } from "./tile-pool";

export class Survey {
  engine!: Engine;
  readonly pool: TilePool;
  /** The first `siteCount` are those of the position. */
  readonly sites: Site[] = [];
  siteCount = 0;
  /** The odds of a player who is next to draw, for what does not depend on whose they are. */
  odds!: Float64Array;
  readonly around: Hole[] = [];
  /** The sites that have a hole, which come first. */
  private openCount = 0;
  private stamp = 0;
  /** By root. */
  private readonly siteByRoot: readonly Site[];
  /** By index in the board's border. */
  private readonly holes: Hole[] = [];
  /** By node: whether it shows goods. */
  private readonly goods: Uint8Array;
  /** By tile or by node: the last count in which it was met, so that it counts once. */
  private readonly lastMet: Float64Array;
  private count = 0;

  constructor({ tables }: EngineSetup) {
    this.pool = new TilePool(tables);
    this.siteByRoot = Array.from(tables.type, (type, root) => new Site(root, type));
    this.goods = Uint8Array.from(tables.symbols, (symbols) => (symbols?.goods ? 1 : 0));
    this.lastMet = new Float64Array(tables.type.length);
  }

  /**
   * Surveys a position between two turns. The sites of the last one become invalid. If that one had
   * the same tiles in the same places, only what figures can change is surveyed again.
   */
  take(engine: Engine, hasSameTiles = false): this {
    const { figures } = engine;
    const { sites } = this;
    this.engine = engine;
    if (hasSameTiles) this.forgetFigures();
    else this.surveyTiles();
    for (let at = 0; at < figures.placed; at++) {
      const site = this.siteOf(figures.nodeAt(at));
      if (!claims(figures.kinds[figures.figureAt(at)]!))
        site.specials += countsWith(figures.playerAt(at), 1);
    }
    for (let at = this.openCount; at < this.siteCount; at++) this.measure(sites[at]!);
    // A field's prospects are those of its cities, so it comes after them.
    for (let at = 0; at < this.siteCount; at++) {
      if (sites[at]!.type === NodeType.field) this.measureField(sites[at]!);
    }
    return this;
  }

  /** The site of a node that is open or held. */
  siteOf(node: number): Site {
    const { features } = this.engine;
    const site = this.siteByRoot[features.rootOf(node)]!;
    if (site.seenAt === this.stamp) return site;
    site.seenAt = this.stamp;
    site.strength = features.strengthOf(site.root);
    site.firstOpening = undefined;
    site.holes = site.specials = 0;
    this.sites[this.siteCount++] = site;
    return site;
  }

  /** Fills `around` with the holes that a site needs filled, and says how many there are. */
  listHoles(site: Site): number {
    const { around } = this;
    let count = 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      around[count++] = opening.hole;
    }
    if (!site.isMonasteryOrGarden) return count;
    const { width } = this.engine.board;
    for (let row = site.cell - width; row <= site.cell + width; row += width) {
      for (let cell = row - 1; cell <= row + 1; cell++) {
        const hole = this.holeAt(cell);
        if (hole) around[count++] = hole;
      }
    }
    return count;
  }

  /** The hole in a cell, if it is empty and beside a tile. */
  private holeAt(cell: number): Hole | undefined {
    const { board } = this.engine;
    const isHole = board.words[cell & board.mask] !== 0 && board.variantAt(cell) < 0;
    return isHole ? this.holes[board.borderIndexOf(cell & board.mask)] : undefined;
  }

  private surveyTiles(): void {
    const { engine, pool } = this;
    this.stamp++;
    this.siteCount = 0;
    pool.fill(engine);
    this.odds = drawOdds(pool.size, drawsOf(pool.size, engine.order.playing.length, 0));
    for (let index = 0; index < engine.board.borderCount; index++) this.surveyHole(index);
    this.openCount = this.siteCount;
    for (let at = 0; at < this.openCount; at++) this.measure(this.sites[at]!);
  }

  private forgetFigures(): void {
    const { sites, openCount } = this;
    for (let at = 0; at < openCount; at++) {
      sites[at]!.strength = this.engine.features.strengthOf(sites[at]!.root);
      sites[at]!.specials = 0;
    }
    for (let at = openCount; at < this.siteCount; at++) sites[at]!.seenAt = -1;
    this.siteCount = openCount;
  }

  private measure(site: Site): void {
    if (site.isMonasteryOrGarden) this.measureMonastery(site);
    else if (site.type !== NodeType.field) this.measureRoadOrCity(site);
  }

  private surveyHole(index: number): void {
    const { board, tables } = this.engine;
    const cell = board.border[index]!;
    this.holes[index] ??= new Hole(this.pool);
    const hole = this.holes[index];
    hole.moveTo(cell, board.words[cell]!);
    for (let touching = board.words[cell]!; touching !== 0; ) {
      const side = lastSideIn(touching);
      touching = withoutSide(touching, side);
      const port = (board.variantAt(cell + board.steps[side]!) * 4 + opposite(side)) * 4;
      const count = tables.ports[port]!;
      for (let along = 0; along < count; along++) {
        hole.add(this.siteOf(tables.ports[port + count - along]!), slotBit(side, along));
      }
    }
  }

  private measureMonastery(site: Site): void {
    const { board, monasteries } = this.engine;
    site.cell = monasteries.cellOf(site.root);
    site.units = site.points = board.countAround(site.cell);
    site.worth = FULL_MONASTERY;
  }

  private measureRoadOrCity(site: Site): void {
    const { features, tables, scorer } = this.engine;
    const { lastMet } = this;
    const { root, holes } = site;
    const count = ++this.count;
    site.units = site.pennants = site.goods = 0;
    let node = root;
    do {
      const tile = tables.tile[node]!;
      if (lastMet[tile] !== count) site.units++;
      lastMet[tile] = count;
      site.pennants += tables.pennants[node]!;
      site.goods += this.goods[node]!;
      node = features.next(node);
    } while (node !== root);
    const { units, pennants } = site;
    site.points = (units + pennants) * scorer.rateOf(root, NO_PLAYER, units, false);
    site.worth = (units + holes + pennants) * scorer.rateOf(root, NO_PLAYER, units + holes, true);
    this.countClosers(site);
  }

  private countClosers(site: Site): void {
    site.prospect = 1;
    site.isDead = false;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      const { hole } = opening;
      let { slots } = opening;
      // A tile may lead into another site, if that one has no other hole.
      for (let at = 0; at < hole.openingCount; at++) {
        const other = hole.openings[at]!;
        if (other.site.type === site.type && other.site.holes === 1) slots |= other.slots;
      }
      opening.closers = hole.pattern.closing(slots);
      site.prospect *= this.odds[opening.closers]!;
      if (hole.pattern.fitting() === 0) site.isDead = true;
    }
  }

  private measureField(site: Site): void {
    const { features, tables, scorer } = this.engine;
    const { lastMet } = this;
    const { root } = site;
    const count = ++this.count;
    site.units = site.openCities = site.heldProspects = site.freeProspects = 0;
    let node = root;
    do {
      for (let rest = tables.touches[node]!; rest !== 0; rest = withoutLowestBit(rest)) {
        const city = features.rootOf(tables.firstNode[tables.tile[node]!]! + lowestBit(rest));
        if (lastMet[city] !== count) this.addCity(site, city);
        lastMet[city] = count;
      }
      node = features.next(node);
    } while (node !== root);
    const rate = scorer.rateOf(root, NO_PLAYER, site.units, false);
    site.size = features.sizeOf(root);
    site.points = site.units * rate;
    site.worth = (site.units + site.openCities) * rate;
  }

  private addCity(field: Site, root: number): void {
    if (this.engine.features.isComplete(root)) {
      field.units++;
      return;
    }
    const { isDead, strength, prospect } = this.siteByRoot[root]!;
    if (isDead) return;
    field.openCities++;
    if (strength === 0) field.freeProspects += prospect;
    else field.heldProspects += prospect;
  }
}
