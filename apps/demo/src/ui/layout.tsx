import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Children {
  readonly children?: ComponentChildren;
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

/** The one place in a panel for what only a programmer or an author needs. */
export function More({ children }: Children) {
  return <Fold title="More">{children}</Fold>;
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
