// What GNU Backgammon's text export says above each game's moves.
import { cleanName } from "@games/internal";
import type { HeadedGame } from "../record/one-match";
import type { MatchRecord } from "../record/record";
import { isoDate } from "../record/tags";

export const HEADING =
  /^The score \(after (\d+) games?\) is: (.{0,100}?) (\d{1,9}), (.{0,100}?) (\d{1,9})(?: \(match to (\d+) points?.*)?$/i;
const TAG = /^(Date|Event|Round|Place|Annotator): *(.*)/;
const TAG_NAMES: Readonly<Record<string, string>> = { Place: "Site", Annotator: "Transcriber" };

/** The date is in the form of the exporting computer's locale. One that reads both ways is kept as written. */
function readDate(text: string): string {
  const [, first, mark, second, year = ""] =
    /^(\d\d?)([./])(\d\d?)[./](\d\d|\d{4})$/.exec(text) ?? [];
  const readsBothWays =
    Math.max(Number(first), Number(second)) <= 12 && Number(first) !== Number(second);
  if (mark === "/" && readsBothWays) return text;
  const isDayFirst = mark === "." || Number(first) > 12;
  const century = year.length === 4 ? "" : Number(year) < 69 ? "20" : "19";
  const [month, day] = isDayFirst ? [second, first] : [first, second];
  return isoDate(`${century}${year}-${month}-${day}`) ?? text;
}

function readTags(lines: readonly string[]): MatchRecord["tags"] {
  return lines.flatMap((text) => {
    const [, name, value = ""] = TAG.exec(text) ?? [];
    return name
      ? [[TAG_NAMES[name] ?? name, name === "Date" ? readDate(value) : value] as const]
      : [];
  });
}

/** Undefined unless the first of the lines is a game's heading. */
export function readHeading(line: number, lines: readonly string[]): HeadedGame | undefined {
  const [, after, top = "", topScore, bottom = "", bottomScore, length = 0] =
    HEADING.exec(lines[0]!) ?? [];
  if (!after) return undefined;
  return {
    line,
    number: Number(after) + 1,
    length: Number(length),
    players: { top: cleanName(top), bottom: cleanName(bottom) },
    score: { top: Number(topScore), bottom: Number(bottomScore) },
    tags: readTags(lines),
    entries: [],
  };
}
