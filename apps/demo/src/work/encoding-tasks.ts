import type { EncodingApi } from "./encoding-worker";
import { tasksOf } from "./task";

const task = tasksOf<EncodingApi>(
  () => new Worker(new URL("./encoding-worker.ts", import.meta.url), { type: "module" }),
);

export const PREVIEW_LINE = task("previews");
export const TO_UNICODE = task("inUnicode");
