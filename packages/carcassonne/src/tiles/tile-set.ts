import { CarcassonneTile } from "./tile";

/** A kind of tile in a set. */
export interface TileKind {
  /** Its name in records, such as `D` or `inns-03`. */
  readonly id: string;
  /** How many the set holds. */
  readonly count: number;
  /** The tile, unrotated. */
  readonly tile: CarcassonneTile;
}

/** A set's tiles: each id with its count and description. */
export type TileTable = Readonly<Record<string, readonly [count: number, description: string]>>;

const kindsByTable = /* @__PURE__ */ new Map<TileTable, readonly TileKind[]>();

export function kindsOf(table: TileTable): readonly TileKind[] {
  const kinds =
    kindsByTable.get(table) ??
    Object.entries(table).map(([id, [count, description]]) =>
      Object.freeze({ id, count, tile: new CarcassonneTile(description) }),
    );
  kindsByTable.set(table, Object.freeze(kinds));
  return kinds;
}
