import { describeScouting, formatScouting, renderScoutingPages } from "@games/curling";
import { useMemo } from "preact/hooks";
import { useKeptJob } from "../../../documents/kept";
import { fileNameOf, filesOf } from "../../../documents/page-spec";
import { ConfirmButton, DownloadButton } from "../../../ui/buttons";
import { Checkbox, Select } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { JobStatus } from "../../../ui/job-status";
import { Card } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { PrintButton } from "../../../ui/print-button";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { readChoice } from "../../../work/read-field";
import { type CurlingForm, STANDARDS } from "../fields";
import { OpenOrPaste } from "../files/open-or-paste";
import { Reading } from "../files/reading";
import { OPEN_EVENT, SCOUT } from "../tasks";
import { withFiles, withoutFile } from "./event-files";
import { Report } from "./report";

/** Files join this event. They never join an example, which is not saved. */
function AddFiles({ form, primary = false }: { form: CurlingForm; primary?: boolean }) {
  return (
    <OpenOrPaste
      many
      task={OPEN_EVENT}
      verb={primary || form.isExample ? "Open files" : "Add files"}
      label="Games to add"
      hint="Line scores from a results page or a spreadsheet, or a shot log."
      primary={primary}
      onOpen={(...opened) =>
        form.isExample
          ? form.open("scout", withFiles({}, opened))
          : form.update(withFiles(form.values, opened))
      }
    />
  );
}

function Files({ form }: { form: CurlingForm }) {
  return (
    <ul class="file-list" aria-label="Files">
      {filesOf(form.values).map(([field]) => (
        <li key={field}>
          <span>{fileNameOf(field)}</span>
          <ConfirmButton
            label={`Remove ${fileNameOf(field)}`}
            question={`Take ${fileNameOf(field)} out of the report?`}
            yes="Remove"
            onConfirm={() => form.update(withoutFile(form.values, field))}
          >
            <Icon name="delete" />
          </ConfirmButton>
        </li>
      ))}
    </ul>
  );
}

function Event({ form }: { form: CurlingForm }) {
  const { values } = form;
  const job = useKeptJob(form, "report", SCOUT, {
    files: filesOf(values).map(([field, text]) => ({ name: fileNameOf(field), text })),
    notes: values.notes,
    team: values.scoutTeam,
    acrossEvents: values.acrossEvents === "1",
    skill: readChoice(values.scoutSkill, STANDARDS) || undefined,
  });
  const { report, teams = [] } = job.value ?? {};
  const summary = useMemo(() => report && describeScouting(report)[0]!.lines[0], [report]);
  const team = (!job.isOld && report?.team) || values.scoutTeam;
  const names = [...teams, ...(team ? [team] : [])].map((name) => [name, name]);
  const choose = (scoutTeam: string) => form.amend({ scoutTeam });
  return (
    <Stage
      score={
        <div class="scout-heading">
          <Select
            bare
            label="Team"
            options={{ "": "All teams", ...Object.fromEntries(names) }}
            value={team}
            problem={job.current?.teamProblem}
            onChange={choose}
          />
          <p role="status">{job.isOld ? "" : summary}</p>
        </div>
      }
      page={
        <>
          <JobStatus job={job} doing="Scouting" />
          <Notice problem={job.problem} />
          {report && (
            <Result of={job}>
              {report.team === null && teams.length > 0 && (
                <p class="hint">
                  Tap a team for its games and players. A wide table slides sideways.
                </p>
              )}
              <Report report={report} onTeam={choose} />
            </Result>
          )}
        </>
      }
      actions={
        <>
          <AddFiles form={form} />
          {job.current && (
            <PrintButton pages={() => renderScoutingPages(report!)}>Print the report</PrintButton>
          )}
        </>
      }
    >
      <Card title="The event">
        <Files form={form} />
        <Reading notes={values.notes} remarks={job.current} />
        <Checkbox
          label="Add up a team’s games of all events"
          checked={values.acrossEvents === "1"}
          onChange={(on) => form.update({ acrossEvents: on ? "1" : "0" })}
        />
        <Select label="Judge as" options={STANDARDS} {...form.bind("scoutSkill")} />
        {report && (
          <Result of={job} unlabelled>
            <DownloadButton name="scouting.csv" text={() => formatScouting(report)}>
              Download CSV
            </DownloadButton>
          </Result>
        )}
      </Card>
    </Stage>
  );
}

export function ScoutView({ form }: { form: CurlingForm }) {
  if (filesOf(form.values).length > 0) return <Event form={form} />;
  return (
    <Stage
      page={
        <div class="stack lone">
          <Card title="Scout an event">
            <p>
              Line scores give each team’s record, and how it does with and without the hammer.
              Results books (PDF) and shot logs also give each player’s percentages.
            </p>
            <p>Open as many as you have, in any mix. A game that is in two files counts once.</p>
            <div class="row">
              <AddFiles form={form} primary />
            </div>
          </Card>
        </div>
      }
    />
  );
}
