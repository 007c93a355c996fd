// The engine's work, kept with a document beside a mark of the text that it was done on.
import type { BoardForm } from "./fields";

/** The text's length and its FNV-1a hash. */
export function markOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}.${hash >>> 0} `;
}

export function keep(form: BoardForm, name: string, mark: string, value: unknown): void {
  form.keepResult(name, mark + JSON.stringify(value));
}

/** Undefined unless it was kept for that mark. */
export function readKept<Value>(kept: string | undefined, mark: string): Value | undefined {
  return kept?.startsWith(mark) ? JSON.parse(kept.slice(mark.length)) : undefined;
}
