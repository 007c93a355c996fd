import { plural } from "@games/internal/numbers";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { csvFile, download } from "../../../ui/download";
import { JobStatus } from "../../../ui/job-status";
import { Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { OpenButton } from "../../../ui/open-button";
import { Result } from "../../../ui/result";
import { useMedia } from "../../../ui/use-media";
import { attempt, problemIn } from "../../../work/attempt";
import { useJob } from "../../../work/use-answer";
import type { FinderForm } from "../fields";
import { Answer, FinderStage } from "../finder-stage";
import { RoundPicker } from "../rounds/round-picker";
import { ColumnMenus, describeDoubts } from "./column-menus";
import { jsonOf, readRoles } from "./column-roles";
import { fieldsOf } from "./line-fields";
import { SheetLines } from "./sheet-lines";
import { CHECK_SHEET, type CheckedSheet, OPEN_SHEET, type SheetLine } from "./tasks";
import { EditDialog, PasteDialog } from "./text-dialogs";
import { Warnings } from "./warnings";

/** Where the lines were checked on another round than was meant, or on none. */
function warningsOfRounds(lines: readonly SheetLine[], isChosen: boolean) {
  const roundless = lines.filter(
    ({ round, problem, verdict }) => !round && !problem && !verdict,
  ).length;
  const replaced = lines.filter(({ replacedRound }) => replacedRound).length;
  const kept = lines.filter(({ hasOwnRound }) => hasOwnRound).length;
  const messages = isChosen
    ? [
        kept > 0 &&
          `the chosen round is not used on ${plural(kept, "line that has", "lines that have")} a round already`,
        replaced > 0 && `the chosen round replaces the sheet’s own on ${plural(replaced, "line")}`,
      ]
    : [roundless > 0 && `the round of ${plural(roundless, "line")} is not known; choose it above`];
  return messages.flatMap((message) => (message ? { message } : []));
}

function SheetAnswer({ sheet, isOld }: { sheet: CheckedSheet; isOld: boolean }) {
  const { lines, summary, problem } = sheet;
  if (problem) {
    const isOfColumns = problem.field === "columns";
    return (
      <Answer headline={isOfColumns ? "Say what the columns hold" : "This is no results sheet"}>
        {isOfColumns ? "Use the menu over each column." : "Edit it, or open another."}
      </Answer>
    );
  }
  // The most doubtful line is first.
  const worst = lines[0]?.verdict;
  const count = lines.filter(({ verdict }) => verdict === worst).length;
  const headline =
    worst === "ordinary"
      ? "Every line is ordinary"
      : `${plural(count, "line is", "lines are")} ${worst ?? "not checked"}`;
  if (lines.length === 0) return <Answer headline={summary} isOld={isOld} />;
  return (
    <Answer headline={headline} tone={worst ?? "surprising"} isOld={isOld}>
      {summary}.
    </Answer>
  );
}

export function SheetView({ form }: { form: FinderForm }) {
  const { sheet: text, sheetRound } = form.values;
  const [dialog, setDialog] = useState<"paste" | "edit">();
  const hasRoom = useMedia("(width >= 56rem) and (height >= 40rem)");
  const { value: columns, problem: rolesProblem } = attempt(() => readRoles(form.values.columns));
  const hasText = text.trim() !== "";
  const round = sheetRound || undefined;
  const job = useJob(CHECK_SHEET, hasText && columns ? { text, round, columns } : undefined);
  const sheet = hasText ? job.value : undefined;
  const refusal = rolesProblem ?? job.problem ?? job.current?.problem;
  const roundProblem = problemIn(refusal, "round");
  const { problem } = form.bind("sheet", roundProblem ? undefined : refusal);
  const { lines = [], warnings = [] } = job.current ?? {};
  const doubts = describeDoubts(sheet?.tables ?? []);
  const close = () => setDialog(undefined);

  function paste(pasted: string) {
    close();
    form.open("sheet", { sheet: pasted });
  }

  function openCards({ query, name, scoreText }: SheetLine, at: number) {
    form.amend({ lastOpened: String(at) });
    form.open("likely", { ...fieldsOf(query!), score: scoreText }, name);
  }

  const question = (
    <>
      {hasText ? (
        <RoundPicker none="As the sheet says" {...form.bind("sheetRound", roundProblem)} />
      ) : (
        <p>
          Open or drop a workbook, a web page, a PDF or a CSV file, or paste the results with their
          headings.
        </p>
      )}
      <Notice problem={form.bind("columns").problem ?? problem} />
      {rolesProblem && (
        <Button onClick={() => form.update({ columns: "" })}>Forget my choices</Button>
      )}
      <Warnings of={[...warningsOfRounds(lines, Boolean(round)), ...warnings]} />
      {dialog === "paste" && <PasteDialog onPaste={paste} onClose={close} />}
      {dialog === "edit" && <EditDialog text={form.bind("sheet")} onClose={close} />}
    </>
  );
  const actions = (
    <>
      <OpenButton
        primary={!hasText}
        task={OPEN_SHEET}
        lossesOf={({ losses }) => losses}
        onOpen={({ name, value }) => form.open("sheet", { sheet: value.text }, name)}
      >
        Open a file
      </OpenButton>
      <Button onClick={() => setDialog("paste")}>Paste</Button>
      {hasText && <Button onClick={() => setDialog("edit")}>Edit</Button>}
      {hasText && (
        <Button
          disabled={lines.length === 0}
          onClick={() => download("checked.csv", csvFile(job.current!.csv))}
        >
          Save CSV
        </Button>
      )}
    </>
  );
  const answer = !hasText ? (
    <Answer headline="Check a results sheet">It finds the lines that no scorecard can give.</Answer>
  ) : sheet && !roundProblem ? (
    <SheetAnswer sheet={sheet} isOld={job.isOld} />
  ) : (
    <Answer headline={refusal ? "No answer yet" : "Checking…"} />
  );
  if (!hasText) return <FinderStage answer={answer} question={question} actions={actions} />;
  return (
    <FinderStage answer={answer} question={question} actions={actions}>
      <JobStatus job={job} doing="Checking" />
      {sheet && (sheet.tables.length > 0 || form.values.columns) && (
        <div class={doubts ? "unsure-columns" : undefined}>
          <Fold
            title={doubts ? `Columns: ${doubts}` : "Columns"}
            open={(hasRoom && sheet.tables.length === 1) || Boolean(sheet.problem)}
          >
            <ColumnMenus
              tables={sheet.tables}
              roles={columns ?? {}}
              onChange={(roles) => form.update({ columns: jsonOf(roles) })}
            />
          </Fold>
        </div>
      )}
      {sheet && sheet.lines.length > 0 && (
        <Result of={job}>
          <SheetLines lines={sheet.lines} lastOpened={form.values.lastOpened} onCards={openCards} />
        </Result>
      )}
    </FinderStage>
  );
}
