import { tasksOf } from "../../work/task";
import type { ReadApi } from "./files/read-worker";
import type { SearchApi } from "./worker";

const reader = tasksOf<ReadApi>(
  () => new Worker(new URL("./files/read-worker.ts", import.meta.url), { type: "module" }),
);
const search = tasksOf<SearchApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const READ_STONES = reader("stones");
export const READ_LINE_SCORES = reader("lineScores");
export const OPEN_STONES = reader("openStones");
export const OPEN_GAME = reader("openGame");
export const OPEN_LOG = reader("openLog");
export const OPEN_EVENT = reader("openEvent");
export const BEST_SHOTS = search("best");
export const COMPUTERS_SHOT = search("best");
export const REVIEW = search("review");
export const SCOUT = search("scout");
