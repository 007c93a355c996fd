import { checkNumber, percent, plural } from "@games/internal";
import { describeMisses } from "../query/describe";
import type { Question } from "../query/question";
import type { Target } from "../targets/target";
import { isSpreadDetermined } from "./spreads";
import { LIKELY_ENOUGH } from "./top-cards";

/**
 * A probability as `11.4%`, never rounded to a false 0% or 100%.
 *
 * @param probability From 0 to 1.
 */
export function formatChance(probability: number): string {
  const isCertain = checkNumber(probability, "probability", { min: 0, max: 1 }) % 1 === 0;
  return percent(probability, isCertain ? {} : { decimals: 1, isEstimate: true });
}

export function missNote(question: Question): string {
  return `Miss rule: ${describeMisses(question)}.`;
}

function topNote(probability: number, count: bigint): string {
  if (count === 1n) return "Only one card is possible.";
  if (probability < LIKELY_ENOUGH)
    return `Of ${plural(count, "possible card")}, none has even a 1% chance, so go by each ring's interval.`;
  const chance = formatChance(probability);
  const lead = `Of ${plural(count, "possible card")}, the top one has a chance of ${chance}`;
  return probability < 0.5 ? `${lead}, so the real card is probably another.` : `${lead}.`;
}

/** How the model's rings differ from the real ones, if they may. */
export function shapeNote({ unit }: Target): string | undefined {
  return unit === "mm"
    ? undefined
    : "This face has no sizes, so its rings are taken as evenly spaced.";
}

/** How a round's stages or distances are allowed for, if it has several. */
function distanceNote({ tallies }: Question): string | undefined {
  const passes = tallies.flatMap((tally) => tally.passes);
  if (new Set(passes.map(({ stage }) => stage)).size > 1) {
    return tallies.length > 1 && tallies.some(({ score }) => score !== undefined)
      ? "Each stage has a spread of its own, from its subtotal and the others'."
      : "Each stage has a spread of its own, in proportions that are assumed; subtotals would fit them to this shooter.";
  }
  if (new Set(passes.map(({ distanceM }) => distanceM)).size === 1) return undefined;
  const pooling = tallies.length === 1 ? ", and the distances are pooled in one card" : "";
  return `This round is shot at several distances. The spread is that of the first; it changes with distance as it does in handicaps${pooling}.`;
}

/** What a score at either end of the scale leaves open. */
export function perfectNote(question: Question): string | undefined {
  if (isSpreadDetermined(question)) return undefined;
  const { score, totals, tallies } = question;
  const direction = score === 0 ? "wider" : "tighter";
  const hasFreeXs =
    score > 0 &&
    !totals.some(({ kind }) => kind === "xCount") &&
    tallies.some(({ target: { hasX, values } }) => hasX && values[0] === values[1]);
  const ofXs = hasFreeXs ? " A perfect score does not tell how many shots were Xs." : "";
  return `This score does not fix the spread: any ${direction} one would fit it as well.${ofXs}`;
}

/** What a reader should know before trusting a result. */
export function notesOn(question: Question, probability: number, count: bigint): string[] {
  return [
    missNote(question),
    topNote(probability, count),
    "The model is a round group about the centre, with room for bad shots but no drift.",
    distanceNote(question),
    shapeNote(question.target),
    perfectNote(question),
  ].filter((note) => note !== undefined);
}
