import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import * as library from "@games/carcassonne";
import { agreement, readJsonLines } from "../../../tools/reference-data";

const exported = { ...library };

function revive(value) {
  if (!value?.tile) return value ?? undefined;
  let tile = exported[value.tile];
  for (let turn = 0; turn < value.turns; turn++) tile = tile.rotate();
  return tile;
}

const sorted = (list) => list.map(String).sort();

function withoutOrder(call, result) {
  if (call === "traceCity") return { ...result, edges: sorted(result.edges) };
  return call === "getAllCoords" || call === "findMapBorder" ? sorted(result) : result;
}

export default function run(folder: string) {
  const calls = readJsonLines(join(folder, "carcassonne/course-cases.jsonl")).flatMap((test) => {
    const map = new library.CarcassonneMap();
    return test.calls.map((call) => ({ ...call, map }));
  });
  return [
    agreement("carcassonne: calls on tiles and maps", calls, ({ map, on, call, args, returns }) => {
      const result = (on === "map" ? map : revive(on))[call](...args.map(revive));
      deepStrictEqual(withoutOrder(call, result), withoutOrder(call, revive(returns)));
    }),
  ];
}
