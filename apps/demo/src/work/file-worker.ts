// Files as text, for every page.
import { type Document, formatRows, readDocument, readText } from "@games/documents";
import { failure } from "./attempt";
import { serve } from "./serve";

const BEFORE_PREVIEW = 30;
const PREVIEW_LENGTH = 80;

export interface OpenedText {
  readonly text: string;
  /** The pages of a PDF that could not be read. */
  readonly warnings: Document["warnings"];
  /** What a results book left in doubt. */
  readonly notes?: Document["warnings"];
}

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** The part of a line in which the encodings differ. */
function previewOf(text: string, line: number): string {
  const whole = text.split("\n", line).at(-1)!;
  const start = Math.max(0, whole.search(/\P{ASCII}/u) - BEFORE_PREVIEW);
  return whole.slice(start, start + PREVIEW_LENGTH);
}

async function asText(bytes: Uint8Array): Promise<OpenedText> {
  const document = await readDocument(bytes);
  if (!document) return { text: await readText(bytes), warnings: [] };
  return { text: formatRows(document.rows), warnings: document.warnings };
}

const api = {
  text: async (file: File) => asText(await bytesOf(file)),

  /** How a line reads in each of the encodings that the whole file can be in. */
  async previews({
    file,
    line,
    encodings,
  }: {
    file: File;
    line: number;
    encodings: readonly string[];
  }) {
    const bytes = await bytesOf(file);
    const previews: Record<string, string> = {};
    for (const encoding of encodings) {
      const text = await readText(bytes, encoding).catch(failure);
      if (typeof text === "string") previews[encoding] = previewOf(text, line);
    }
    return previews;
  },

  inUnicode: async ({ file, encoding }: { file: File; encoding: string }) =>
    new File([await readText(await bytesOf(file), encoding)], file.name),
};

export type FileApi = typeof api;

serve(api);
