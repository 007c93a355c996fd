import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Children {
  readonly children?: ComponentChildren;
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

/** What just happened, beside the picture, where a phone shows it. */
export function News({ children }: Children) {
  return (
    <p class="news" role="status">
      {children}
    </p>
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
export function Fold({
  title,
  open,
  children,
}: Children & { title: string; open?: boolean | undefined }) {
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
