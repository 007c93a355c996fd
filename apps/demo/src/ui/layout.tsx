import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Form } from "../link/use-form";
import { readChoice } from "../work/read-field";
import { CopyButton } from "./buttons";
import { Segments } from "./fields";
import { Notice } from "./notice";

interface Children {
  readonly children?: ComponentChildren;
}

/** A page's views by name, each with the fields that a link to it needs. */
export type Views<Name extends string> = Readonly<
  Record<string, { readonly label: string; readonly fields: readonly Name[] }>
>;

interface HeadingProps<Name extends string> extends Children {
  readonly title: string;
  readonly form: Form<Name | "view">;
  readonly views: Views<Name>;
}

export function PageHeading<Name extends string>(props: HeadingProps<Name>) {
  const { title, form, views, children } = props;
  const view = readChoice(form.values.view, views);
  const labels = Object.entries(views).map(([name, { label }]) => [name, label]);
  // A button far down one view may open another.
  useLayoutEffect(() => void scrollTo(0, 0), [view]);
  return (
    <div class="page-heading">
      <h1>{title}</h1>
      <Segments tabs label="View" options={Object.fromEntries(labels)} {...form.bind("view")} />
      <CopyButton text={() => form.linkTo(["view", ...views[view]!.fields])}>Copy link</CopyButton>
      <Notice problem={form.problem} />
      {children}
    </div>
  );
}

/** The picture beside its controls, or above them on a phone. */
export function Workbench({ stage, children }: Children & { stage: ComponentChildren }) {
  return (
    <div class="workbench">
      <div class="stage stack">{stage}</div>
      <div class="stack">{children}</div>
    </div>
  );
}

/** A form beside its results, or above them on a phone. */
export function FormAndResults({ form, children }: Children & { form: ComponentChildren }) {
  return (
    <div class="workbench form-first">
      <div class="stack">{form}</div>
      <div class="stack">{children}</div>
    </div>
  );
}

export function Card({ title, children }: Children & { title: string }) {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** `open` opens it, as for a message inside; only the user closes it again. */
export function Fold({ title, open, children }: Children & { title: string; open?: boolean }) {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (open) details.current!.open = true;
  }, [open]);
  return (
    <details ref={details} class="card">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A table that may be wider or taller than its room. */
export function ScrollingTable({ label, children }: Children & { label: string }) {
  return (
    <section class="scroller" tabIndex={0} aria-label={label}>
      <table>{children}</table>
    </section>
  );
}

export function HeaderRow({ cells }: { cells: readonly string[] }) {
  return (
    <thead>
      <tr>
        {cells.map((cell) => (
          <th key={cell} scope="col">
            {cell}
          </th>
        ))}
      </tr>
    </thead>
  );
}
