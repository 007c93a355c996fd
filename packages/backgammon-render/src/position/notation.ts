import { InputError, show } from "@games/internal";
import { BAR, OFF } from "../rules/board";
import type { Leg, Step } from "../rules/turn";

const LONGEST_PLAY = 200;
/** A legal play has four; this leaves room for a wrong one. */
const MOST_LEGS = 16;
/** Some programs write one of these for each die that cannot be played. */
const NO_STEP =
  /(?<![^\s,])(can(not|['’]?t| not) (move|play|enter)|no (legal )?(move|play)s?|pass(es)?|fans?|dances?)(?![^\s,])|^[-ø]$/g;
const TOKEN = /^(\w+\*?(?:[/-]\w+\*?)+)(?: ?\(([1-9])\)\*?)?$/;
const NEEDS_TIDYING = /[^\d/* ]|^ *\d\d |[/ ][/*]|\/ |\*\d/;
/** What people type around and between steps, and its plain form. They apply in order. */
const SHORTHANDS: readonly (readonly [RegExp, string])[] = [
  [/[–—−]/g, "-"],
  // The roll, before the play.
  [/^\s*([1-6][-,/ ]?[1-6] ?:|[1-6]{2}(?=\s+[^\s/*>→t-]))/, ""],
  // An annotator's verdict, and the end of a sentence.
  [/[!?‼⁇⁈⁉]+|\.(?=\s|$)/g, ""],
  [/;|&|\band\b/g, " "],
  // A repeat, as "8/4 x2". In "8x2" the x is a hit.
  [/(?<=[/>→-] ?\w+\*?) ?(?:\( ?[x×]? ?([1-9]) ?[x×]? ?\)|[x×] ?([2-4])\b)/g, "($1$2)"],
  [/(?<=\d) ?[x*](?![a-z])|(?<=\d)x/g, "*"],
  [/(?<=[\w*]) *(\/|-?>|→|-| to ) *(?=\w)/g, "/"],
  [/\b(?<![/\d])(\d+)\*(\d+)\b/g, "$1/$2*"],
];

function refuse(problem: string): never {
  const reason = `${problem}; expected steps such as 24/18* 13/9, bar/22, 8/4(2) or 6/off`;
  throw new InputError("bad-play", reason, { field: "play" });
}

function readPlace(word: string, token: string): number {
  if (/^\d\d?$/.test(word) && Number(word) <= BAR) return Number(word);
  if (word === "bar" || word === "b") return BAR;
  if (word === "off" || word === "o") return OFF;
  return refuse(`${show(token)} names ${show(word)}, which is not a point`);
}

function readToken(token: string, legs: Leg[]): void {
  const [, route, times = "1"] = TOKEN.exec(token) ?? refuse(`cannot read ${show(token)}`);
  const places = route!.match(/\w+/g)!.map((stop) => readPlace(stop, token));
  for (let time = 0; time < Number(times); time++) {
    for (let stop = 1; stop < places.length; stop++) {
      const leg = { from: places[stop - 1]!, to: places[stop]! };
      // Some programs fill the place of a step that was not made with 0/0.
      if (leg.from === OFF && leg.to === OFF && places.length === 2) continue;
      if (leg.to === BAR || leg.from === OFF)
        refuse(`${show(token)} goes to the bar, or comes back from off`);
      if (legs.push(leg) > MOST_LEGS) refuse(`the play has over ${MOST_LEGS} steps`);
    }
  }
}

function tidy(text: string): string {
  if (!NEEDS_TIDYING.test(text)) return text;
  const plain = text.toLowerCase().replace(/\s+/g, " ");
  return SHORTHANDS.reduce((tidied, [form, proper]) => tidied.replace(form, proper), plain)
    .trim()
    .replace(NO_STEP, "");
}

/** The legs of a play as written. Hits are left to the rules. */
export function readPlay(text: string): Leg[] {
  if (text.length > LONGEST_PLAY) refuse(`the play is over ${LONGEST_PLAY} characters long`);
  const plain = tidy(text);
  const legs: Leg[] = [];
  for (const token of plain.match(/[^\s,]+(?: \(\d\)\*?)?/g) ?? []) readToken(token, legs);
  return legs;
}

export function placeName(point: number): string {
  return point === BAR ? "bar" : point === OFF ? "off" : String(point);
}

/** Each step on its own, as an illegal play has to be written. */
export function writeSteps(steps: readonly Step[]): string {
  return steps
    .map(({ from, to, hit }) => `${placeName(from)}/${placeName(to)}${hit ? "*" : ""}`)
    .join(" ");
}

/** Joins the steps that one checker could have made, highest first. */
function routesOf(steps: readonly Step[]): Step[][] {
  const routes: Step[][] = [];
  for (const step of [...steps].sort((a, b) => b.from - a.from || b.to - a.to)) {
    const route = routes.find((candidate) => candidate.at(-1)!.to === step.from);
    if (route) route.push(step);
    else routes.push([step]);
  }
  return routes;
}

/** A legal play as books write it: steps merged, a stop only for a hit, and `(2)` for repeats. */
export function writePlay(steps: readonly Step[]): string {
  const tokens: { bare: string; starred: string; times: number }[] = [];
  for (const route of routesOf(steps)) {
    let starred = placeName(route[0]!.from);
    for (const step of route) {
      if (step.hit) starred += `/${step.to}*`;
      else if (step === route.at(-1)) starred += `/${placeName(step.to)}`;
    }
    const same = tokens.find(({ bare }) => bare === starred);
    if (same) same.times++;
    else tokens.push({ bare: starred.replace(/\*$/, ""), starred, times: 1 });
  }
  return tokens.map(({ starred, times }) => starred + (times > 1 ? `(${times})` : "")).join(" ");
}
