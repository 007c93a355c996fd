import { useKeptJob } from "../../../documents/kept";
import { Select, TextArea } from "../../../ui/fields";
import { JobStatus } from "../../../ui/job-status";
import { Card, More } from "../../../ui/layout";
import { Stage } from "../../../ui/stage";
import type { Problem } from "../../../work/attempt";
import { readChoice } from "../../../work/read-field";
import { type CurlingForm, STANDARDS } from "../fields";
import { FrameControls, readFrame } from "../files/frame";
import { notesText } from "../files/notes";
import { OpenOrPaste } from "../files/open-or-paste";
import { OPEN_LOG, REVIEW } from "../tasks";
import { ReviewedGame } from "./reviewed-game";

function OpenLog({ form, primary = false }: { form: CurlingForm; primary?: boolean }) {
  return (
    <OpenOrPaste
      task={OPEN_LOG}
      verb="Open a book or log"
      label="Shot log to open"
      hint="A Digital Curling log, or a table of stones with a column for the shot."
      primary={primary}
      onOpen={({ name, value: { text, notes } }) =>
        form.open("review", { shotLog: text, notes: notesText(notes) }, name)
      }
    />
  );
}

function LogText({ form, problem }: { form: CurlingForm; problem: Problem | undefined }) {
  return (
    <More>
      <TextArea
        label="Shot log"
        rows={6}
        hint="What is pasted here opens as another review."
        {...form.bind("shotLog", problem)}
        onChange={(shotLog, run) =>
          run ? form.update({ shotLog }, { run }) : form.open("review", { shotLog })
        }
      />
      <FrameControls form={form} unit="logUnit" yAxis="logYAxis" />
    </More>
  );
}

function LogReview({ form }: { form: CurlingForm }) {
  const { shotLog, logGame, logSkill, logUnit, logYAxis, officialScore } = form.values;
  const job = useKeptJob(form, `review ${logGame || 1}`, REVIEW, {
    text: shotLog.trim() ? shotLog : undefined,
    ...readFrame(logUnit, logYAxis),
    game: logGame,
    skill: readChoice(logSkill, STANDARDS) || undefined,
    officialScore,
  });
  const text = <LogText form={form} problem={job.problem} />;
  if (!job.value) {
    return (
      <Stage
        page={
          <div class="stack lone">
            <p class="headline">
              {job.problem ? "This log cannot be reviewed" : "Reviewing the game"}
            </p>
            <JobStatus job={job} doing="Reviewing" />
            {job.problem && text}
            <div class="row">
              <OpenLog form={form} />
            </div>
          </div>
        }
      />
    );
  }
  return (
    <ReviewedGame form={form} job={job} reviewed={job.value}>
      <Card title="The log">
        <Select label="Judge as" options={STANDARDS} {...form.bind("logSkill")} />
        <div class="row">
          <OpenLog form={form} />
        </div>
      </Card>
      {text}
    </ReviewedGame>
  );
}

export function ReviewView({ form }: { form: CurlingForm }) {
  const { shotLog, sample } = form.values;
  if (shotLog.trim() || sample === "1") return <LogReview form={form} />;
  return (
    <Stage
      page={
        <div class="stack lone">
          <Card title="Review a game">
            <p>
              See the chance of winning after every stone, the shots that cost most, and what would
              have been better.
            </p>
            <p>
              Open a results book (PDF) with “Shot by Shot” pages, a Digital Curling log, or a table
              of stones with a column for the shot.
            </p>
            <div class="row">
              <OpenLog form={form} primary />
            </div>
          </Card>
        </div>
      }
    />
  );
}
