import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { type Changes, viewOf } from "../link/page-spec";
import type { Form } from "../link/use-form";
import { Button, CopyButton } from "./buttons";
import { Segments } from "./fields";
import { Notice } from "./notice";

interface Props<Name extends string> {
  readonly title: string;
  readonly form: Form<Name>;
  /** What opening a view by its tab also changes there. */
  onEnter?(view: string): Changes<Name> | undefined;
  readonly children: ComponentChildren;
}

/** Keeps a fault in one view from taking the tabs and Undo with it. */
function Guard({ values, children }: { values: object; children: ComponentChildren }) {
  const [error, forget] = useErrorBoundary(console.error);
  useLayoutEffect(() => void (error && forget()), [values]);
  if (!error) return children;
  return <Notice problem={`Something went wrong: ${error.message}. Undo goes back a step.`} />;
}

/** A text field keeps the browser's own keys, whose changes are steps like any others. */
function useUndoKeys({ undo, redo }: Pick<Form<string>, "undo" | "redo">) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if ((event.target as Element).matches("input[type=text], textarea")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}

function ExampleNote<Name extends string>({ form }: { form: Form<Name> }) {
  const { example, afresh } = form.spec.openings[viewOf(form.spec, form.values.view).work] ?? {};
  if (!form.isExample || !example) return null;
  return (
    <p class="example">
      {example}
      {afresh && <Button onClick={() => form.update(afresh.changes)}>{afresh.label}</Button>}
    </p>
  );
}

/** What every page has around its open view. */
export function Shell<Name extends string>({ title, form, onEnter, children }: Props<Name>) {
  const { spec, values, undo, redo, settleDisplaced } = form;
  const labels = Object.entries(spec.views).map(([name, { label }]) => [name, label]);
  const enter = (view: string) =>
    form.update({ ...onEnter?.(view), view } as Changes<Name | "view">);
  useUndoKeys(form);
  // A button far down one view may open another.
  useLayoutEffect(() => void scrollTo(0, 0), [values.view]);
  return (
    <div class="page">
      <div class="page-bar">
        <h1>{title}</h1>
        <div class="row page-actions">
          <Button disabled={!undo} onClick={() => undo?.()}>
            Undo
          </Button>
          <Button disabled={!redo} onClick={() => redo?.()}>
            Redo
          </Button>
          <CopyButton text={form.link}>Copy link</CopyButton>
        </div>
      </div>
      <Segments
        tabs
        label="View"
        options={Object.fromEntries(labels)}
        {...form.bind("view")}
        onChange={enter}
      />
      <div class="stack page-body">
        <Notice problem={form.problem} />
        <ExampleNote form={form} />
        {form.isReplacedByLink && (
          <p class="warnings">
            This address took the place of what was here. Undo brings that back.
          </p>
        )}
        {settleDisplaced && (
          <div class="warnings row">
            Another tab had changed this work, and this tab has now gone its own way.
            <Button onClick={() => settleDisplaced(true)}>Open the other tab’s</Button>
            <Button onClick={() => settleDisplaced(false)}>Keep this one</Button>
          </div>
        )}
        <Guard values={values}>{children}</Guard>
      </div>
    </div>
  );
}
