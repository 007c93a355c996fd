// A double round is two results, though a sheet may print it on one line with a total.
import { groupBy, plural, type Warning } from "@games/internal";
import { Memo } from "../../memo";
import { totalOf } from "../../query/by-pass";
import { cutInto } from "../../query/parts";
import { bestScore, sumOf } from "../../query/tallies";
import { type ResolvedRound, resolveRound } from "../../targets/resolve-round";
import type { Round } from "../../types";
import type { DraftLine } from "./figures";

const DOUBLE = /\b(double|dbl)\b|^2 ?[x×] |[ (][x×] ?2\b/i;
const WHOLE_COUNTS = ["tens", "xCount", "nines", "hits", "golds", "rings"] as const;

/** A round's name without any word for a double. */
export const withoutDouble = (name: string) => name.replace(DOUBLE, " ");

export const namesDouble = (name: string) => DOUBLE.test(name);

export const bestOf = ({ passes }: ResolvedRound) =>
  sumOf(passes, bestScore) / passes[0]!.target.scale;

function halfOf<Item>(list: readonly Item[], half: number): readonly Item[] {
  return list.slice((half * list.length) / 2, ((half + 1) * list.length) / 2);
}

/** Whether a line's subtotals could be those of a round, twice. */
function canHalve({ subtotals = [], distancesM = [] }: DraftLine, round: ResolvedRound): boolean {
  const each = subtotals.length / 2;
  if (each < 1 || each % 1 > 0) return false;
  const isAlike = halfOf(distancesM, 0).join() === halfOf(distancesM, 1).join();
  return isAlike && (each === 1 || cutInto(each, round.passes) !== undefined);
}

/** Whether each half of a line is too much for half a round, which no single slip would make it. */
function showsDouble(line: DraftLine, round: ResolvedRound): boolean {
  const best = bestOf(round);
  const { score, subtotals = [], shots } = line;
  if (!canHalve(line, round) || totalOf(subtotals) !== score) return false;
  const halves = [0, 1].map((half) => totalOf(halfOf(subtotals, half)));
  const isTwice = shots === undefined ? Math.min(...halves) > best / 2 : shots === 2 * round.shots;
  return isTwice && Math.max(...halves) <= best;
}

/** The rounds of a double that scored. A count of both together belongs to neither. */
function halvesOf(line: DraftLine): DraftLine[] {
  const halves = [0, 1].map((half) => {
    const own = { ...line, score: totalOf(halfOf(line.subtotals!, half)) };
    for (const count of WHOLE_COUNTS) delete own[count];
    if (own.shots) own.shots /= 2;
    const byPass = { hits: "hitsByPass", xCount: "xCountByPass" } as const;
    for (const count of ["hits", "xCount"] as const) {
      const counts = halfOf(line[byPass[count]] ?? [], half);
      if (counts.length > 0 && !counts.includes(null)) own[count] = totalOf(counts);
    }
    for (const list of [
      "subtotals",
      "distancesM",
      "stages",
      "hitsByPass",
      "xCountByPass",
    ] as const) {
      const part = halfOf<unknown>(line[list] ?? [], half);
      if (part.length > 1) Object.assign(own, { [list]: part });
      else delete own[list];
    }
    return own;
  });
  return halves.filter(({ score }, half) => score > 0 || (half === 0 && line.score === 0));
}

/**
 * The lines, with two for each double round whose subtotals give them. It is one if the sheet has `named` it so, or if some
 * line with the same round and subtotals shows it. `given` is the round of those that have none.
 */
export function splitDoubles(
  lines: readonly DraftLine[],
  named: ReadonlySet<DraftLine>,
  given: string | Round | undefined,
): { lines: DraftLine[]; warnings: Warning[] } {
  const memo = new Memo();
  const fallback = given === undefined ? undefined : resolveRound(given);
  const roundOf = ({ round, hasOwnRound, problem }: DraftLine) => {
    const own = round && (hasOwnRound || !fallback) ? round : undefined;
    return problem ? undefined : own ? memo.remember(own, () => resolveRound(own)) : fallback;
  };
  const kindOf = (line: DraftLine) =>
    `${line.round} ${line.subtotals?.length} ${line.distancesM} ${line.shots}`;
  const shown = new Set(
    lines.filter((line) => roundOf(line) && showsDouble(line, roundOf(line)!)).map(kindOf),
  );
  // A club may give each round of a double its own line, and call both a double.
  const singles = [...named].filter(
    (line) => line.name && roundOf(line) && line.score! <= bestOf(roundOf(line)!),
  );
  const days = groupBy(singles, ({ name, date, round, bow }) => `${date} ${round} ${bow} ${name}`);
  const paired = new Set([...days.values()].filter((day) => day.length === 2).flat());
  const doubles: DraftLine[] = [];
  const split = lines.flatMap((line) => {
    const round = roundOf(line);
    if (!round || !(named.has(line) || shown.has(kindOf(line)))) return line;
    if (paired.has(line)) {
      doubles.push(line);
      return line;
    }
    const isSound = canHalve(line, round) && totalOf(line.subtotals!) === line.score;
    if (!isSound || line.mismatch) return { ...line, isDouble: true };
    doubles.push(line);
    return halvesOf(line);
  });
  const [first] = doubles;
  if (!first) return { lines: split, warnings: [] };
  const isLost =
    !paired.has(first) && WHOLE_COUNTS.some((count) => first[count] && !halvesOf(first)[0]![count]);
  const message = `a double round is taken as two results, on ${plural(doubles.length, "line")}${isLost ? ", and the counts of both together are not checked" : ""}`;
  return { lines: split, warnings: [{ code: "double-round", line: first.line, message }] };
}
