// A card is one tally of shots by ring, or one for each pass, side by side.
import { checkArray, checkInteger, InputError, plural, show } from "@games/internal";
import { MAX_PASSES } from "../limits";
import type { ResolvedPass, ResolvedRound } from "../targets/resolve-round";
import { columnsOf, haveSameRings, type Target } from "../targets/target";
import type { Query, RingEstimate } from "../types";

/** The five matches by which a PPC 1500 is scored. */
const PPC_MATCHES = [24, 18, 24, 24, 60];

export type CardColumn = Pick<RingEstimate, "ring" | "pass" | "name" | "points">;

/** One part of a card. */
export interface Tally {
  readonly shots: number;
  readonly target: Target;
  /** Its score in the units of the target's values, where that is given or follows. */
  readonly score: number | undefined;
  /** Where its columns begin in the card. */
  readonly firstColumn: number;
  /** The passes whose shots it counts. They have the same rings. */
  readonly passes: readonly ResolvedPass[];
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

function joinLikePasses(passes: readonly ResolvedPass[]): ResolvedPass[] {
  const keyOf = ({ shots, ...rest }: ResolvedPass) => JSON.stringify(rest);
  const joined: ResolvedPass[] = [];
  for (const pass of passes) {
    const last = joined.at(-1);
    const isAlike = last && keyOf(last) === keyOf(pass);
    if (isAlike) joined[joined.length - 1] = { ...last, shots: last.shots + pass.shots };
    else joined.push(pass);
  }
  return joined;
}

/** The parts that some subtotals stand for, if the passes can be cut into so many. */
export function cutInto(
  parts: number,
  passes: readonly ResolvedPass[],
  roundName?: string,
): readonly ResolvedPass[] | undefined {
  if (parts === passes.length) return passes;
  const shots = sumOf(passes, (pass) => pass.shots);
  if (roundName === "ppc-1500" && parts === PPC_MATCHES.length && shots === 150) {
    return PPC_MATCHES.map((match) => ({ ...passes[0]!, shots: match }));
  }
  const each = shots / parts;
  const joined = joinLikePasses(passes);
  if (!Number.isInteger(each) || joined.some((pass) => pass.shots % each !== 0)) return undefined;
  return joined.flatMap((pass) => Array(pass.shots / each).fill({ ...pass, shots: each }));
}

function partsOf({ subtotals }: Query, passes: readonly ResolvedPass[], round?: ResolvedRound) {
  if (subtotals === undefined) {
    const isAlike = passes.every(({ target }) => haveSameRings(target, passes[0]!.target));
    return isAlike ? [passes] : passes.map((pass) => [pass]);
  }
  const { length } = checkArray(subtotals, "subtotals");
  checkInteger(length, "subtotals.length", { min: 1, max: MAX_PASSES });
  const parts = cutInto(length, passes, round?.name);
  if (parts) return parts.map((pass) => [pass]);
  const shots = plural(
    sumOf(passes, (pass) => pass.shots),
    "shot",
  );
  const reason =
    passes.length > 1
      ? `there ${length === 1 ? "is" : "are"} ${plural(length, "subtotal")}, but the ${round?.title} round has ${passes.length} passes; give one for each, even if it is not known`
      : `${shots} cannot be cut into ${length} equal parts; give one subtotal for each part, even if it is not known`;
  throw new InputError("bad-subtotals", reason, { field: "subtotals" });
}

function checkSubtotal(given: unknown, index: number, part: Pick<Tally, "shots" | "target">) {
  const field = `subtotals[${index}]`;
  const { shots, target } = part;
  const score = checkScore(given, field, target);
  if (score <= bestScore(part)) return score;
  const reason = `a subtotal of ${given} is above the maximum of ${showScore(bestScore(part), target)} for ${plural(shots, "shot")}`;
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
    const own = { shots: sumOf(part, (pass) => pass.shots), target: part[0]!.target };
    const given = query.subtotals ? query.subtotals[index] : null;
    const firstColumn = nextColumn;
    nextColumn += own.target.values.length + 1;
    const subtotal = given === null ? undefined : checkSubtotal(given, index, own);
    return { ...own, score: subtotal, firstColumn, passes: part };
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
