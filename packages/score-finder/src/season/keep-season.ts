import {
  checkArray,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
  groupBy,
} from "@games/internal";
import { checkGroup } from "../classes/classes";
import { archerSeasons } from "./archer-seasons";
import { withoutDuplicates } from "./duplicates";
import { type Entry, entriesOf } from "./entries";
import { warnOfGroups, warnOfLacking, withGroups } from "./groups";
import { warnOfNames } from "./name-slips";
import { RoundFacts } from "./round-facts";
import type { ClubSeason, SeasonOptions, SeasonSheet } from "./types";

/** The groups of some entries, in the order of their keys. */
function sortedGroups(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  const groups = [...groupBy(entries, keyOf)];
  return groups.sort(([one], [other]) => one.localeCompare(other, "en")).map(([, group]) => group);
}

/**
 * Each archer's handicaps, allowances, bests and classes, from a club's dated sheets. A line that
 * cannot be kept says why, and never stops the others.
 *
 * @param sheets Each one's name and lines, from `toSeasonSheets` or `parseResults`, with those of
 *   earlier seasons.
 * @param options What to take for lines that give no round, bow, gender or age, and how to round a
 *   mean.
 * @example
 * const { lines } = parseResults("Date,Name,Round,Score\n2026-10-04,Ann Ash,Portsmouth,540");
 * keepSeason([{ name: "October", lines }]).archers[0].scores[0].roundHandicap; // => 45
 */
export function keepSeason(
  sheets: readonly SeasonSheet[],
  options: SeasonOptions = {},
): ClubSeason {
  for (const sheet of checkArray(sheets, "sheets")) {
    checkString(checkObject(sheet, "sheet").name, "sheet.name");
    checkArray(sheet.lines, "sheet.lines");
  }
  const { rounding = "up" } = checkOptions(options, "options", [
    "round",
    "bow",
    "gender",
    "age",
    "rounding",
  ]);
  checkOneOf(rounding, "rounding", ["up", "down"]);
  for (const field of ["bow", "gender", "age"] as const)
    if (options[field] !== undefined) checkGroup[field](options[field]);

  const read = entriesOf(sheets, options);
  const once = withoutDuplicates(read.entries);
  const byDate = once.entries.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const archers = sortedGroups(byDate, ({ archer }) => archer).map((own) =>
    withGroups(own, options),
  );
  const facts = new RoundFacts();
  const kindOf = ({ bow, shot }: Entry) => `${bow} ${facts.of(shot).indoor ? "in" : "out"}`;
  return {
    archers: archers.flatMap((own) =>
      sortedGroups(own, kindOf).flatMap((some) =>
        archerSeasons(own[0]!.name, some, facts, rounding),
      ),
    ),
    leftOut: [...read.leftOut, ...once.leftOut],
    warnings: [
      ...read.warnings,
      ...once.warnings,
      ...warnOfNames(archers),
      ...archers.flatMap(warnOfGroups),
      ...warnOfLacking(archers.flat().filter(({ shot }) => facts.of(shot).hasClasses)),
    ],
    rounding,
  };
}
