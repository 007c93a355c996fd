import { useEffect, useMemo } from "preact/hooks";
import type { Task } from "../../work/task";
import { type Job, useAnswer, useJob, useSame } from "../../work/use-answer";
import type { CurlingForm } from "./fields";

/** Raise this when an answer changes its shape or its figures, so that kept ones are made again. */
const EDITION = 1;

/** A question may hold megabytes, so an answer is kept with its length and its FNV-1a hash. */
function stampOf(question: unknown): string {
  const text = JSON.stringify(question);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${EDITION} ${text.length} ${hash}\n`;
}

/** A job whose answer is kept with the document, under `name`, so that a return shows it at once. */
export function useKeptJob<Question, Value>(
  form: CurlingForm,
  name: string,
  task: Task<Question, Value>,
  given: NoInfer<Question>,
): Job<Value> {
  const question = useSame(given);
  const stamp = useMemo(() => stampOf(question), [question]);
  const kept = useMemo(() => {
    const text = form.results[name];
    return text?.startsWith(stamp) ? (JSON.parse(text.slice(stamp.length)) as Value) : undefined;
  }, [name, stamp]);
  const job = useJob(task, kept ? undefined : question);
  useEffect(() => {
    if (job.current) form.keepResult(name, stamp + JSON.stringify(job.current));
  }, [job.current]);
  const value = kept ?? job.current;
  const { problem } = job;
  return { ...job, ...useAnswer<Value>(value ? { value } : problem && { problem }) };
}
