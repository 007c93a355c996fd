import { tasksOf } from "../../work/task";
import type { READERS } from "./readers";

const reader = tasksOf<typeof READERS>(
  () => new Worker(new URL("./read-worker.ts", import.meta.url), { type: "module" }),
);

export const READ_FILE = reader("file");
export const READ_POSITION = reader("position");
export const READ_MATCH = reader("match");
