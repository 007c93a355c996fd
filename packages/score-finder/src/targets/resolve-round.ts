import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkNumber,
  checkOptions,
  checkString,
  InputError,
} from "@games/internal";
import { MAX_SHOTS } from "../limits";
import type { Face, NamedRound, Pass, Round } from "../types";
import { ARROW_MM } from "./faces";
import { findNamed } from "./find-named";
import { listRounds } from "./rounds";
import { displayName, resolveTarget, type Target } from "./target";

const INDOOR_ARROW_MM = 9.3;
const MAX_PASSES = 200;

export interface ResolvedPass {
  readonly shots: number;
  readonly distanceM: number | undefined;
  readonly arrowMm: number;
  readonly target: Target;
}

export interface ResolvedRound {
  readonly name: string;
  readonly title: string;
  readonly shots: number;
  readonly passes: readonly ResolvedPass[];
}

let builtIn: readonly NamedRound[] | undefined;

function targetOf({ target, scoring, values, diametersMm }: Pass, field: string): Target {
  if ((target === undefined) === (values === undefined && diametersMm === undefined)) {
    const reason = `${field} needs either a target, or values with their diametersMm`;
    throw new InputError("bad-round", reason, { field });
  }
  return target === undefined
    ? resolveTarget({ values, diametersMm, xValue: null } as Face, field, scoring)
    : resolveTarget(target, `${field}.target`, scoring);
}

function resolvePass(pass: Pass, field: string, indoor: boolean): ResolvedPass {
  checkOptions(pass, field, [
    "shots",
    "distanceM",
    "target",
    "scoring",
    "values",
    "diametersMm",
    "arrowMm",
  ]);
  const { shots, distanceM, arrowMm = indoor ? INDOOR_ARROW_MM : ARROW_MM } = pass;
  if (distanceM !== undefined) checkNumber(distanceM, `${field}.distanceM`, { min: 1, max: 2000 });
  return {
    shots: checkInteger(shots, `${field}.shots`, { min: 1, max: MAX_SHOTS }),
    distanceM,
    arrowMm: checkNumber(arrowMm, `${field}.arrowMm`, { min: 0, max: 1000 }),
    target: targetOf(pass, field),
  };
}

/** Checks a round or looks it up. */
export function resolveRound(given: string | Round): ResolvedRound {
  builtIn ??= listRounds();
  const round = typeof given === "string" ? findNamed(builtIn, given, "round", "round") : given;
  checkOptions(round as NamedRound, "round", ["passes", "indoor", "name", "title"]);
  const { name: givenName = "", indoor = false } = round;
  const name = displayName(checkString(givenName, "round.name")) || "custom";
  checkBoolean(indoor, "round.indoor");
  const { length } = checkArray(round.passes, "round.passes");
  checkInteger(length, "the number of passes", { min: 1, max: MAX_PASSES });
  const passes = Array.from(round.passes, (pass, index) =>
    resolvePass(pass, `round.passes[${index}]`, indoor),
  );
  const shots = passes.reduce((sum, pass) => sum + pass.shots, 0);
  return {
    name,
    title: typeof given === "string" ? (round as NamedRound).title : name,
    shots: checkInteger(shots, "the round's number of shots", { max: MAX_SHOTS }),
    passes,
  };
}
