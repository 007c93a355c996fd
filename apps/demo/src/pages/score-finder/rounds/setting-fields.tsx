import { Select, TextField } from "../../../ui/fields";
import { type Problem, problemIn } from "../../../work/attempt";
import type { FinderForm } from "../fields";
import { RoundPicker } from "./round-picker";
import { hasRound, roundOf, scoringOf } from "./setting";
import { FACES, scoringsOf } from "./targets";

export const SETTING_FIELDS = ["round", "target", "scoring"];

interface Props {
  readonly form: FinderForm;
  readonly problem: Problem | undefined;
}

export function RoundField({ form, problem }: Props) {
  return (
    <RoundPicker
      none="No round: just a face"
      title={form.values.ownRound ? roundOf(form.values)?.name : undefined}
      {...form.bind("round", problemIn(problem, "round"))}
      onChange={(round) => form.update({ round, ownRound: "" })}
    />
  );
}

/** The face and its scoring, which a round would settle. */
export function FaceFields({ form, problem }: Props) {
  const { values } = form;
  if (hasRound(values)) return null;
  const isCustom = values.target === "custom";
  const faceProblem = problemIn(problem, "target");
  const scorings = scoringsOf(values.target);
  return (
    <div class="columns">
      <Select
        label="Face"
        options={FACES}
        {...form.bind("target", isCustom ? undefined : faceProblem)}
      />
      {isCustom && (
        <TextField
          label="Ring values"
          hint="From the centre out, without the X."
          {...form.bind("rings", faceProblem)}
        />
      )}
      {scorings && (
        <Select
          label="Scoring"
          options={scorings}
          {...form.bind("scoring", problemIn(problem, "scoring"))}
          value={scoringOf(values)}
        />
      )}
    </div>
  );
}
