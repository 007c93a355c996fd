// A card is one tally of shots by ring, or one for each pass, side by side.
import {
  checkArray,
  checkInteger,
  groupBy,
  InputError,
  listWords,
  plural,
  show,
} from "@games/internal";
import { MAX_PASSES } from "../limits";
import type { ResolvedPass, ResolvedRound } from "../targets/resolve-round";
import { columnsOf, type Target } from "../targets/target";
import type { Query, Scorecard } from "../types";
import { cutInto, namedCuts, type Part, uncut } from "./parts";

export interface CardColumn {
  /** Its label, as `p2:9`. */
  readonly ring: string;
  readonly pass: number;
  /** The label without its pass. */
  readonly name: string;
  readonly points: number;
}

/** One part of a card. */
export interface Tally extends Part {
  /** Its score in the units of the target's values, where that is given or follows. */
  readonly score: number | undefined;
  /** Where its columns begin in the card. */
  readonly firstColumn: number;
}

/** A score as the whole number that the search uses, which is in tenths under decimal scoring. */
export function checkScore(score: unknown, field: string, { scale }: Target): number {
  if (typeof score === "number" && score > 0 && score % 1 > 0) {
    const points = Math.round(score * scale);
    if (Math.abs(points - score * scale) < 1e-6 && scale > 1) return points;
    const expected =
      scale > 1 ? "at most one decimal" : "a whole number, unless the scoring is decimal";
    throw new InputError("wrong-type", `${field} is ${show(score)}; expected ${expected}`, {
      field,
    });
  }
  return checkInteger(score, field, { min: 0 }) * scale;
}

/** The reverse of `checkScore`, as text. */
export function showScore(points: number, { scale }: Target): string {
  return scale > 1 ? (points / scale).toFixed(1) : String(points);
}

/** The most that some shots can score. */
export function bestScore({ shots, target }: Pick<Tally, "shots" | "target">): number {
  return shots * target.values[0]!;
}

export function sumOf<Item>(items: readonly Item[], numberOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + numberOf(item), 0);
}

function whyNotCut(count: number, passes: readonly ResolvedPass[], round?: ResolvedRound): string {
  if (passes.length === 1)
    return `${plural(passes[0]!.shots, "shot")} cannot be cut into ${count} equal parts; give one subtotal for each part`;
  const came = `there ${count === 1 ? "is" : "are"} ${plural(count, "subtotal")}, but the ${round?.title} round`;
  if (passes[0]!.stage === undefined)
    return `${came} has ${passes.length} passes; give one for each`;
  const ways = namedCuts(passes).map(
    (parts) => `${parts.length} (${parts[0]!.stage} to ${parts.at(-1)!.stage})`,
  );
  return `${came} takes ${listWords(ways, "or")}; give one for each part`;
}

function partsOf({ subtotals }: Query, passes: readonly ResolvedPass[], round?: ResolvedRound) {
  if (subtotals === undefined) return uncut(passes);
  const { length } = checkArray(subtotals, "subtotals");
  checkInteger(length, "subtotals.length", { min: 1, max: MAX_PASSES });
  const parts = cutInto(length, passes);
  if (parts) return parts;
  const reason = `${whyNotCut(length, passes, round)}, even if it is not known`;
  throw new InputError("bad-subtotals", reason, { field: "subtotals" });
}

function checkSubtotal(given: unknown, index: number, part: Part) {
  const field = `subtotals[${index}]`;
  const { shots, target, stage } = part;
  const score = checkScore(given, field, target);
  if (score <= bestScore(part)) return score;
  const reason = `a subtotal of ${given} is above the maximum of ${showScore(bestScore(part), target)} for ${plural(shots, "shot")}${stage === undefined ? "" : ` in ${stage}`}`;
  throw new InputError("score-too-high", reason, { field });
}

/** The tallies of a query's cards. `score` is its total, in the units of the rings' values. */
export function talliesOf(
  query: Query,
  score: number,
  passes: readonly ResolvedPass[],
  round?: ResolvedRound,
): Tally[] {
  let nextColumn = 0;
  const tallies = partsOf(query, passes, round).map((part, index): Tally => {
    const given = query.subtotals ? query.subtotals[index] : null;
    const firstColumn = nextColumn;
    nextColumn += part.target.values.length + 1;
    const subtotal = given === null ? undefined : checkSubtotal(given, index, part);
    return { score: subtotal, firstColumn, ...part };
  });
  const unknown = tallies.filter((tally) => tally.score === undefined);
  const rest = score - sumOf(tallies, (tally) => tally.score ?? 0);
  if (unknown.length !== 1 || rest < 0 || rest > bestScore(unknown[0]!)) return tallies;
  return tallies.map((tally) => ({ ...tally, score: tally.score ?? rest }));
}

/** The points that the tallies of unknown score drop between them, if the subtotals can add up. */
export function sharedDrop(tallies: readonly Tally[], score: number): number | undefined {
  const drop = sumOf(tallies, (tally) => tally.score ?? bestScore(tally)) - score;
  return drop >= 0 && score >= sumOf(tallies, (tally) => tally.score ?? 0) ? drop : undefined;
}

/** The label of a ring in one pass of several: `p2:9`. */
export function labelInPass(pass: number, name: string): string {
  return `p${pass}:${name}`;
}

/** What each column of a card counts. */
export function cardColumnsOf(tallies: readonly Tally[]): CardColumn[] {
  return tallies.flatMap(({ target }, index) =>
    columnsOf(target).map((name, column) => ({
      ring: tallies.length > 1 ? labelInPass(index + 1, name) : name,
      pass: index + 1,
      name,
      points: (target.values[column] ?? 0) / target.scale,
    })),
  );
}

export function labelsOf(tallies: readonly Tally[]): string[] {
  return cardColumnsOf(tallies).map(({ ring }) => ring);
}

/** A card added up over its passes, from the centre out, as `X×9 10×15 9×30`. */
export function cardText(columns: readonly CardColumn[], card: Scorecard): string {
  const worth = ({ name, points }: CardColumn) => (name === "X" ? Number.MAX_VALUE : points);
  const hit = [...columns.keys()].filter((column) => card[column]! > 0);
  hit.sort((a, b) => worth(columns[b]!) - worth(columns[a]!));
  return Array.from(
    groupBy(hit, (column) => columns[column]!.name),
    ([name, own]) => `${name}×${sumOf(own, (column) => card[column]!)}`,
  ).join(" ");
}
