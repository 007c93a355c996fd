// How well a line's counts suit its score, under the model. Each count is judged in turn,
// given the score and the counts before it.
import { listWords, plural } from "@games/internal";
import { listingOf } from "../count/listing";
import { describeTotal, nounOf } from "../query/describe";
import { pooled, type Question } from "../query/question";
import { showScore, sumOf } from "../query/tallies";
import { isBinding, missTotal, type Total } from "../query/totals";
import { intervalOf } from "./interval";
import { type Cutoffs, FINE, ROUGH } from "./posterior";
import { chancesOfSum } from "./rough";
import { ShotModel } from "./shot-model";
import { logShareLimitOf, plausibleSpreads } from "./spreads";
import { withOwnSpreads } from "./stage-spreads";
import { conditionsOf } from "./trellis/conditions";

/** The share of lines that the model itself would have called surprising. */
const SURPRISING = 0.005;
const VERY_SURPRISING = 1e-4;
const RAREST_TOLD = 1e-6;
const LEAST_WEIGHT = 1e-100;
/**
 * Arrows shot late or at the wrong target are misses too, and no spread explains them. These are the
 * odds of none, one and two in a round.
 */
const MISHAP_ODDS = [1, 0.03, 0.005];
const MISHAPS = MISHAP_ODDS.length - 1;
/** A count that costs its line less log-probability than this is nowhere near surprising. */
const UNREMARKABLE = 2.5;

/** Does some work on a question once, however many lines of a sheet ask it. */
function once<Value>(name: string, question: Question, work: () => Value): Value {
  const { score, tallies, totals } = question;
  const limits = totals.map(({ columns, min, max }) => `${columns}:${min}-${max}`);
  const key = `${name} ${score} ${tallies.map((tally) => tally.score)} ${limits.join(" ")}`;
  return ShotModel.of(question).memo.remember(key, work);
}

/** Roughly the log-probability of a question that has a card, less a constant of its round. */
export function plausibilityOf(question: Question): number {
  return once("plausibility", question, () =>
    Math.max(...plausibleSpreads(question, conditionsOf(question), 0.01).map(logShareLimitOf)),
  );
}

function chanceBetween(chances: Float64Array, min: number, max: number): number {
  return chances
    .subarray(min, Math.min(max + 1, chances.length))
    .reduce((sum, chance) => sum + chance, 0);
}

function describeRarity(chance: number): string {
  if (chance < RAREST_TOLD) return "fewer than one line in a million has";
  const lines = Number((1 / chance).toPrecision(chance > 0.01 ? 2 : 1));
  return `about one line in ${plural(lines, "has", "has")}`;
}

function chancesOf(given: Question, { columns }: Total, cutoffs: Cutoffs): Float64Array {
  return once(`chances of ${columns} to ${cutoffs.least}`, given, () =>
    chancesOfSum(given, columns, cutoffs),
  );
}

/** The chances of a count, over the numbers of mishaps, each weighed by how it suits the earlier counts. */
function chancesWithMishaps(given: Question, total: Total): Float64Array {
  const mixed = new Float64Array(given.shots + 1);
  for (const [mishaps, odds] of MISHAP_ODDS.entries()) {
    const misses = mishaps > 0 ? [missTotal(given.tallies, { min: mishaps, max: Infinity })] : [];
    const knowing = (counts: number) => ({
      ...given,
      totals: [...misses, ...given.totals.slice(0, counts)],
    });
    const question = knowing(given.totals.length);
    if (mishaps > 0 && listingOf(question).count === 0n) break;
    const weight = given.totals.reduce(
      (product, earlier, index) =>
        product * chanceBetween(chancesOf(knowing(index), earlier, FINE), earlier.min, earlier.max),
      odds,
    );
    // A count that is too rare for the weighing reads 0, and must not leave no weight at all.
    for (const [count, chance] of chancesOf(question, total, FINE).entries())
      mixed[count]! += (weight + odds * LEAST_WEIGHT) * chance;
  }
  const sum = chanceBetween(mixed, 0, given.shots);
  return mixed.map((weight) => weight / sum);
}

