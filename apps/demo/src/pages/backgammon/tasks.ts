import { tasksOf } from "../../work/task";
import type { EngineApi } from "./engine-worker";
import type { ReadApi } from "./read-worker";

const reader = tasksOf<ReadApi>(
  () => new Worker(new URL("./read-worker.ts", import.meta.url), { type: "module" }),
);
const engine = tasksOf<EngineApi>(
  () => new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" }),
);

export const READ_FILE = reader("file");
export const READ_PASTE = reader("paste");
export const READ_POSITION = reader("position");
export const READ_MATCH = reader("match");
export const READ_SEASON_FILE = reader("seasonFile");
export const MAKE_SEASON = reader("season");

export const ANALYZE_POSITION = engine("position");
export const ANALYZE_MATCH = engine("match");
export const REVIEW_MATCH = engine("reviews");
export const JUDGE_PLAYS = engine("losses");
