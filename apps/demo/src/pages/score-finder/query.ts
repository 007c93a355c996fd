// The question that the page's fields ask.
import {
  type CountName,
  listCounts,
  parseBounds,
  parseSubtotals,
  type Query,
} from "@games/score-finder";
import { attempt, badInput, type Outcome } from "../../work/attempt";
import { readChoice, readNumber, readWhole, readWords } from "../../work/read-field";
import { COUNTS, PAGE, type Values } from "./fields";
import { rounds, SCORINGS, scoringsOf } from "./targets";

export const MISS_RULES = {
  "": "Usual",
  none: "None",
  any: "Any",
  "at-most": "At most",
  exactly: "Exactly",
};

/** The scoring in force. One that was chosen for another kind of face waits for that kind. */
export function scoringOf({ target, scoring }: Values): string {
  const isForOtherFaces = scoring in SCORINGS && !(scoring in (scoringsOf(target) ?? {}));
  return isForOtherFaces ? PAGE.defaults.scoring : scoring;
}

export function isDecimal(values: Values): boolean {
  const round = rounds.find(({ name }) => name === values.round);
  return (round?.passes[0]?.scoring ?? scoringOf(values)) === "decimal";
}

const whole = (text: string, field: string) => Number(readWhole(text, field));

/** The round, or the face and how it is scored. */
function settingOf(fields: Values): Pick<Query, "round" | "target" | "scoring"> {
  const { round, target, rings } = fields;
  if (round) return { round };
  const values = () => readWords(rings).map((value) => whole(value, "target"));
  return {
    target: target === "custom" ? { values: values() } : target,
    scoring: scoringsOf(target) && readChoice(scoringOf(fields), SCORINGS),
  };
}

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

export function queryOf(values: Values): Outcome<Query> {
  const readScore = isDecimal(values) ? readNumber : whole;
  return attempt(() => ({
    score: readScore(values.score, "score"),
    ...countsOf(values),
    subtotals: subtotalsOf(values.subtotals),
    shots: values.round ? undefined : whole(values.shots, "shots"),
    ...settingOf(values),
    misses: missesOf(values),
    bounds: boundsOf(values.bounds),
  }));
}