function judge(
  given: Question,
  total: Total,
  tests: number,
  chances: Float64Array,
): string | undefined {
  const { shots, score, target } = given;
  const isMisses = total.kind === "hits" || total.kind === "misses";
  const soMany = chanceBetween(chances, Math.max(0, total.min - (isMisses ? MISHAPS : 0)), shots);
  const soFew = chanceBetween(chances, 0, total.max);
  const chance = Math.min(soMany, soFew);
  if (2 * tests * chance >= SURPRISING) return undefined;

  const isHits = total.kind === "hits";
  const { low, high } = intervalOf(isHits ? chances.toReversed() : chances);
  const usual = `${low === high ? low : `${low} to ${high}`} ${nounOf(total, high)}`;
  const known = listWords([
    `a score of ${showScore(score, target)}`,
    ...given.totals.map((other) => describeTotal(other, shots)),
  ]);
  const rarity = describeRarity(soMany < soFew ? chanceBetween(chances, total.min, shots) : soFew);
  const very = chance < VERY_SURPRISING ? "very " : "";
  const direction = soMany < soFew !== isHits ? "many" : "few";
  return `it is ${very}surprising to have ${describeTotal(total, shots)}: with ${known}, ${usual} would be usual, and ${rarity} so ${direction}`;
}

/** The model only guesses at the size of an X on a face without sizes. */
function canJudge({ kind, isOfFaces }: Total, { target }: Question): boolean {
  return !isOfFaces && (kind !== "xCount" || target.unit === "mm");
}

/** However large an X is, the Xs are among the shots in the highest ring, and those can be judged. */
function xsAsGolds(total: Total, { target, totals }: Question): Total {
  const isCounted = totals.some(({ columns }) => columns.join() === "0,1");
  if (total.kind !== "xCount" || target.unit === "mm" || isCounted) return total;
  const nouns = ["shot in the highest ring", "shots in the highest ring"] as const;
  return { ...total, kind: "bound", columns: [0, 1], max: Infinity, nouns };
}

/** A pooled question. A pass that scored nothing was not shot, and says nothing of the spread. */
function withoutPassesNotShot(question: Question): Question {
  const whole = pooled(question);
  const shot = question.tallies.filter(({ score }) => score !== 0);
  if (whole === question || shot.length === 0) return whole;
  const shots = sumOf(shot, (tally) => tally.shots);
  const totals = whole.totals.map((total) => {
    const left = total.columns.includes(whole.target.values.length) ? whole.shots - shots : 0;
    return { ...total, min: Math.max(0, total.min - left), max: total.max - left };
  });
  const passes = shot.flatMap((tally) => tally.passes);
  return { ...whole, shots, totals, tallies: [{ ...whole.tallies[0]!, shots, passes }] };
}

/** A clause for each count that is rare with its line's score. The question must have a card. */
export function surprisesIn(question: Question): string[] {
  const whole = withoutPassesNotShot(withOwnSpreads(question));
  const totals = whole.totals
    .map((total) => (whole.tallies.length === 1 ? xsAsGolds(total, whole) : total))
    .filter((total) => isBinding(total, whole.shots) && canJudge(total, whole));
  if (totals.length === 0) return [];
  const questions = [...totals.keys(), totals.length].map((known) => ({
    ...whole,
    totals: totals.slice(0, known),
  }));
  const plausibilities = questions.map(plausibilityOf);
  return totals.flatMap((total, index) => {
    if (plausibilities[index]! - plausibilities[index + 1]! < UNREMARKABLE) return [];
    const given = questions[index]!;
    const judged = (chances: Float64Array) => judge(given, total, totals.length, chances);
    // A rough weighing has no mishaps and drops the far tails, so it only finds the counts that may be rare.
    const mayBeRare = judged(chancesOf(given, total, ROUGH));
    return (mayBeRare && judged(chancesWithMishaps(given, total))) ?? [];
  });
}
