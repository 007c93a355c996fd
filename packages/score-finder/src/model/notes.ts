import { checkNumber, percent, plural } from "@games/internal";
import { describeMisses } from "../query/describe";
import type { Question } from "../query/question";
import type { Target } from "../targets/target";
import { isSpreadDetermined } from "./fit";

/** A probability as `11.4%`, never rounded to a false 0% or 100%. */
export function formatChance(probability: number): string {
  const isCertain = checkNumber(probability, "probability", { min: 0, max: 1 }) % 1 === 0;
  return percent(probability, isCertain ? {} : { decimals: 1, isEstimate: true });
}

export function missNote(question: Question): string {
  return `Miss rule: ${describeMisses(question)}.`;
}

function topNote(probability: number, count: bigint): string {
  if (count === 1n) return "Only one card is possible.";
  const chance = formatChance(probability);
  const lead = `Of ${plural(count, "possible card")}, the top one has a chance of ${chance}`;
  return probability < 0.5 ? `${lead}, so the real card is probably another.` : `${lead}.`;
}

/** How the model's rings differ from the real ones, if they may. */
export function shapeNote({ name, unit }: Target): string | undefined {
  if (name === "b29")
    return "A silhouette's rings are oblong, so the model is only an approximation.";
  return unit === "mm"
    ? undefined
    : "This face has no sizes, so its rings are taken as evenly spaced.";
}

/** What a reader should know before trusting a result. */
export function notesOn(
  question: Question,

  probability: number,
  count: bigint,
): string[] {
  const { target, score } = question;
  const notes = [
    missNote(question),
    topNote(probability, count),
    "The model is a round group about the centre, with no flyers and no drift.",
  ];
  const shape = shapeNote(target);
  if (shape) notes.push(shape);
  if (!isSpreadDetermined(question)) {
    const direction = score === 0 ? "wider" : "tighter";
    notes.push(`This score does not fix the spread: any ${direction} one would fit it as well.`);
  }
  return notes;
}
