import { type BaseIssue, type GenericSchema, type InferOutput, safeParse } from "valibot";
import { InputError } from "./input-error";
import { show } from "./show";
import { cleanText } from "./text";

/** `JSON.parse`, with an `InputError` that names the line where the engine gives a position. */
export function parseJson(text: string): unknown {
  if (!text.trim()) throw new InputError("bad-json", "the input is empty; expected JSON");
  try {
    return JSON.parse(text);
  } catch (error) {
    const [problem, position] = (error as Error).message.split(/(?: in JSON)? at position (\d+)/);
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    const hint = /[“”]/.test(text[Number(position)] ?? "") ? '; use straight quotes (")' : "";
    const reason = `this is not valid JSON (${cleanText(problem!)})${hint}`;
    throw new InputError("bad-json", reason, { line });
  }
}

const bareKey = (key: string) => key.toLowerCase().replace(/[ _-]/g, "");

/** An object with keys such as `First_Hammer` spelt as in `known`. Anything else stays as it is. */
export function respellKeys<Value>(value: Value, known: readonly string[]): Value {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value);
  if (entries.every(([key]) => known.includes(key))) return value;
  const spellings = new Map(known.map((key) => [bareKey(key), key]));
  const respelt = entries.map(([key, item]) => {
    const proper = spellings.get(bareKey(key));
    return [proper && !Object.hasOwn(value, proper) ? proper : key, item];
  });
  return Object.fromEntries(respelt);
}

/** A typed word in lower case and without stray spaces. Anything else stays as it is. */
export function tidyWord<Value>(value: Value): Value {
  return typeof value === "string" ? (value.trim().toLowerCase() as Value) : value;
}

function pathOf(issue: BaseIssue<unknown>, root: string): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${cleanText(String(key)).slice(0, 40)}`,
  );
  return root + steps.join("");
}

/** Holds a value to a schema, and names the first field that is wrong, as `root.moves[3].x`. */
export function checkShape<Schema extends GenericSchema>(
  schema: Schema,
  value: unknown,
  root: string,
): InferOutput<Schema> {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = pathOf(issue, root);
  const reason =
    issue.input === undefined
      ? `${field} is missing`
      : issue.expected === "never"
        ? `${field} is not a known key`
        : `${field} is ${show(issue.input)}; expected ${issue.expected ?? issue.type.replaceAll("_", " ")}`;
  throw new InputError("bad-shape", reason, { field });
}
