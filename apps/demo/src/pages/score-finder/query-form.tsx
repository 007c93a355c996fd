import { Segments, Select, TextField } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { type Outcome, problemIn } from "../../work/attempt";
import {
  FACES,
  type FinderForm,
  isDecimal,
  MISS_RULES,
  ROUNDS,
  scoringOf,
  scoringsOf,
} from "./fields";

const FIELDS = ["score", "xCount", "shots", "round", "target", "scoring", "misses", "bounds"];

export function QueryForm(props: { form: FinderForm; outcome: Outcome<unknown> | undefined }) {
  const { form, outcome } = props;
  const { round, target, misses } = form.values;
  const scorings = scoringsOf(target);
  const bind = (name: keyof FinderForm["values"], field: string = name) => ({
    ...form.bind(name, problemIn(outcome, field)),
    // A new question has a new list, which is read from its top.
    onChange: (text: string) => form.update({ [name]: text, row: "1" }),
  });
  return (
    <Card title="The result">
      <div class="columns narrow">
        <TextField
          label="Score"
          keys={isDecimal(form.values) ? "decimal" : "numeric"}
          {...bind("score")}
        />
        <TextField label="Xs" keys="numeric" placeholder="any" {...bind("xCount")} />
        {!round && <TextField label="Shots" keys="numeric" {...bind("shots")} />}
      </div>
      <Select
        label="Round"
        options={{ "": "None: set the shots and face", ...ROUNDS }}
        {...bind("round")}
      />
      {!round && <Select label="Face" options={FACES} {...bind("target", "")} />}
      {!round && target === "custom" && (
        <TextField
          label="Ring values"
          hint="From the centre out, without the X."
          {...bind("rings", "target")}
        />
      )}
      {!round && scorings && (
        <Select
          label="Scoring"
          options={scorings}
          {...bind("scoring")}
          value={scoringOf(form.values)}
        />
      )}
      <Segments label="Misses" options={MISS_RULES} {...bind("misses", "")} />
      {(misses === "at-most" || misses === "exactly") && (
        <TextField label="Number of misses" keys="numeric" {...bind("missCount", "misses")} />
      )}
      <TextField
        label="Bounds on rings"
        hint="Whatever else is known, such as 9<=20, X+10=95."
        mono
        {...bind("bounds")}
      />
      <Notice problem={problemIn(outcome, ...FIELDS) ? undefined : outcome?.problem} />
    </Card>
  );
}
