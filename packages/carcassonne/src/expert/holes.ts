// A hole is an empty cell beside a tile. A site is a whole road, city, field, monastery or garden,
// and an opening is where a site meets a hole. They are made once and filled anew for each position.
import type { Board } from "../engine/board";
import { hasSide } from "../engine/edges";
import { isMonasteryOrGarden, NodeType } from "../engine/tables";
import { opposite, SIDES } from "../tiles/sides";
import { LAND_EDGES, type Pattern, slotBit, type TilePool } from "./tile-pool";

/** A hole that so few tiles fit is nearly as bad as one that none fits. */
const FEW_TILES = 2;
const MOST_OPENINGS = 12;

export class Site {
  /** The survey in which it was last met. */
  seenAt = -1;
  /** What each player's figures count on it, as player counts. */
  strength = 0;
  /** The pigs, builders and abbots on it, as player counts. */
  specials = 0;
  firstOpening: Opening | undefined = undefined;
  holes = 0;
  /** For a field, its nodes. */
  size = 0;
  /** Tiles; for a field, the completed cities that it touches. */
  units = 0;
  pennants = 0;
  goods = 0;
  /** For a monastery or garden. */
  cell = 0;
  /** What it pays if the game ends now, with no pig. */
  points = 0;
  /** What it pays if it is completed with no more than it needs, or all its cities are. */
  worth = 0;
  /** For a road or city: whether no tile fits one of its holes. */
  isDead = false;
  /** For a road or city: the chance that one player draws the tiles to close every hole. */
  prospect = 0;
  /** For a field: its cities that can still be completed, and their summed prospects. */
  openCities = 0;
  heldProspects = 0;
  freeProspects = 0;

  readonly isMonasteryOrGarden: boolean;

  constructor(
    readonly root: number,
    readonly type: NodeType,
  ) {
    this.isMonasteryOrGarden = isMonasteryOrGarden(type);
  }
}

class Opening {
  site!: Site;
  slots = 0;
  /** For a road or city, the tiles that end it here. */
  closers = 0;
  /** The site's next opening. */
  next: Opening | undefined = undefined;

  constructor(readonly hole: Hole) {}
}

/** By type, and then by index in `LAND_EDGES`: where along such an edge that type lies. */
const ALONG: Readonly<Record<number, readonly (readonly number[])[]>> = {
  [NodeType.road]: [[], [1], []],
  [NodeType.city]: [[], [], [0]],
  [NodeType.field]: [[0], [0, 2], []],
};

/** By type: each side and edge of a tile next to a hole that bring that type to it, with its slots. */
const APPROACHES: (readonly Approach[])[] = [];

interface Approach {
  readonly side: number;
  readonly edge: number;
  readonly slots: number;
}

function approachesOf(type: NodeType): Approach[] {
  return SIDES.flatMap((side) =>
    ALONG[type]!.map((places, edge) => {
      const slots = places.reduce((bits, along) => bits | slotBit(side, along), 0);
      return { side, edge, slots };
    }),
  ).filter(({ slots }) => slots !== 0);
}

export class Hole {
  pattern!: Pattern;
  readonly openings = Array.from({ length: MOST_OPENINGS }, () => new Opening(this));
  openingCount = 0;
  /** The ways in which one tile next to it leaves no tile that fits, counted by tiles. */
  killers = 0;
  /** The same for leaving one tile, with half as much for leaving two. */
  chokers = 0;
  cell = 0;
  /** Its word on the board. */
  ruledOut = 0;
  private isScanned = false;
  /** By side: the pattern of the next cell, if that is a hole too. */
  private readonly beside: (Pattern | undefined)[] = [undefined, undefined, undefined, undefined];

  constructor(private readonly pool: TilePool) {}

  moveTo(cell: number, ruledOut: number): void {
    this.cell = cell;
    if (ruledOut !== this.ruledOut) this.pattern = this.pool.patternOf(ruledOut);
    this.ruledOut = ruledOut;
    this.openingCount = 0;
    this.isScanned = false;
  }

  add(site: Site, slot: number): void {
    let at = 0;
    while (at < this.openingCount && this.openings[at]!.site !== site) at++;
    const opening = this.openings[at]!;
    if (at === this.openingCount) {
      this.openingCount++;
      opening.site = site;
      opening.slots = 0;
      opening.next = site.firstOpening;
      site.firstOpening = opening;
      site.holes++;
    }
    opening.slots |= slot;
  }

  /** Looks at what a tile in each hole next to this one could do to it. */
  scan({ words, steps, mask }: Board): void {
    if (this.isScanned) return;
    this.isScanned = true;
    this.killers = this.chokers = 0;
    const fitting = this.pattern.fitting();
    for (let side = 0; side < 4; side++) {
      const word = hasSide(this.ruledOut, side) ? 0 : words[(this.cell + steps[side]!) & mask]!;
      const beside = word === 0 ? undefined : this.pool.patternOf(word);
      this.beside[side] = beside;
      for (let edge = 0; beside && edge < LAND_EDGES.length; edge++) {
        const left = this.pattern.narrowed(side, edge).fitting();
        if (left === fitting || left > FEW_TILES) continue;
        const blockers = beside.narrowed(opposite(side), edge).fitting();
        if (left === 0) this.killers += blockers;
        else this.chokers += blockers / left;
      }
    }
  }

  /**
   * Once scanned: the tiles that could bring a new meeple next to this hole, each weighted by the
   * chance of then drawing one that joins it to an opening.
   */
  invaders({ site, slots }: Opening, odds: Float64Array): number {
    APPROACHES[site.type] ??= approachesOf(site.type);
    let tiles = 0;
    for (const { side, edge, slots: theirs } of APPROACHES[site.type]!) {
      const beside = this.beside[side];
      if (!beside) continue;
      const joiners = this.pattern.narrowed(side, edge).joining(slots, theirs);
      tiles += beside.narrowed(opposite(side), edge).fitting() * odds[joiners]!;
    }
    return tiles;
  }
}
