import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { replay, suggestMoves } from "@games/carcassonne";
import { agreement, readJsonLines } from "../../../tools/reference-data";

function checkEndgame({ record, tile, lead, win }) {
  const suggestions = suggestMoves(replay(record).view({ tile }));
  const [{ exact, winRate }] = suggestions;
  const bestLead = Math.max(...suggestions.map((suggestion) => suggestion.lead));
  deepStrictEqual([exact, winRate, bestLead], [true, win, lead]);
}

export default function run(folder: string) {
  const endgames = readJsonLines(join(folder, "carcassonne/at-the-table/endgames.jsonl"));
  return [agreement("carcassonne: solved endgames", endgames, checkEndgame)];
}
