import type { Binding } from "../../../documents/form";
import { Select, TextField } from "../../../ui/fields";
import { type Problem, problemIn } from "../../../work/attempt";
import type { FinderForm, Values } from "../fields";
import { RoundPicker } from "./round-picker";
import { hasRound, roundOf, scoringOf } from "./setting";
import { FACES, scoringsOf } from "./targets";

export const SETTING_FIELDS = ["round", "target", "scoring"];

/** A new question has a new list, which is read from its top. */
export const bindQuestion = (form: FinderForm, name: keyof Values, problem?: Problem): Binding => ({
  ...form.bind(name, problem),
  onChange: (text, run) => form.update({ [name]: text, row: "1" }, { run }),
});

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
      onChange={(round) => form.update({ round, ownRound: "", row: "1" })}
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
        {...bindQuestion(form, "target", isCustom ? undefined : faceProblem)}
      />
      {isCustom && (
        <TextField
          label="Ring values"
          hint="From the centre out, without the X."
          {...bindQuestion(form, "rings", faceProblem)}
        />
      )}
      {scorings && (
        <Select
          label="Scoring"
          options={scorings}
          {...bindQuestion(form, "scoring", problemIn(problem, "scoring"))}
          value={scoringOf(values)}
        />
      )}
    </div>
  );
}
