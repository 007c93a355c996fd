// A worker's side of a task.
import { expose } from "comlink";
import { failure } from "./attempt";

export type OnProgress = (done: number, total: number) => void;

/** Functions from a question to its answer, by name. */
export type Api = Record<string, (question: never, onProgress: OnProgress) => unknown>;

// More often than this would only keep the page busy.
const REPORT_EVERY_MS = 50;

export function serve(api: Api): void {
  expose(async (name: string, question: never, report: (share: number) => void) => {
    let reportedAt = performance.now();
    function onProgress(done: number, total: number) {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      report(done / total);
    }
    try {
      return { value: await api[name]!(question, onProgress) };
    } catch (error) {
      return failure(error);
    }
  });
}
