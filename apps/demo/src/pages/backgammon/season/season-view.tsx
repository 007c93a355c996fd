import { type Example, renderReport } from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { fileNameOf } from "../../../documents/page-spec";
import { ConfirmButton } from "../../../ui/buttons";
import { Checkbox, Select } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { JobStatus } from "../../../ui/job-status";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { OpenButton } from "../../../ui/open-button";
import { PrintButton } from "../../../ui/print-button";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { EngineStatus } from "../engine-status";
import type { BoardForm } from "../fields";
import { openPosition } from "../position/notes";
import { READ_SEASON_FILE } from "../tasks";
import { fieldsAdding, refusedFile } from "./files";
import { ReportSections } from "./report-sections";
import { useSeason } from "./use-season";

function AddFiles({ form, primary }: { form: BoardForm; primary: boolean }) {
  return (
    <OpenButton
      many
      primary={primary}
      task={READ_SEASON_FILE}
      ofRefused={refusedFile}
      onOpen={(...files) => form.update(fieldsAdding(form.values, files))}
    >
      Add files
    </OpenButton>
  );
}

export function SeasonView({ form }: { form: BoardForm }) {
  const { fields, job, analyzing } = useSeason(form);
  if (fields.length === 0) {
    const page = (
      <div class="stack invitation">
        <p class="headline">What keeps going wrong?</p>
        <p>
          Add a season of .mat, .xg or .sgf files, all at once. You get one player’s rating, luck
          and costliest kinds of error. Matches without an analysis are analysed here, on your
          device.
        </p>
        <div class="row">
          <AddFiles form={form} primary />
        </div>
      </div>
    );
    return <Stage page={page} />;
  }

  const { people = [], names = [], refused = [], warnings, report } = job.value ?? {};
  const answer = { isOld: job.isOld || Boolean(analyzing) };
  const setNames = (next: readonly string[]) => form.update({ seasonNames: next.join("\n") });
  function study({ xgid, names: players, made, analysis }: Example, lastOpened: string) {
    form.amend({ lastOpened });
    openPosition(form, {
      position: xgid,
      names: players,
      play: analysis.plays.length > 0 ? made : undefined,
      analysis,
    });
  }
  const score = (
    <div class="stack season-head">
      {names[0] && (
        <Select
          label="Whose season"
          options={Object.fromEntries(people.map((name) => [name, name]))}
          value={names[0]}
          onChange={(name) => setNames([name])}
        />
      )}
      {analyzing ? <EngineStatus {...analyzing} /> : <JobStatus job={job} doing="Reading" />}
    </div>
  );
  const page = (
    <>
      <Notice problem={job.problem} />
      {job.current && !report && (
        <Notice
          problem="None of these files is a match between named players."
          warnings={refused.map(({ file, message }) => ({ message: `${file}: ${message}` }))}
        />
      )}
      {report && (report.matches.length > 0 || !answer.isOld) && (
        <Result of={answer} unlabelled={Boolean(analyzing)}>
          <ReportSections report={report} lastOpened={form.values.lastOpened} onOpen={study} />
        </Result>
      )}
    </>
  );
  const actions = (
    <>
      <AddFiles form={form} primary={false} />
      <Result of={{ isOld: answer.isOld || !report?.matches.length }} unlabelled>
        <PrintButton pages={() => renderReport(report!)}>Print the report</PrintButton>
      </Result>
    </>
  );
  return (
    <Stage score={score} page={page} actions={actions}>
      <Notice warnings={warnings} />
      {people.length > 1 && (
        <Fold title="Other names of this player">
          {people
            .filter((name) => name !== names[0])
            .map((name) => (
              <Checkbox
                key={name}
                label={name}
                checked={names.includes(name)}
                onChange={(on) =>
                  setNames(on ? [...names, name] : names.filter((other) => other !== name))
                }
              />
            ))}
        </Fold>
      )}
      <Fold title={plural(fields.length, "file")}>
        <ul class="file-list">
          {fields.map((field) => (
            <li key={field}>
              <span>{fileNameOf(field)}</span>
              <ConfirmButton
                label={`Remove ${fileNameOf(field)}`}
                question={`Remove ${fileNameOf(field)} from the season?`}
                yes="Remove"
                onConfirm={() => form.update({ [field]: "" })}
              >
                <Icon name="delete" />
              </ConfirmButton>
            </li>
          ))}
        </ul>
      </Fold>
    </Stage>
  );
}
