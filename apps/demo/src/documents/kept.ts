// Slow work that a document keeps, beside a mark of the question that it answers.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { markOf } from "../work/mark";
import type { Task } from "../work/task";
import { type Job, useAnswer, useJob, useSame } from "../work/use-answer";
import type { Form } from "./form";

type Keeper = Pick<Form<string>, "results" | "keepResult">;

export function keep(form: Keeper, name: string, mark: string, value: unknown): void {
  form.keepResult(name, `${mark} ${JSON.stringify(value)}`);
}

/** Undefined unless it was kept for that mark. */
export function readKept<Value>(kept: string | undefined, mark: string): Value | undefined {
  return kept?.startsWith(`${mark} `) ? JSON.parse(kept.slice(mark.length)) : undefined;
}

/** A job whose answer is kept under `name`, so that a return to the document shows it at once. */
export function useKeptJob<Question, Value>(
  form: Keeper,
  name: string,
  task: Task<Question, Value>,
  given: NoInfer<Question> | undefined,
): Job<Value> {
  const question = useSame(given);
  const mark = useMemo(() => markOf(JSON.stringify(question ?? null)), [question]);
  const kept = useMemo(() => readKept<Value>(form.results[name], mark), [name, mark]);
  const job = useJob(task, kept ? undefined : question);
  useLayoutEffect(() => {
    if (job.current) keep(form, name, mark, job.current);
  }, [job.current]);
  const value = kept ?? job.current;
  const { problem } = job;
  return { ...job, ...useAnswer<Value>(value ? { value } : problem && { problem }) };
}
