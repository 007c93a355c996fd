import { tasksOf } from "../../../work/task";
import type { SheetApi } from "./worker";

export type CheckedSheet = ReturnType<SheetApi["check"]>;
export type SheetLine = CheckedSheet["lines"][number];
export type OpenedSheet = Awaited<ReturnType<SheetApi["open"]>>;

const task = tasksOf<SheetApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const OPEN_SHEET = task("open");
export const CHECK_SHEET = task("check");
export const SEASON = task("season");
export const SEASON_PAGES = task("seasonPages");
