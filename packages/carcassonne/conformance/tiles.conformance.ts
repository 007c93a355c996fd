import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tileSet } from "@games/carcassonne";
import { agreement } from "../../../tools/reference-data";

const LETTERS = { grass: "F", "grass+road": "R", "grass+river": "V", city: "C" };

export default function run(folder: string) {
  const sets = JSON.parse(readFileSync(join(folder, "carcassonne/tiles.json"), "utf8"));
  const rows = Object.keys(sets).flatMap((set) => sets[set].map((kind, at) => ({ set, kind, at })));
  return [
    agreement("carcassonne: kinds of tile", rows, ({ set, kind, at }) => {
      deepStrictEqual(tileSet(set).length, sets[set].length);
      const { id, count, tile } = tileSet(set)[at];
      const edges = [0, 1, 2, 3].map((side) => LETTERS[tile.getEdge(side)]).join("");
      // The reference does not tell the spring from the lake, as they play alike.
      const { spring: _, ...layout } = tile;
      deepStrictEqual({ id, count, edges, ...layout }, { monastery: false, river: [], ...kind });
    }),
  ];
}
