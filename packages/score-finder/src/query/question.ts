import { checkInteger, checkOptions, InputError, plural, show } from "@games/internal";
import { MAX_SHOTS } from "../limits";
import { type ResolvedRound, resolveRound } from "../targets/resolve-round";
import { columnsOf, resolveTarget, type Target } from "../targets/target";
import type { Query } from "../types";
import { type Constraints, checkLimits, constraintsOf, narrow, type Range } from "./constraints";

/** A query that has been checked, with its defaults filled in. */
export interface Question extends Constraints {
  readonly score: number;
  readonly xCount: number | undefined;
  readonly shots: number;
  /** The miss rule as given; `hits` holds it too, narrowed by any bounds. */
  readonly misses: Range;
  readonly target: Target;
  readonly round: ResolvedRound | undefined;
  readonly columns: readonly string[];
}

type Setting = Pick<Question, "shots" | "target" | "round">;

function settingOfRound(round: ResolvedRound, query: Query): Setting {
  const { target } = round.passes[0]!;
  const isAlike = (other: Target) =>
    other.hasX === target.hasX && other.values.join() === target.values.join();
  if (!round.passes.every((pass) => isAlike(pass.target))) {
    const reason = `the faces of the ${round.name} round have different rings, which no one card can hold; ask about each pass alone`;
    throw new InputError("mixed-round", reason, { field: "round" });
  }
  const supplied = { shots: round.shots, target: target.name, scoring: target.scoring };
  for (const field of ["shots", "target", "scoring"] as const) {
    if (query[field] === undefined || query[field] === supplied[field]) continue;
    const reason = `the ${round.name} round sets ${field} to ${supplied[field]}, not ${show(query[field])}; leave out either the round or the ${field}`;
    throw new InputError("conflicts-with-round", reason, { field });
  }
  return { shots: round.shots, target, round };
}

function settingOf(query: Query): Setting {
  const { round, shots, target = "ten-ring", scoring } = query;
  if (round !== undefined) return settingOfRound(resolveRound(round), query);
  return {
    shots: checkInteger(shots, "shots", { min: 0, max: MAX_SHOTS }),
    target: resolveTarget(target, "target", scoring),
    round,
  };
}

function checkTotals({ score, xCount }: Query, { shots, target }: Setting): void {
  const best = shots * target.values[0]!;
  if (checkInteger(score, "score", { min: 0 }) > best) {
    const reason = `a score of ${score} is above the maximum of ${best} for ${plural(shots, "shot")}`;
    throw new InputError("score-too-high", reason, { field: "score" });
  }
  if (xCount !== undefined && checkInteger(xCount, "xCount", { min: 0 }) > shots) {
    const reason = `there are more Xs (${xCount}) than shots (${shots})`;
    throw new InputError("too-many-xs", reason, { field: "xCount" });
  }
}

/** Checks a query. It throws for a question that cannot be, but not for one with no answer. */
export function questionOf(query: Query): Question {
  checkOptions(query, "query", [
    "score",
    "xCount",
    "shots",
    "target",
    "scoring",
    "round",
    "misses",
    "bounds",
  ]);
  const setting = settingOf(query);
  checkTotals(query, setting);
  const { score, xCount, misses: missRule = { max: 0 }, bounds = [] } = query;
  const misses = checkLimits(checkOptions(missRule, "misses", ["min", "max"]), "misses");
  const columns = columnsOf(setting.target);
  const constraints = constraintsOf(bounds, columns, setting.shots, setting.target.hasX);
  narrow(constraints.hits.at(-1)!, misses);
  if (xCount !== undefined) narrow(constraints.hits[0]!, { min: xCount, max: xCount });
  return { score, xCount, misses, columns, ...setting, ...constraints };
}
