// Which of the undrawn tiles can do what in a hole, which is an empty cell beside a tile.
//
// A place along a hole's rim is a slot: three to a side, clockwise, as the nodes of a port are (see
// tables.ts). A set of slots is a bit mask. What a kind can do in a pattern of edges is worked out
// once, and how many such tiles are left is counted once for each state of the deck.
import { edgeBit, ruledOutOn } from "../engine/edges";
import type { Engine } from "../engine/engine";
import type { Tables } from "../engine/tables";
import { SIDES } from "../tiles/sides";
import type { Edge } from "../types";

const SLOTS = 12;

/** What a tile can show to a hole once the river has ended. */
export const LAND_EDGES: readonly Edge[] = ["grass", "grass+road", "city"];

export const slotBit = (side: number, along: number) => 1 << (side * 3 + along);

/** A kind in one rotation. */
interface Layout {
  readonly kind: number;
  readonly edges: number;
  /** The slots that each of its parts reaches. */
  readonly parts: readonly number[];
}

function layoutOf({ edges, ports }: Tables, kind: number, variant: number): Layout {
  const parts = new Map<number, number>();
  for (const side of SIDES) {
    const port = (variant * 4 + side) * 4;
    ports.subarray(port + 1, port + 1 + ports[port]!).forEach((node, along) => {
      parts.set(node, (parts.get(node) ?? 0) | slotBit(side, along));
    });
  }
  return { kind, edges: edges[variant]!, parts: [...parts.values()] };
}

/** The kinds of some layouts. */
class Group {
  private readonly kinds: readonly number[];
  private total = 0;
  private countedAt = -1;

  constructor(layouts: readonly Layout[]) {
    this.kinds = [...new Set(layouts.map(({ kind }) => kind))];
  }

  countIn(pool: TilePool): number {
    if (this.countedAt === pool.version) return this.total;
    this.countedAt = pool.version;
    this.total = 0;
    for (const kind of this.kinds) this.total += pool.left[kind]!;
    return this.total;
  }
}

/** The edges round a hole. Its methods count undrawn tiles. */
export class Pattern {
  private readonly fits: Group;
  private readonly closers = new Map<number, Group>();
  private readonly joiners = new Map<number, Group>();
  private readonly narrower: (Pattern | undefined)[] = Array(4 * LAND_EDGES.length).fill(undefined);

  constructor(
    private readonly pool: TilePool,
    private readonly ruledOut: number,
    private readonly layouts: readonly Layout[],
  ) {
    this.fits = new Group(layouts);
  }

  fitting(): number {
    return this.fits.countIn(this.pool);
  }

  /** Those that can fit and lead nothing from some slots to any other. */
  closing(slots: number): number {
    return (this.closers.get(slots) ?? this.findClosers(slots)).countIn(this.pool);
  }

  /** Those that can fit and connect one of some slots to one of some others. */
  joining(ours: number, theirs: number): number {
    const known = this.joiners.get((ours << SLOTS) | theirs);
    return (known ?? this.findJoiners(ours, theirs)).countIn(this.pool);
  }

  /** The pattern once an open side meets one of `LAND_EDGES`. */
  narrowed(side: number, edge: number): Pattern {
    const at = side * LAND_EDGES.length + edge;
    this.narrower[at] ??= this.pool.patternOf(
      this.ruledOut | ruledOutOn(side, edgeBit(LAND_EDGES[edge]!, side)),
    );
    return this.narrower[at];
  }

  private findClosers(slots: number): Group {
    const staysInside = (part: number) => (part & slots) === 0 || (part & ~slots) === 0;
    const group = new Group(this.layouts.filter(({ parts }) => parts.every(staysInside)));
    this.closers.set(slots, group);
    return group;
  }

  private findJoiners(ours: number, theirs: number): Group {
    const reachesBoth = (part: number) => (part & ours) !== 0 && (part & theirs) !== 0;
    const group = new Group(this.layouts.filter(({ parts }) => parts.some(reachesBoth)));
    this.joiners.set((ours << SLOTS) | theirs, group);
    return group;
  }
}

/** The undrawn tiles of a position, as counts by kind, which tell nothing of their order. */
export class TilePool {
  /** By kind. */
  left: Int32Array;
  /** It changes whenever `left` does. */
  version = 0;
  /** The tiles that are left. */
  size = 0;
  private spare: Int32Array;
  /** By tile. */
  private readonly kindOf: Uint16Array;
  private readonly layouts: readonly Layout[];
  private readonly patterns = new Map<number, Pattern>();
  private readonly monasteryKinds: Group;

  constructor(tables: Tables) {
    const kinds = [...new Set(tables.kinds)];
    this.kindOf = Uint16Array.from(tables.kinds, (kind) => kinds.indexOf(kind));
    this.left = new Int32Array(kinds.length);
    this.spare = new Int32Array(kinds.length);
    // A river tile can only continue the river, so it fills no hole.
    this.layouts = kinds.flatMap(({ tile }, kind) => {
      const unrotated = 4 * this.kindOf.indexOf(kind);
      const rotations = tile.river.length > 0 ? [] : SIDES;
      return rotations.map((rotation) => layoutOf(tables, kind, unrotated + rotation));
    });
    this.monasteryKinds = new Group(this.layouts.filter(({ kind }) => kinds[kind]!.tile.monastery));
  }

  /** Takes the tiles of a position between two turns, in which none is in hand yet. */
  fill({ deck, drawn }: Engine): void {
    const { left, spare: counts, kindOf } = this;
    for (let kind = 0; kind < counts.length; kind++) counts[kind] = 0;
    for (let at = drawn; at < deck.length; at++) counts[kindOf[deck[at]!]!]!++;
    let same = 0;
    while (same < counts.length && counts[same] === left[same]) same++;
    if (same === counts.length) return;
    this.left = counts;
    this.spare = left;
    this.size = deck.length - drawn;
    this.version++;
  }

  monasteries(): number {
    return this.monasteryKinds.countIn(this);
  }

  /** For the word of an empty cell (see board.ts). */
  patternOf(ruledOut: number): Pattern {
    return this.patterns.get(ruledOut) ?? this.addPattern(ruledOut);
  }

  private addPattern(ruledOut: number): Pattern {
    const fitting = this.layouts.filter(({ edges }) => (edges & ruledOut) === 0);
    const pattern = new Pattern(this, ruledOut, fitting);
    this.patterns.set(ruledOut, pattern);
    return pattern;
  }
}
