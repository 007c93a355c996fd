import { listFaces, listRounds, parseBounds, type Query, type Scoring } from "@games/score-finder";
import type { Form } from "../../link/use-form";
import type { Views } from "../../ui/layout";
import { attempt, badInput, type Outcome } from "../../work/attempt";
import { readChoice, readNumber, readWhole } from "../../work/read-field";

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

const rounds = listRounds().map((round) =>
  // Its title alone does not tell it from the compound round on the full face.
  round.name === "wa18-compound-triple" ? { ...round, title: `${round.title} triple` } : round,
);

export const ROUNDS = titles(rounds);
export const HANDICAP_ROUNDS = titles(rounds.filter(({ passes }) => passes[0]!.distanceM));
export const FACES: Record<string, string> = { ...titles(faces), custom: "My own rings…" };
export const MISS_RULES = { none: "None", any: "Any", "at-most": "At most", exactly: "Exactly" };
const SCORINGS: Record<Scoring, string> = {
  "outer-ten": "Outer ten",
  "inner-ten": "Inner ten (compound)",
  "x-eleven": "X worth 11",
  "five-zone": "Five-zone (imperial)",
  decimal: "Decimal (to 10.9)",
};

/** The ways to score a face, if there is a choice. */
export function scoringsOf(target: string): Record<string, string> | undefined {
  const { scorings = [] } = faces.find(({ name }) => name === target) ?? {};
  const labels = scorings.map((way) => {
    const isWhole = way === "outer-ten" && scorings.includes("decimal");
    return [way, isWhole ? "Whole rings" : SCORINGS[way]];
  });
  return labels.length > 1 ? Object.fromEntries(labels) : undefined;
}

/** The scoring in force. One that was chosen for another kind of face waits for that kind. */
export function scoringOf({ target, scoring }: Values): string {
  const isForOtherFaces = scoring in SCORINGS && !(scoring in (scoringsOf(target) ?? {}));
  return isForOtherFaces ? DEFAULTS.scoring : scoring;
}

export function isDecimal(values: Values): boolean {
  const round = rounds.find(({ name }) => name === values.round);
  return (round ? round.passes[0]!.scoring : scoringOf(values)) === "decimal";
}

const whole = (text: string, field: string) => Number(readWhole(text, field));

function settingOf(fields: Values): Partial<Query> {
  const { round, shots, target, rings } = fields;
  if (round) return { round };
  const values = () =>
    rings
      .trim()
      .split(/[\s,;]+/)
      .map((value) => whole(value, "target"));
  return {
    shots: whole(shots, "shots"),
    target: target === "custom" ? { values: values() } : target,
    scoring: scoringsOf(target) && readChoice(scoringOf(fields), SCORINGS),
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
    score: (isDecimal(values) ? readNumber : whole)(values.score, "score"),
    xCount: /^(any)?$/i.test(values.xCount.trim()) ? undefined : whole(values.xCount, "xCount"),
    ...settingOf(values),
    misses: missesOf(values),
    bounds: boundsOf(values.bounds),
  }));
}
