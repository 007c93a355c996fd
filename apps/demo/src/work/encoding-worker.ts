// For a file that is not Unicode.
import { readText } from "@games/documents";
import { failure } from "./attempt";
import { serve } from "./serve";

const BEFORE_PREVIEW = 30;
const PREVIEW_LENGTH = 80;

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** The part of a line in which the encodings differ. */
function previewOf(text: string, line: number): string {
  const whole = text.split("\n", line).at(-1)!;
  const start = Math.max(0, whole.search(/\P{ASCII}/u) - BEFORE_PREVIEW);
  return whole.slice(start, start + PREVIEW_LENGTH);
}

const api = {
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

export type EncodingApi = typeof api;

serve(api);
