import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keep, readKept } from "../../../documents/kept";
import { filesOf } from "../../../documents/page-spec";
import { markOf } from "../../../work/mark";
import { type Job, useJob, useSame } from "../../../work/use-answer";
import type { BoardForm } from "../fields";
import { MAKE_SEASON, REVIEW_MATCH } from "../tasks";
import type { Reviews } from "./make-season";

const MOST_WORKERS = 4;

/** A task for each worker, since a task remembers its last answer. */
const LANES = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) },
  () => ({ ...REVIEW_MATCH }),
);

/** Has one worker review a file, and keeps the result under the file's field. */
function useReview(form: BoardForm, task: typeof REVIEW_MATCH, field?: string, text?: string) {
  const engine = useJob(task, text === undefined ? undefined : { text });
  useLayoutEffect(() => {
    const { current, problem } = engine;
    // A match that the engine refuses is left out with the reason, and the rest go on.
    const refused = problem &&
      problem.code !== "fault" && { top: { problem }, bottom: { problem } };
    if (field && (current || refused)) keep(form, field, markOf(text!), current ?? refused);
  }, [field, engine.current, engine.problem]);
  return engine;
}

/** The workers' jobs with one bar, and one button to cancel them or to go on. */
function asOneJob(jobs: readonly Job<unknown>[], done: number, total: number): Job<unknown> {
  const isRunning = ({ status }: Job<unknown>) => status === "running";
  return {
    ...(jobs.find(isRunning) ?? jobs[0]!),
    progress: jobs.reduce((sum, { progress = 0 }) => sum + progress, done) / total,
    ask: () => Promise.race(jobs.map((job) => job.ask())),
    cancel() {
      for (const job of jobs) job.cancel();
    },
  };
}

/** The open season. Its bare files are shared among workers, and each is kept as it ends. */
export function useSeason(form: BoardForm) {
  const files = useSame(Object.fromEntries(filesOf(form.values)));
  const marks = useMemo(
    () => Object.entries(files).map(([field, text]) => [field, markOf(text)] as const),
    [files],
  );
  const kept = useMemo(
    () =>
      Object.fromEntries(
        marks.map(([field, mark]) => [field, readKept<Reviews>(form.results[field], mark)]),
      ),
    [marks, form.results],
  );

  // The report is made again once, when the last file is done, and not after each.
  const last = useRef({ reviews: kept, bare: [] as readonly string[] }).current;
  if (last.bare.every((field) => kept[field] || !files[field])) last.reviews = kept;
  const names = form.values.seasonNames.split("\n").filter(Boolean);
  const question = marks.length > 0 ? { files, names, reviews: last.reviews } : undefined;
  const job = useJob(MAKE_SEASON, question);
  last.bare = job.current?.bare ?? [];

  const waiting = last.bare.filter((field) => !kept[field]);
  // Each file has its lane for good, so that one that ends restarts no other.
  const busy = LANES.flatMap((task, lane) => {
    const field = last.bare.find((bare, at) => at % LANES.length === lane && !kept[bare]);
    const engine = useReview(form, task, field, field && files[field]);
    return field ? [engine] : [];
  });

  const done = last.bare.length - waiting.length;
  return {
    fields: Object.keys(files),
    job,
    /** Undefined unless some file waits for the engine. */
    analyzing:
      busy.length > 0
        ? {
            doing: `Analysing ${done + 1} of ${last.bare.length}`,
            job: asOneJob(busy, done, last.bare.length),
          }
        : undefined,
  };
}
