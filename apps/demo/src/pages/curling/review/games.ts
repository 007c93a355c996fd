// Each game of a log has its own official score and its own place. The open game's are in the
// fields `officialScore` and `shot`, and the others' in `otherGames`, as JSON by their numbers.
import * as v from "valibot";
import type { CurlingValues } from "../fields";

const OTHER_GAMES = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.object({ officialScore: v.string(), shot: v.string() })),
);

/** The changes that go from one game to another. A file of many games' scores serves them all. */
export function turnedTo(values: CurlingValues, from: number, to: number, isScoreShared: boolean) {
  const { officialScore, shot, otherGames } = values;
  const { [to]: own, ...others } = v.parse(v.fallback(OTHER_GAMES, {}), otherGames);
  const left = { officialScore: isScoreShared ? "" : officialScore, shot };
  return {
    logGame: String(to),
    officialScore: own?.officialScore || (isScoreShared ? officialScore : ""),
    shot: own?.shot ?? "",
    otherGames: JSON.stringify({ ...others, [from]: left }),
  };
}
