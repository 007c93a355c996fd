// The single slips of the pen that would make an impossible line possible.
import { listWords, unlessRefused } from "@games/internal";
import { listingOf } from "../count/listing";
import { isPlainlyImpossible } from "../count/why-no-card";
import { plausibilityOf } from "../likely/surprise";
import { conditionsOf, hasRoom } from "../likely/trellis/conditions";
import type { Memo } from "../memo";
import { placeOfPass } from "../query/pass-names";
import { pooled, type Question, questionOf } from "../query/question";
import { sharedDrop } from "../query/tallies";
import { COUNT_NAMES } from "../query/totals";
import type { Query } from "../types";

/** Each slip is tried by a count, which on a longer round would take too long. */
const MOST_SHOTS = 300;
const MOST_COUNTED = 40;
const MOST_WEIGHED = 15;
const MOST_OFFERED = 3;
/** A stray digit could have been any of ten, so each is a rarer slip than a lost digit or a swap. */
const STRAY_DIGIT = -Math.log(10);
/** A slip is not offered if its line is this much less plausible than the best, as a logarithm. */
const FAR_FETCHED = 6;

/** A number on a line. */
interface Entry {
  readonly name: string;
  readonly value: number;
  put(query: Query, value: number): Query;
}

interface Slip {
  readonly query: Query;
  /** The words before the mended value, which all the slips in one number share. */
  readonly lead: string;
  readonly value?: number;
  /** How often it is made, against other kinds of slip, as a logarithm. */
  readonly logChance: number;
}

function entriesOf(query: Query): Entry[] {
  const words = (["score", ...COUNT_NAMES] as const).flatMap((word) => {
    const value = query[word];
    const name = word === "xCount" ? "Xs" : word;
    const put = (other: Query, mended: number) => ({ ...other, [word]: mended });
    return value === undefined ? [] : [{ name: `the ${name}`, value, put }];
  });
  const subtotals = (query.subtotals ?? []).flatMap((value, index) => {
    const put = (other: Query, mended: number) => ({
      ...other,
      subtotals: other.subtotals!.with(index, mended),
    });
    return value === null ? [] : [{ name: `subtotal ${index + 1}`, value, put }];
  });
  return [...words, ...subtotals, ...boundEntries(query)];
}

/** The exact bounds. A pass's misses stand on a line as its hits. */
function boundEntries(query: Query): Entry[] {
  const { round, shots, target, scoring, subtotals, bounds = [] } = query;
  if (bounds.length === 0) return [];
  const form = { round, shots, target, scoring, subtotals: subtotals?.map(() => null) };
  const { tallies, totals } = questionOf({ ...form, score: 0, bounds });
  return totals.slice(1).flatMap(({ min, max, label, nouns, columns }, index) => {
    const pass = tallies.findIndex(
      ({ firstColumn, target }) => columns.join() === String(firstColumn + target.values.length),
    );
    const areHits = nouns !== undefined && pass >= 0;
    const turn = (count: number) => (areHits ? tallies[pass]!.shots - count : count);
    const put = (other: Query, mended: number) => ({
      ...other,
      bounds: other.bounds!.with(index, {
        ...bounds[index]!,
        min: turn(mended),
        max: turn(mended),
      }),
    });
    const noun = areHits ? `hits ${placeOfPass(tallies, pass)}` : nouns?.[1];
    return min === max ? [{ name: noun ? `the ${noun}` : label!, value: turn(min), put }] : [];
  });
}

/** The numbers that differ by one digit changed, added or lost, or by two neighbours exchanged. */
function misreadings(value: number): number[] {
  const text = String(value);
  const texts: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    const [before, after] = [text.slice(0, at), text.slice(at + 1)];
    for (const digit of "0123456789") texts.push(before + digit + text.slice(at));
    if (!/\d/.test(text[at] ?? "")) continue;
    for (const digit of ["", ..."0123456789"]) texts.push(before + digit + after);
    if (/^\d/.test(after)) texts.push(before + after[0] + text[at] + after.slice(1));
  }
  return [...new Set(texts.filter(Boolean).map(Number))].filter((other) => other !== value);
}

function slipsOf(query: Query): Slip[] {
  const entries = entriesOf(query);
  const swaps = entries.flatMap((first, index) =>
    entries.slice(index + 1).map((second) => ({
      query: second.put(first.put(query, second.value), first.value),
      lead: `${first.name} and ${second.name} were swapped`,
      logChance: 0,
    })),
  );
  const digits = entries.flatMap(({ name, value: written, put }) =>
    misreadings(written).map((value) => ({
      query: put(query, value),
      lead: `${name} read`,
      value,
      logChance: String(value).length < String(written).length ? STRAY_DIGIT : 0,
    })),
  );
  return [...swaps, ...digits];
}

/** A slip whose line may have a card, and the logarithm of its chance if it has. */
interface Hope extends Slip {
  readonly question: Question;
  readonly plausibility: number;
}

const likeliestFirst = (hopes: readonly Hope[]) =>
  hopes
    .toSorted((a, b) => b.plausibility - a.plausibility)
    .filter(({ plausibility }, _, [best]) => plausibility >= best!.plausibility - FAR_FETCHED);

function hopeOf(slip: Slip, memo: Memo): Hope[] {
  const question = unlessRefused(() => questionOf(slip.query, memo));
  if (!question || question.shots > MOST_SHOTS || isPlainlyImpossible(question)) return [];
  const whole = pooled(question);
  if (sharedDrop(whole.tallies, whole.score) === undefined) return [];
  if (!hasRoom(conditionsOf(whole))) return [];
  const plausibility = plausibilityOf(whole) + slip.logChance;
  return Number.isFinite(plausibility) ? [{ ...slip, question, plausibility }] : [];
}

/**
 * The likeliest hopes that have a card, weighed pass by pass. Only that tells which subtotal is out
 * of line with the others. A count costs the most, so no more are counted than can be offered.
 */
function weighByPass(hopes: readonly Hope[]): Hope[] {
  const weighed: Hope[] = [];
  let counted = 0;
  for (const hope of hopes.toSorted((a, b) => b.plausibility - a.plausibility)) {
    const { question, logChance } = hope;
    const whole = pooled(question);
    const enough = question.tallies.length > 1 ? MOST_WEIGHED : MOST_OFFERED + 1;
    if (weighed.length === enough || counted === MOST_COUNTED) break;
    if (listingOf(whole).count === 0n) continue;
    counted++;
    if (whole !== question && listingOf(question).count === 0n) continue;
    weighed.push({ ...hope, plausibility: plausibilityOf(question) + logChance });
  }
  return weighed;
}

/** A sentence that offers the likeliest slips, from the first down, if there are any. */
export function slipsThatMend(query: Query, memo: Memo): string[] {
  const mending = likeliestFirst(weighByPass(slipsOf(query).flatMap((slip) => hopeOf(slip, memo))));
  if (mending.length === 0) return [];
  const values = new Map<string, number[]>();
  for (const { lead, value } of mending.slice(0, MOST_OFFERED)) {
    values.set(lead, [...(values.get(lead) ?? []), ...(value === undefined ? [] : [value])]);
  }
  const offers = Array.from(values, ([lead, mended]) =>
    `${lead} ${listWords(mended, "or")}`.trim(),
  );
  const more = mending.length > MOST_OFFERED ? " Other slips would too." : "";
  return [`One slip would explain it: the line is possible if ${offers.join("; or if ")}.${more}`];
}
