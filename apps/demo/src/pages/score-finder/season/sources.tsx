import { plural } from "@games/internal/numbers";
import { useState } from "preact/hooks";
import { Button, ConfirmButton } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextArea } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import type { FinderForm } from "../fields";
import { ROUNDS } from "../rounds/targets";
import { ColumnMenus, describeDoubts } from "../sheet/column-menus";
import { type Added, formatAdded } from "./added";
import { fieldOf, fileFields, type SeasonFile } from "./season-files";
import type { KeptSeason } from "./season-of";

type Report = KeptSeason["reports"][number];

function stateOf(report: Report | undefined): string {
  if (!report) return "";
  if (report.problem) return "Not counted";
  const doubts = describeDoubts(report.tables);
  return plural(report.count, "line") + (doubts && `. Columns: ${doubts}`);
}

function Remove({ what, onConfirm }: { what: string; onConfirm(): void }) {
  return (
    <ConfirmButton
      label={`Remove ${what}`}
      question={`Remove ${what} from the season?`}
      yes="Remove"
      onConfirm={onConfirm}
    >
      <Icon name="delete" />
    </ConfirmButton>
  );
}

interface Props {
  readonly form: FinderForm;
  readonly files: readonly SeasonFile[];
  readonly added: readonly Added[];
  readonly reports: readonly Report[];
}

/** Where a season's scores come from, to look into, mend or remove. */
export function Sources({ form, files, added, reports }: Props) {
  const [openName, setOpenName] = useState<string>();
  const reportOf = (name: string | undefined) => reports.find((report) => report.name === name);
  const open = files.find(({ name }) => name === openName);
  const changed = (file: SeasonFile, changes: Partial<SeasonFile>) =>
    fileFields(files.map((other) => (other === file ? { ...file, ...changes } : other)));
  const remove = (file: SeasonFile) =>
    form.update({
      ...fileFields(files.filter((other) => other !== file)),
      [fieldOf(file.name)]: "",
    });
  const removeAdded = (score: Added) =>
    form.update({ added: formatAdded(added.filter((other) => other !== score)) });
  const counts = [
    files.length > 0 && plural(files.length, "file"),
    added.length > 0 && `${plural(added.length, "score")} by hand`,
  ];
  return (
    <Fold
      title={counts.filter(Boolean).join(", ")}
      open={reports.some(
        (report) => report.problem?.field === "columns" || describeDoubts(report.tables),
      )}
    >
      <ul class="picks sources" aria-label="Files and scores">
        {files.map((file) => (
          <li key={file.name}>
            <Button once onClick={() => setOpenName(file.name)}>
              {file.name} <span class="hint">{stateOf(reportOf(file.name))}</span>
            </Button>
            <Remove what={file.name} onConfirm={() => remove(file)} />
          </li>
        ))}
        {added.map((score, at) => (
          <li key={at}>
            <p>
              {score.name} {score.score}{" "}
              <span class="hint">
                {ROUNDS[score.round] ?? score.round}, {score.date}
              </span>
            </p>
            <Remove what={`${score.name}’s ${score.score}`} onConfirm={() => removeAdded(score)} />
          </li>
        ))}
      </ul>
      {open && (
        <Dialog title={open.name} shape="tall" onClose={() => setOpenName(undefined)}>
          <Notice problem={reportOf(open.name)?.problem} />
          <ColumnMenus
            tables={reportOf(open.name)?.tables ?? []}
            roles={open.columns}
            onChange={(columns) => form.update(changed(open, { columns }))}
          />
          <TextArea
            label="Results"
            rows={10}
            value={open.text}
            // An empty field would remove the file unasked.
            onChange={(text, run) => form.update(changed(open, { text: text || "\n" }), { run })}
          />
        </Dialog>
      )}
    </Fold>
  );
}
