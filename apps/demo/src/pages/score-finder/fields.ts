import { listFaces, listRounds, parseBounds, type Query } from "@games/score-finder";
import type { Form } from "../../link/use-form";
import type { Views } from "../../ui/layout";
import { attempt, badInput, type Outcome } from "../../work/attempt";
import { readChoice, readWhole } from "../../work/read-field";

export const DEFAULTS = {
  view: "likely",
  score: "",
  xCount: "",
  shots: "",
  round: "",
  target: "ten-ring",
  rings: "10, 9, 8, 7, 6, 5, 4",
  scoring: "outer-ten",
  misses: "none",
  missCount: "1",
  bounds: "",
  row: "1",
  handicapRound: "wa720-70",
  handicapScore: "600",
  handicap: "20",
};

const SETTING = ["shots", "round", "target", "rings", "scoring"] as const;
const QUERY = ["score", "xCount", ...SETTING, "misses", "missCount", "bounds"] as const;

export const VIEWS = {
  likely: { label: "Likely cards", fields: QUERY },
  list: { label: "Every card", fields: [...QUERY, "row"] },
  handicap: { label: "Handicap", fields: ["handicapRound", "handicapScore", "handicap"] },
} satisfies Views<keyof typeof DEFAULTS>;

export const EXAMPLE = { score: "1418", xCount: "48", shots: "150" };

export type FinderForm = Form<keyof typeof DEFAULTS>;
type Values = FinderForm["values"];

const faces = listFaces();
const titles = (named: readonly { name: string; title: string }[]) =>
  Object.fromEntries(named.map(({ name, title }) => [name, title]));

export const ROUNDS = titles(listRounds());
export const FACES: Record<string, string> = { ...titles(faces), custom: "My own rings…" };
export const MISS_RULES = { none: "None", any: "Any", "at-most": "At most", exactly: "Exactly" };
export const SCORINGS = {
  "outer-ten": "Outer ten",
  "inner-ten": "Inner ten (compound)",
  "x-eleven": "X worth 11",
  "five-zone": "Five-zone (imperial)",
};

export function hasScorings(target: string): boolean {
  return (faces.find(({ name }) => name === target)?.scorings.length ?? 0) > 1;
}

const whole = (text: string, field: string) => Number(readWhole(text, field));

function settingOf({ round, shots, target, rings, scoring }: Values): Partial<Query> {
  if (round) return { round };
  const values = () =>
    rings
      .trim()
      .split(/[\s,;]+/)
      .map((value) => whole(value, "target"));
  return {
    shots: whole(shots, "shots"),
    target: target === "custom" ? { values: values() } : target,
    scoring: hasScorings(target) ? readChoice(scoring, SCORINGS) : undefined,
  };
}

function missesOf({ misses, missCount }: Values): Query["misses"] {
  const rule = readChoice(misses, MISS_RULES);
  if (rule === "none") return undefined;
  if (rule === "any") return {};
  const max = whole(missCount, "misses");
  return rule === "at-most" ? { max } : { min: max, max };
}

function boundsOf(text: string): Query["bounds"] {
  const { value, problem } = attempt(() => parseBounds(text));
  if (problem !== undefined) throw badInput(problem, "bounds");
  return value.length > 0 ? value : undefined;
}

export function queryOf(values: Values): Outcome<Query> {
  return attempt(() => ({
    score: whole(values.score, "score"),
    xCount: /^(any)?$/i.test(values.xCount.trim()) ? undefined : whole(values.xCount, "xCount"),
    ...settingOf(values),
    misses: missesOf(values),
    bounds: boundsOf(values.bounds),
  }));
}
