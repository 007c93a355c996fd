import { CopyButton } from "./buttons";

const LINE_WIDTH = 80;

/** A value as JavaScript source, on one line where it fits. Undefined properties are left out. */
export function source(value: unknown, indent = ""): string {
  if (typeof value === "bigint") return `${value}n`;
  // Without the tail that arithmetic leaves on a number such as 28.3.
  if (typeof value === "number" && value % 1 !== 0) return String(Number(value.toPrecision(12)));
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = isList
    ? value.map((item) => source(item, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${/^\w+$/.test(key) ? key : source(key)}: ${source(item, inner)}`);
  if (items.length === 0) return isList ? "[]" : "{}";
  const line = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  if (indent.length + line.length <= LINE_WIDTH) return line;
  return `${line[0]}\n${items.map((item) => `${inner}${item},\n`).join("")}${indent}${line.at(-1)}`;
}

interface Props {
  readonly from: string;
  readonly imports: readonly string[];
  readonly lines: readonly string[];
}

/** The program that gives what the page shows. */
export function LibraryCall({ from, imports, lines }: Props) {
  const code = [`import { ${imports.join(", ")} } from "${from}";`, "", ...lines].join("\n");
  return (
    <section class="library-call" aria-label="The same from the library">
      <h3>The same from the library</h3>
      <pre tabIndex={0}>
        <code>{code}</code>
      </pre>
      <CopyButton text={() => code}>Copy code</CopyButton>
    </section>
  );
}
