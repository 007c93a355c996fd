// The round on which a sheet's line is checked.
import { listWords, plural, show } from "@games/internal";
import type { ResultLine } from "../formats/sheet/types";
import { formatDistance } from "../targets/distance";
import type { ResolvedPass, ResolvedRound } from "../targets/resolve-round";
import { roundForBow } from "../targets/round-for-bow";
import { namedRound, roundSpelt } from "../targets/rounds";
import type { Round } from "../types";

/** A sheet may call 20 yards 18 m. */
const SAME_DISTANCE = 0.03;

/** The option `round` of `checkSheet`. */
export interface GivenRound {
  readonly round: string | Round;
  readonly resolved: ResolvedRound;
}

export interface LineRound {
  readonly round: string | Round | undefined;
  /** Why it has none, if the given round does not fit it. */
  readonly doubt?: string | undefined;
  /** What changes in the line. */
  readonly fields: { readonly round?: string; readonly replacedRound?: string };
}

export const plainRound = (given: string | Round): Round =>
  typeof given === "string" ? namedRound(given) : given;

export function isAtDistance({ distanceM }: ResolvedPass, metres: number): boolean {
  return distanceM !== undefined && Math.abs(distanceM / metres - 1) <= SAME_DISTANCE;
}

function strayDistance({ distancesM = [] }: ResultLine, { passes }: ResolvedRound) {
  return distancesM.find((metres) =>
    passes.every((pass) => pass.distanceM && !isAtDistance(pass, metres)),
  );
}

/** A line keeps a round of its own. Any other takes the given one, if it was shot at its distances. */
export function roundOfLine(line: ResultLine, given: GivenRound | undefined): LineRound {
  if (!given || line.hasOwnRound) return { round: line.round, fields: {} };
  const stray = strayDistance(line, given.resolved);
  if (stray !== undefined) {
    const doubt = `the line was shot at ${formatDistance(stray)}, which the ${given.resolved.title} round is not`;
    return { round: line.round, fields: {}, doubt: line.round ? undefined : doubt };
  }
  const isBuiltIn = typeof given.round === "string";
  const name = isBuiltIn ? roundForBow(given.resolved.name, line.bow) : given.resolved.name;
  const replacedRound = line.round ?? line.unknownRound;
  return {
    round: isBuiltIn ? name : given.round,
    fields: { round: name, ...(replacedRound && replacedRound !== name && { replacedRound }) },
  };
}

function whyNoRound({ shots, distancesM }: ResultLine): string {
  if (!shots || !distancesM) return "the sheet does not say which round this is";
  const place = listWords([...new Set(distancesM)].map(formatDistance));
  return `the sheet gives ${plural(shots, "shot")} at ${place}, but not the round, so only its sums are checked`;
}

/** Why a line cannot be checked on a round, if it cannot. */
export function doubtAbout(
  line: ResultLine,
  round: string | Round | undefined,
): string | undefined {
  if (line.unknownRound && round === undefined)
    return `there is no round ${show(line.unknownRound)}`;
  if (round === undefined) return whyNoRound(line);
  const name = line.bow === "unknown" && typeof round === "string" && roundSpelt(round);
  if (name && roundForBow(name, "compound") !== name)
    return "it is not clear whether the bow is a compound, which scores this round differently; write the bow in full";
  return undefined;
}
