import type { DateOrder, SeasonOptions } from "@games/score-finder";
import { Segments } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import type { Problem } from "../../../work/attempt";
import { readChoice } from "../../../work/read-field";
import type { FinderForm, Values } from "../fields";
import { RoundPicker } from "../rounds/round-picker";
import { hasHandicap } from "../rounds/targets";
import { GroupFields } from "./group-fields";
import { AGES, BOWS, GENDERS } from "./groups";

const DATE_ORDERS: Record<DateOrder | "", string> = {
  "": "As the file shows",
  "day-first": "Day first",
  "month-first": "Month first",
};
const ROUNDINGS = { up: "Up", down: "Down" };

export function settingsOf(values: Values) {
  const options: SeasonOptions = {
    round: values.seasonRound || undefined,
    bow: readChoice(values.bow, BOWS) || undefined,
    gender: readChoice(values.gender, GENDERS) || undefined,
    age: readChoice(values.age, AGES) || undefined,
    rounding: readChoice(values.rounding, ROUNDINGS),
  };
  return { options, dateOrder: readChoice(values.dateOrder, DATE_ORDERS) || undefined };
}

interface Props {
  readonly form: FinderForm;
  readonly roundProblem: Problem | undefined;
  /** Whether the season lacks something that can be given here. */
  readonly isWanted: boolean;
}

export function SeasonSettings({ form, roundProblem, isWanted }: Props) {
  return (
    <Fold title="Settings" open={isWanted}>
      <Segments
        label="Dates such as 04/10/2026"
        options={DATE_ORDERS}
        {...form.bind("dateOrder")}
      />
      <h3>For the lines that do not say</h3>
      <RoundPicker
        only={hasHandicap}
        none="Not given"
        {...form.bind("seasonRound", roundProblem)}
      />
      <GroupFields bind={form.bind} />
      <Segments label="Round a mean of handicaps" options={ROUNDINGS} {...form.bind("rounding")} />
    </Fold>
  );
}
