import { plural } from "@games/internal/numbers";
import type { ClubSeason } from "@games/score-finder";
import { useState } from "preact/hooks";
import { Button, DownloadButton } from "../../../ui/buttons";
import { JobStatus } from "../../../ui/job-status";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { OpenButton, type Opened } from "../../../ui/open-button";
import { PrintButton } from "../../../ui/print-button";
import { Result } from "../../../ui/result";
import { attempt, inWords, problemIn, refusal } from "../../../work/attempt";
import { Runner } from "../../../work/task";
import { useJob } from "../../../work/use-answer";
import type { FinderForm } from "../fields";
import { Answer, FinderStage } from "../finder-stage";
import { OPEN_SHEET, type OpenedSheet, SEASON, SEASON_PAGES } from "../sheet/tasks";
import { Warnings } from "../sheet/warnings";
import { AddScore } from "./add-score";
import { type Added, formatAdded, readAdded } from "./added";
import { Archers } from "./archers";
import { fileFields, seasonFiles, withOpened } from "./season-files";
import type { KeptSeason } from "./season-of";
import { SeasonSettings, settingsOf } from "./season-settings";
import { Sources } from "./sources";

async function pagesOf(season: ClubSeason): Promise<string[]> {
  const runner = new Runner(SEASON_PAGES);
  const { value, problem } = await runner.run(season);
  runner.close();
  if (problem) throw refusal(problem);
  return value;
}

function SeasonAnswer({ kept, isOld }: { kept: KeptSeason; isOld: boolean }) {
  const { archers, leftOut } = kept.season;
  const names = new Set(archers.map(({ name }) => name)).size;
  const scores = archers.flatMap((archer) => archer.scores).length;
  const refused = kept.reports.filter(({ problem }) => problem).length;
  const lacks = [
    refused > 0 && `${plural(refused, "file is", "files are")} not counted.`,
    leftOut.length > 0 && `${plural(leftOut.length, "line is", "lines are")} left out.`,
  ].filter(Boolean);
  return (
    <Answer
      headline={`${plural(names, "archer")}, ${plural(scores, "score")}`}
      tone={lacks.length > 0 ? "surprising" : undefined}
      isOld={isOld}
    >
      {lacks.join(" ") || "Archery GB handicaps and classes. A handicap takes three rounds."}
    </Answer>
  );
}

function LeftOut({ season: { leftOut, archers } }: { season: ClubSeason }) {
  if (leftOut.length === 0) return null;
  const lines = leftOut.map(({ sheet, line, name, reason }) => ({
    message: `${name && `${name}, `}${sheet} line ${line}: ${reason}`,
  }));
  return (
    <div class="folded-warnings">
      <Fold title={`${plural(lines.length, "line")} left out`} open={archers.length === 0}>
        <Notice warnings={lines} />
      </Fold>
    </div>
  );
}

export function SeasonView({ form }: { form: FinderForm }) {
  const { values } = form;
  const [isAdding, setAdding] = useState(false);
  const [copies, setCopies] = useState<readonly string[]>([]);
  const { value: files = [], problem: notesProblem } = attempt(() => seasonFiles(values));
  const added = readAdded(values.added);
  const isEmpty = files.length + added.length === 0;
  const job = useJob(SEASON, isEmpty ? undefined : { files, added, ...settingsOf(values) });
  const kept = isEmpty ? undefined : job.value;
  const { reports = [], warnings = [] } = job.current ?? {};
  const roundProblem = problemIn(job.problem, "round");
  const refusals = reports.flatMap(({ name, problem }) =>
    problem ? `${name}: ${inWords(problem)}` : [],
  );
  const isOrderWanted = reports.some(({ problem }) => problem?.field === "dateOrder");
  const isRoundWanted = Boolean(job.current?.season.leftOut.some(({ round }) => !round));

  // A person's own files never join the example, which is not saved.
  function addFiles(...opened: Opened<OpenedSheet>[]) {
    const { files: all, copies } = withOpened(form.isExample ? [] : files, opened);
    if (form.isExample) form.open("season", fileFields(all));
    else form.update(fileFields(all));
    setCopies(copies);
  }

  function addScore(score: Added) {
    setAdding(false);
    form.update({ added: formatAdded([...added, score]) });
  }

  const question = (
    <>
      {isEmpty && (
        <p>
          Add your club’s score sheets, or add scores one by one. A sheet may be a workbook, a web
          page, a PDF or a CSV file, with a date, a name, a round and a score for each line.
        </p>
      )}
      <Notice problem={notesProblem ?? (roundProblem ? undefined : job.problem)} />
      {notesProblem && (
        <Button onClick={() => form.update({ fileNotes: "" })}>Forget my choices</Button>
      )}
      <Notice problem={refusals.join("\n")} />
      {isOrderWanted && (
        <div class="row">
          <Button onClick={() => form.update({ dateOrder: "day-first" })}>The day is first</Button>
          <Button onClick={() => form.update({ dateOrder: "month-first" })}>
            The month is first
          </Button>
        </div>
      )}
      {!isEmpty && (
        <Sources form={form} files={files} added={added} reports={kept?.reports ?? []} />
      )}
      {!isEmpty && (
        <SeasonSettings form={form} roundProblem={roundProblem} isWanted={isRoundWanted} />
      )}
      <Notice
        warnings={copies.map((name) => ({ message: `“${name}” is in the season already.` }))}
      />
      <Warnings of={warnings} />
      {job.current && <LeftOut season={job.current.season} />}
      {isAdding && (
        <AddScore
          archers={kept?.season.archers ?? []}
          last={added.at(-1)}
          onAdd={addScore}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
  const actions = !notesProblem && (
    <>
      <OpenButton
        many
        primary={isEmpty}
        task={OPEN_SHEET}
        lossesOf={({ losses }) => losses}
        onOpen={addFiles}
      >
        {form.isExample ? "Open files" : "Add files"}
      </OpenButton>
      <Button once onClick={() => setAdding(true)}>
        Add a score
      </Button>
    </>
  );
  const answer = kept ? (
    <SeasonAnswer kept={kept} isOld={job.isOld} />
  ) : (
    <Answer headline={isEmpty ? "Keep a season" : job.problem ? "No answer yet" : "Reading…"}>
      Each archer’s handicap, bests and classes.
    </Answer>
  );
  if (isEmpty) return <FinderStage answer={answer} question={question} actions={actions} />;
  return (
    <FinderStage answer={answer} question={question} actions={actions}>
      <JobStatus job={job} doing="Reading" />
      {kept && (
        <Result of={job}>
          <Archers kept={kept} pagesOf={pagesOf} />
          <div class="row">
            <PrintButton pages={() => pagesOf(kept.season)}>Print</PrintButton>
            <DownloadButton name="season.csv" text={() => kept.csv}>
              Save CSV
            </DownloadButton>
          </div>
        </Result>
      )}
    </FinderStage>
  );
}
