import { tasksOf } from "../../work/task";
import type { ReaderApi } from "./read-worker";
import type { BotApi } from "./worker";

const reader = tasksOf<ReaderApi>(
  () => new Worker(new URL("./read-worker.ts", import.meta.url), { type: "module" }),
);
const bots = tasksOf<BotApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const READ_GAME = reader("game");
export const BOTS_MOVE = bots("move");
export const HINTS = bots("hints");
export const REVIEW = bots("review");
