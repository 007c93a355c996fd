import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keep, readKept } from "../../../documents/kept";
import { filesOf } from "../../../documents/page-spec";
import { markOf } from "../../../work/mark";
import { useJob, useSame } from "../../../work/use-answer";
import type { BoardForm } from "../fields";
import { MAKE_SEASON, REVIEW_MATCH } from "../tasks";
import type { Reviews } from "./make-season";

/** The open season. The engine takes its bare files one at a time, and each is kept as it ends. */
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
  const [next] = waiting;
  const engine = useJob(REVIEW_MATCH, next ? { text: files[next]! } : undefined);
  useLayoutEffect(() => {
    const { current, problem } = engine;
    // A match that the engine refuses is left out with the reason, and the rest go on.
    const refused = problem &&
      problem.code !== "fault" && { top: { problem }, bottom: { problem } };
    if (next && (current || refused)) keep(form, next, markOf(files[next]!), current ?? refused);
  }, [next, engine.current, engine.problem]);

  const done = last.bare.length - waiting.length;
  return {
    fields: Object.keys(files),
    job,
    /** Undefined unless some file waits for the engine. */
    analyzing: next && {
      doing: `Analysing ${done + 1} of ${last.bare.length}`,
      job: { ...engine, progress: (done + (engine.progress ?? 0)) / last.bare.length },
    },
  };
}
