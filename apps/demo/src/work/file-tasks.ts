import type { FileApi } from "./file-worker";
import { tasksOf } from "./task";

const task = tasksOf<FileApi>(
  () => new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" }),
);

export const READ_TEXT = task("text");
export const PREVIEW_LINE = task("previews");
export const TO_UNICODE = task("inUnicode");
