// The question that the page's fields ask.
import { parseBounds, type Query } from "@games/score-finder";
import { attempt, badInput, type Outcome } from "../../work/attempt";
import { readChoice, readNumber, readWhole, readWords } from "../../work/read-field";
import { COUNTS, PAGE, type Values } from "./fields";
import { faces, rounds, SCORINGS, scoringsOf } from "./targets";

export const MISS_RULES = {
  "": "Not set",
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

function passesOf(values: Values) {
  const round = rounds.find(({ name }) => name === values.round);
  return round?.passes ?? [{ target: values.target, scoring: scoringOf(values) }];
}

export const isDecimal = (values: Values) => passesOf(values)[0]!.scoring === "decimal";

/** Which counts a line can have, on its faces as they are scored. */
export function countsOn(values: Values): Record<(typeof COUNTS)[number], boolean> {
  const passes = passesOf(values).map(({ target, scoring }) => {
    const face = faces.find(({ name }) => name === target);
    const rings = face?.values ?? readWords(values.rings).map(Number);
    return {
      hasX: face?.xValue !== null && (scoring === "outer-ten" || scoring === "x-eleven"),
      rings: rings.filter((ring) => scoring !== "five-zone" || ring % 2 === 1),
    };
  });
  const has = (ring: number) => passes.some(({ rings }) => rings.includes(ring));
  const xCount = passes.some(({ hasX }) => hasX);
  // Where there are tens, golds are the same shots.
  return { xCount, tens: has(10), nines: has(9), golds: !has(10), hits: true };
}

const whole = (text: string, field: string) => Number(readWhole(text, field));

function settingOf(fields: Values): Partial<Query> {
  const { round, shots, target, rings } = fields;
  if (round) return { round };
  const values = () => readWords(rings).map((value) => whole(value, "target"));
  return {
    shots: whole(shots, "shots"),
    target: target === "custom" ? { values: values() } : target,
    scoring: scoringsOf(target) && readChoice(scoringOf(fields), SCORINGS),
  };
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

function countsOf(values: Values): Partial<Query> {
  const offered = countsOn(values);
  const given = COUNTS.filter((name) => offered[name] && !/^(any)?$/i.test(values[name].trim()));
  return Object.fromEntries(given.map((name) => [name, whole(values[name], name)]));
}

export function queryOf(values: Values): Outcome<Query> {
  const readScore = isDecimal(values) ? readNumber : whole;
  // Between decimal scores, a comma with a space after it still parts two of them.
  const parting = isDecimal(values) ? /,?\s+|[;+]/ : /[\s,;+]/;
  const subtotals = values.subtotals.split(parting).filter(Boolean);
  return attempt(() => ({
    score: readScore(values.score, "score"),
    ...countsOf(values),
    subtotals:
      subtotals.length > 0
        ? subtotals.map((text) => (text === "?" ? null : readScore(text, "subtotals")))
        : undefined,
    ...settingOf(values),
    misses: missesOf(values),
    bounds: boundsOf(values.bounds),
  }));
}
