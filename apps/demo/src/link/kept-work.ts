// Work in the browser's storage: once for this tab, and once for the tabs that come after it.
import { type History, type Step, sizeOf, trimmed } from "./history";
import { load, type Store, save } from "./storage";

// In characters. A site gets about five million, and the saved games need their share.
export const LARGEST_WORK = 1_000_000;
const ROOM_FOR_STEPS = 150_000;

const keyOf = (path: string, work: string) => `work:${path}:${work}`;

function isStep(step: Partial<Step> | undefined): boolean {
  const texts = step?.fields ? [step.view, ...Object.values(step.fields)] : [undefined];
  return texts.every((text) => typeof text === "string");
}

export function loadWork(store: Store, path: string, work: string): History | undefined {
  const { version, past, present, future } = (load(store, keyOf(path, work)) ?? {}) as History & {
    version?: number;
  };
  const isWhole = version === 1 && Array.isArray(past) && Array.isArray(future);
  return isWhole && [...past, present, ...future].every(isStep)
    ? { past, present, future }
    : undefined;
}

/** Returns whether the browser kept it. */
export function saveWork(store: Store, path: string, work: string, history: History): boolean {
  if (sizeOf(history.present) > LARGEST_WORK) return false;
  const saveWith = (room: number) =>
    save(store, keyOf(path, work), { version: 1, ...trimmed(history, room) });
  return saveWith(ROOM_FOR_STEPS) || saveWith(0);
}
