// The River: its tiles come first, each continues the river, and it never turns straight back.
import type { Expansion, GameState } from "../engine/expansion";
import { opposite } from "../tiles/sides";
import type { TileTable } from "../tiles/tile-set";
import type { TileLayout } from "../types";

/** Which end of a river a tile is, if either. */
export function riverEndOn({ river, spring }: TileLayout): "spring" | "lake" | undefined {
  if (river.length !== 1) return undefined;
  return spring ? "spring" : "lake";
}

enum Memory {
  /** The cell of the last river tile. */
  cell,
  /** The quarter turns from the spring's side to the side by which the river leaves that cell. */
  heading,
  /** The quarter turns that the river made on that tile. */
  lastTurn,
  size,
}

function hooks({ tables, board }: GameState, memory: Int32Array) {
  const riverOf = (variant: number) => tables.kinds[variant >> 2]!.tile.river;
  const outflow = () => (riverOf(0)[0]! + memory[Memory.heading]!) & 3;
  /** How the river turns on a tile at its mouth, or -1 if the tile has no river facing it. */
  const turnOn = (variant: number) => {
    const river = riverOf(variant);
    const inflow = (opposite(outflow()) - variant) & 3;
    if (!river.includes(inflow)) return -1;
    const exit = river[0] === inflow ? river[1] : river[0];
    return exit === undefined ? 0 : (exit - opposite(inflow)) & 3;
  };
  return {
    refusePlacement(cell: number, variant: number) {
      if (riverOf(variant).length === 0) return undefined;
      const mouth = (memory[Memory.cell]! + board.steps[outflow()]!) & board.mask;
      if (cell !== mouth) return "a river tile must continue the river";
      const turn = turnOn(variant);
      const isUTurn = turn !== 0 && turn === memory[Memory.lastTurn];
      return isUTurn ? "the river may not turn the same way twice running" : undefined;
    },
    afterPlacement(cell: number, variant: number) {
      if (riverOf(variant).length === 0) return;
      const turn = turnOn(variant);
      memory[Memory.cell] = cell;
      memory[Memory.heading]! += turn;
      memory[Memory.lastTurn] = turn;
    },
  };
}

/** The rules alone, which also serve a river made wholly of a user's tiles. */
export const RIVER_RULES: Expansion = {
  tiles: {},
  stackOf: ({ tile }) => (riverEndOn(tile) === "lake" ? -1 : tile.river.length > 0 ? -2 : 0),
  symbolOn: ({ river }) => (river.length > 0 ? "a river" : undefined),
  memorySize: Memory.size,
  hooks,
};

const COURSE: TileTable = {
  "river-02": [2, "river EW"],
  "river-03": [1, "river NS, road EW"],
  "river-04": [1, "city N, city S, river EW"],
  "river-05": [1, "city N, river EW, road S"],
  "river-06": [1, "monastery, river EW, road S"],
  "river-07": [2, "river SW"],
  "river-08": [1, "city NW, river ES"],
  "river-09": [1, "river SW, road NE"],
};

const riverBetween = (spring: TileTable, lake: TileTable): Expansion => ({
  ...RIVER_RULES,
  tiles: { ...spring, ...COURSE, ...lake },
});

export const RIVER = /* @__PURE__ */ riverBetween(
  { "river-01": [1, "river E spring"] },
  { "river-10": [1, "river W"] },
);

export const RIVER_2021 = /* @__PURE__ */ riverBetween(
  { "river-01r": [1, "river E spring, road NW"] },
  { "river-10m": [1, "monastery, river W"] },
);
