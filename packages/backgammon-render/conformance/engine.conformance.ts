// The engine against deeper analysis by other programs. It was trained on none of this.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMatch, ratePlayers } from "@games/backgammon-render";
import { analyzeMatch, analyzePosition } from "@games/backgammon-render/engine";
import { mean } from "@games/internal/match";
import { type Agreement, readJsonLines } from "../../../tools/reference-data";
import { type Line, type Mark, markLine, scoreOf } from "./yardstick";

const MOST_RATING_GAP = 0.7;

/** A figure that has to stay at or under its target. */
function measure(name: string, figure: number, most: number, note: string): Agreement {
  const text = `backgammon: ${name} is ${figure.toFixed(2)}${note}, and may be ${most}`;
  return { name: text, agreed: Number(figure <= most), total: 1 };
}

function measureScore(name: string, marks: readonly Mark[], most: number): Agreement {
  const { score, standardError } = scoreOf(marks);
  const unlisted = marks.filter(({ isUnlisted }) => isUnlisted).length;
  const note = ` ± ${standardError.toFixed(2)} (${marks.length} lines, ${unlisted} plays unlisted)`;
  return measure(name, score, most, note);
}

function* yardstick(folder: string): Iterable<Agreement> {
  const lines = readJsonLines<Line>(join(folder, "engine/decisions.jsonl"));
  const marksAt = (plies: number) =>
    lines.map((line) => markLine(line, analyzePosition(line.xgid, { plies })));
  const deep = marksAt(2);
  const ofXg = deep.filter(({ line }) => line.reference === "eXtreme Gammon");
  yield measureScore("the yardstick at 2 plies", deep, 0.45);
  yield measureScore("the yardstick at 2 plies, on XG's lines,", ofXg, 0.45);
  yield measureScore("the yardstick at 0 plies", marksAt(0), 1.7);
}

function ratingGaps(folder: string): Agreement {
  const gaps = ["analysis/xg", "more-analysis/xg"]
    .flatMap((part) => readdirSync(join(folder, part)).map((file) => join(folder, part, file)))
    .filter((path) => path.endsWith(".xg"))
    .flatMap((path) => {
      const match = parseMatch(readFileSync(path));
      const [theirs, ours] = [ratePlayers(match), ratePlayers(analyzeMatch(match))];
      return (["top", "bottom"] as const).map((player) =>
        Math.abs(ours[player].performanceRating! - theirs[player].performanceRating!),
      );
    });
  const note = ` (${gaps.length} players, at most ${Math.max(...gaps).toFixed(2)})`;
  return measure("the mean gap to XG's PR", mean(gaps), MOST_RATING_GAP, note);
}

export default function* (data: string): Iterable<Agreement> {
  const folder = join(data, "backgammon");
  yield* yardstick(folder);
  yield ratingGaps(folder);
}
