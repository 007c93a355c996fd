// What was shot: a round, or a face and how it is scored.
import { parseRound, type Query, type Round } from "@games/score-finder";
import { attempt, badInput } from "../../../work/attempt";
import { readChoice, readWhole, readWords } from "../../../work/read-field";
import { PAGE, type Values } from "../fields";
import { roundNamed, SCORINGS, scoringsOf } from "./targets";

export const hasRound = ({ round, ownRound }: Values) => Boolean(round || ownRound);

const ownRoundOf = ({ ownRound }: Values) =>
  ownRound ? attempt(() => parseRound(ownRound)).value : undefined;

/** The round in force, if there is one that can be read. */
export const roundOf = (values: Values): Round | undefined =>
  ownRoundOf(values) ?? roundNamed(values.round);

/** The scoring in force. One that was chosen for another kind of face waits for that kind. */
export function scoringOf({ target, scoring }: Values): string {
  const isForOtherFaces = scoring in SCORINGS && !(scoring in (scoringsOf(target) ?? {}));
  return isForOtherFaces ? PAGE.defaults.scoring : scoring;
}

export function isDecimal(values: Values): boolean {
  return (roundOf(values)?.passes[0]?.scoring ?? scoringOf(values)) === "decimal";
}

export function settingOf(values: Values): Pick<Query, "round" | "target" | "scoring"> {
  const round = ownRoundOf(values);
  if (values.ownRound && !round) throw badInput("the link’s own round cannot be read", "round");
  if (hasRound(values)) return { round: round ?? values.round };
  const { target, rings } = values;
  const ringValues = () => readWords(rings).map((value) => Number(readWhole(value, "target")));
  return {
    target: target === "custom" ? { values: ringValues() } : target,
    scoring: scoringsOf(target) && readChoice(scoringOf(values), SCORINGS),
  };
}
