// A line's subtotals, and the counts of its passes, laid on its round.
import { InputError, listWords, plural } from "@games/internal";
import type { ResultLine } from "../formats/sheet/types";
import { type ByPass, totalOf } from "../query/by-pass";
import { cutInto, namedCuts, type Part } from "../query/parts";
import { placeOfPass } from "../query/pass-names";
import { bestScore, labelInPass } from "../query/tallies";
import { type ResolvedRound, resolveRound } from "../targets/resolve-round";
import type { Bound, Round } from "../types";
import { isAtDistance, plainRound } from "./line-round";
import { roundByStages } from "./line-stages";

/** A line whose score could be read. */
export interface ScoredLine extends ResultLine {
  readonly score: number;
}

/** The error for a line whose own numbers disagree. */
export function cannotBe(reason: string): InputError {
  return new InputError("cannot-be", reason);
}

/** The line with each of its lists by pass changed alike. */
function withLists(line: ScoredLine, change: (list: ByPass) => ByPass): ScoredLine {
  const { subtotals, hitsByPass, xCountByPass } = line;
  return {
    ...line,
    subtotals: subtotals && change(subtotals),
    hitsByPass: hitsByPass && change(hitsByPass),
    xCountByPass: xCountByPass && change(xCountByPass),
  };
}

/** The line with a subtotal for each pass, where its columns leave out some of the round's distances. */
function withEveryDistance(line: ScoredLine, { passes }: ResolvedRound): ScoredLine {
  const { distancesM = [], subtotals } = line;
  const columns = passes.map((pass) =>
    distancesM.findIndex((metres) => isAtDistance(pass, metres)),
  );
  const isEachOnePass = distancesM.every((_, at) => columns.filter((c) => c === at).length === 1);
  if (!subtotals || distancesM.length === 0 || !columns.includes(-1) || !isEachOnePass) return line;
  return withLists(line, (list) => columns.map((at) => (at < 0 ? 0 : (list[at] ?? null))));
}

/** A line and its round, with a part of the round for each subtotal if their headings say which. */
export function alignPasses(line: ScoredLine, given: string | Round, resolved: ResolvedRound) {
  const { stages, subtotals } = line;
  const isStaged = stages && stages.length === subtotals?.length;
  const round = isStaged && roundByStages(plainRound(given), stages);
  if (!round) return { line: withEveryDistance(line, resolved), round: given, whole: resolved };
  const whole = { ...resolveRound(round), title: resolved.title };
  const hasRest = namedCuts(whole.passes)[0]!.length > stages.length;
  return { line: hasRest ? withLists(line, (list) => [...list, 0]) : line, round, whole };
}

/** A round of those of its parts that scored. */
function roundShot(given: string | Round, parts: readonly Part[], scores: ByPass): Round {
  const { name, indoor, passes } = plainRound(given);
  const shot = parts
    .filter((_, at) => scores[at])
    .flatMap((part) => part.passes.map(({ index, shots }) => ({ ...passes[index]!, shots })));
  return { name, indoor, passes: shot };
}

/**
 * The line with the subtotals that its round can take. A pass that scored nothing was not shot, and
 * `part` is then the rest of the round; but where there are too many passes, it is a spare column.
 */
export function fitPasses(
  line: ScoredLine,
  given: string | Round,
  { passes }: ResolvedRound,
): { line: ScoredLine; part?: Round; note?: string } {
  const { subtotals, score } = line;
  if (!subtotals) return { line };
  const alone = { ...line, subtotals: undefined };
  if (score > 0 && !subtotals.some(Boolean))
    return { line: alone, note: "the subtotals are 0, so they are taken as not recorded" };
  const parts = cutInto(subtotals.length, passes);
  const addsUp = totalOf(subtotals) === score;
  if (score > 0 && addsUp && !subtotals.every(Boolean)) {
    const fits = parts?.every(
      (part, at) => (subtotals[at] ?? 0) * part.target.scale <= bestScore(part),
    );
    const rest = withLists(line, (list) => list.filter((_, at) => subtotals[at]));
    return fits ? { line: rest, part: roundShot(given, parts!, subtotals) } : { line: rest };
  }
  // A field round's halves are no runs of its distances.
  if (parts || subtotals.length > passes.length || subtotals.includes(null)) return { line };
  if (!addsUp)
    throw cannotBe(
      `the subtotals ${subtotals.join(" + ")} make ${totalOf(subtotals)}, not ${score}`,
    );
  return { line: alone, note: "the subtotals add up, but are not those of the round's passes" };
}

/** The line without the Xs of any pass whose face has none, where those of other passes have. */
export function withoutStrayXs(
  line: ScoredLine,
  { passes }: ResolvedRound,
): { line: ScoredLine; note?: string } {
  const { xCountByPass: list, xCount } = line;
  const parts = (list && cutInto(list.length, passes)) ?? [];
  const strays = [...parts.keys()].filter((at) => list![at] && !parts[at]!.target.hasX);
  const isSound = xCount === undefined || xCount === totalOf(list ?? []);
  if (strays.length === 0 || !isSound || !parts.some(({ target }) => target.hasX)) return { line };
  const xCountByPass = list!.map((count, at) => (strays.includes(at) ? 0 : count));
  const places = listWords(strays.map((at) => placeOfPass(parts, at)));
  return {
    line: { ...line, xCountByPass, xCount: xCount && totalOf(xCountByPass) },
    note: `the Xs ${places} are set aside, since the ${parts[strays[0]!]!.target.title} face has none`,
  };
}

/** The hits and Xs of each pass, as bounds. It throws where simple sums rule them out. */
export function passBounds(line: ScoredLine, { passes }: ResolvedRound): Bound[] {
  const counts = [
    { list: line.hitsByPass, total: line.hits, noun: "hits", ring: "M" },
    { list: line.xCountByPass, total: line.xCount, noun: "Xs", ring: "X" },
  ];
  const { length = 0 } = line.subtotals ?? {};
  const parts = length > 1 ? cutInto(length, passes) : undefined;
  return counts.flatMap(({ list, total, noun, ring }) => {
    if (!list) return [];
    const bounds = (parts ?? []).flatMap(({ shots }, index) => {
      const count = list[index] ?? null;
      if (count === null) return [];
      if (count > shots)
        throw cannotBe(
          `there are ${count} ${noun} ${placeOfPass(parts!, index)}, but only ${plural(shots, "shot")}`,
        );
      const held = ring === "M" ? shots - count : count;
      return [{ rings: [labelInPass(index + 1, ring)], min: held, max: held }];
    });
    const sum = totalOf(list);
    if (total !== undefined && (list.includes(null) ? sum > total : sum !== total))
      throw cannotBe(`the ${noun} add up to ${sum}, not ${total}`);
    return bounds;
  });
}
