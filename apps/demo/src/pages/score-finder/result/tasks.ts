import { tasksOf } from "../../../work/task";
import type { FinderApi } from "./worker";

export type Listing = ReturnType<FinderApi["rows"]>;
export type Weighed = ReturnType<FinderApi["likely"]>;

const task = tasksOf<FinderApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const ROWS = task("rows");
export const CSV = task("csv");
export const LIKELY = task("likely");
export const VERDICT = task("verdict");
