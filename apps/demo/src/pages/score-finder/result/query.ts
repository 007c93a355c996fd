// The question that the page's fields ask.
import {
  type CountName,
  listCounts,
  parseBounds,
  parseSubtotals,
  type Query,
} from "@games/score-finder";
import { attempt, badInput, type Outcome } from "../../../work/attempt";
import { readChoice, readNumber, readWhole } from "../../../work/read-field";
import { COUNTS, type Values } from "../fields";
import { hasRound, isDecimal, settingOf } from "../rounds/setting";

export const MISS_RULES = {
  "": "Usual",
  none: "None",
  any: "Any",
  "at-most": "At most",
  exactly: "Exactly",
};

const whole = (text: string, field: string) => Number(readWhole(text, field));

/** The counts to ask for. While the face cannot be read, they are those of the usual one. */
export function offeredCounts(values: Values): CountName[] {
  return attempt(() => listCounts(settingOf(values))).value ?? listCounts({});
}

function missesOf({ misses, missCount, hits }: Values): Query["misses"] {
  const rule = readChoice(misses, MISS_RULES);
  if (rule === "" || hits.trim()) return undefined;
  if (rule === "none") return { max: 0 };
  if (rule === "any") return {};
  const max = whole(missCount, "misses");
  return rule === "at-most" ? { max } : { min: max, max };
}

function boundsOf(text: string): Query["bounds"] {
  const { value, problem } = attempt(() => parseBounds(text));
  if (problem !== undefined) throw badInput(problem.message, "bounds");
  return value.length > 0 ? value : undefined;
}

function subtotalsOf(text: string): Query["subtotals"] {
  const subtotals = parseSubtotals(text);
  return subtotals.length > 0 ? subtotals : undefined;
}

function countsOf(values: Values): Partial<Query> {
  const offered = offeredCounts(values);
  const given = COUNTS.filter(
    (name) => offered.includes(name) && !/^(any)?$/i.test(values[name].trim()),
  );
  return Object.fromEntries(given.map((name) => [name, whole(values[name], name)]));
}

/** What must still be typed before there is a question, if anything. */
export function promptFor(values: Values): string | undefined {
  const hasShots = hasRound(values) || values.shots.trim() !== "";
  if (!values.score.trim()) return "Enter a score";
  return hasShots ? undefined : "Choose a round, or enter the shots";
}

export const hasMissRule = ({ misses, hits }: Query) => misses !== undefined || hits !== undefined;

export function queryOf(values: Values): Outcome<Query> {
  const readScore = isDecimal(values) ? readNumber : whole;
  return attempt(() => ({
    score: readScore(values.score, "score"),
    ...countsOf(values),
    subtotals: subtotalsOf(values.subtotals),
    shots: hasRound(values) ? undefined : whole(values.shots, "shots"),
    ...settingOf(values),
    misses: missesOf(values),
    bounds: boundsOf(values.bounds),
  }));
}
