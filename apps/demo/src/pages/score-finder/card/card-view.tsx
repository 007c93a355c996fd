import { TextField } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Result } from "../../../ui/result";
import { attempt, problemIn } from "../../../work/attempt";
import { tasksOf } from "../../../work/task";
import { useJob } from "../../../work/use-answer";
import { Drawing, DrawingButtons } from "../drawing";
import type { FinderForm } from "../fields";
import { Answer, FinderStage } from "../finder-stage";
import { settingOf } from "../rounds/setting";
import { FaceFields, RoundField, SETTING_FIELDS } from "../rounds/setting-fields";
import { useHeld, useIsChanging } from "../use-held";
import type { CardApi } from "./worker";

const REVIEW = tasksOf<CardApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
)("review");

/** A card whose counts are known: the size of its group, and what bad shots cost. */
export function CardView({ form }: { form: FinderForm }) {
  const { values } = form;
  const hasCard = values.card.trim() !== "";
  const setting = attempt(() => settingOf(values));
  const known = hasCard && setting.value ? { card: values.card, ...setting.value } : undefined;
  const job = useJob(REVIEW, known);
  const refusal = setting.problem ?? (known && job.problem);
  const problem = useHeld(
    refusal,
    useIsChanging(values.card + values.rings) && refusal !== undefined,
  );
  const review = hasCard ? job.value : undefined;
  const question = (
    <>
      <RoundField form={form} problem={problem} />
      <FaceFields form={form} problem={problem} />
      <TextField
        label="Card"
        hint="The shots in each ring, as X=5 10=3 9=2, or shot by shot, as X 10 9 9 M."
        {...form.bind("card", problemIn(problem, ...SETTING_FIELDS) ? undefined : problem)}
      />
    </>
  );
  const answer =
    review && !problem ? (
      <Answer headline={review.totals} isOld={job.isOld}>
        {review.findings[0]}
      </Answer>
    ) : (
      <Answer headline={hasCard ? "No answer yet" : "Enter a card"}>
        {problem ? "See the message below." : "To see its group, and what bad shots cost."}
      </Answer>
    );
  return (
    <FinderStage answer={answer} question={question}>
      {!hasCard && <p class="awaited">The group will show here.</p>}
      <JobStatus job={job} doing="Reviewing" />
      {review && (
        <Result of={job}>
          <Drawing layouts={review.pictures} />
          <DrawingButtons name="card" layouts={review.pictures} />
        </Result>
      )}
    </FinderStage>
  );
}
