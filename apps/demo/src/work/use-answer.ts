// A result carries the question that it answers. When the question changes or is refused, the last
// result stays, so that a picture holds still while its text is half typed, but it is known to be old.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt, type Outcome, type Problem } from "./attempt";
import { isSame } from "./is-same";
import { Runner, type Task } from "./task";

export interface Answer<Value> {
  /** The last result that there was. */
  readonly value: Value | undefined;
  /** Whether that result is for another question than the present one. */
  readonly isOld: boolean;
  /** The result for the present question alone. */
  readonly current: Value | undefined;
  /** Why the present question has none. */
  readonly problem: Problem | undefined;
}

export interface Job<Value> extends Answer<Value> {
  readonly status: "idle" | "running" | "cancelled";
  /** From 0 to 1, if the work can tell. */
  readonly progress?: number;
  ask(): Promise<Outcome<Value>>;
  cancel(): void;
}

/** `outcome` is that of the present question, or undefined while it has none. */
export function useAnswer<Value>(outcome: Outcome<Value> | undefined): Answer<Value> {
  const last = useRef<Value | undefined>(undefined);
  const { value: current, problem } = outcome ?? {};
  last.current = current ?? last.current;
  return { value: last.current, isOld: current === undefined, current, problem };
}

/** The same object for as long as the data is equal, so that it can be a dependency. */
export function useSame<Data>(data: Data): Data {
  const last = useRef(data);
  if (!isSame(last.current, data)) last.current = data;
  return last.current;
}

/** Has a worker answer a question: at once, or when `ask` is called. A new question stops the old. */
export function useJob<Question, Value>(
  task: Task<Question, Value>,
  given: NoInfer<Question> | undefined,
  start: "at once" | "when asked" = "at once",
): Job<Value> {
  const question = useSame(given);
  const runner = useMemo(() => new Runner(task), [task]);
  const [state, setState] = useState<Pick<Job<Value>, "status" | "progress">>({ status: "idle" });
  const outcome = task.last && isSame(task.last.question, question) ? task.last.outcome : undefined;

  async function ask(): Promise<Outcome<Value>> {
    setState({ status: "running" });
    const onProgress = (progress: number) => setState({ status: "running", progress });
    task.last = { question: question!, outcome: await runner.run(question!, onProgress) };
    setState({ status: "idle" });
    return task.last.outcome;
  }

  function stop(status: "idle" | "cancelled"): void {
    runner.stop();
    setState({ status });
  }

  useLayoutEffect(() => {
    const isWanted = start === "at once" && question !== undefined;
    if (isWanted && (!outcome || outcome.problem?.code === "fault")) ask();
    else stop("idle");
  }, [question]);
  useEffect(() => () => runner.close(), [runner]);
  return { ...useAnswer(outcome), ...state, ask, cancel: () => stop("cancelled") };
}

// In characters: what takes a few milliseconds to read.
const LONGEST_READ_AT_ONCE = 30_000;

/** Reads a file's text in a worker. A short one is read at once, so that a drag does not flicker. */
export function useReading<Question extends { readonly text: string }, Value>(
  task: Task<Question, Value>,
  read: (question: Question) => Value,
  given: NoInfer<Question> | undefined,
): Job<Value> {
  const question = useSame(given);
  const isShort = question !== undefined && question.text.length <= LONGEST_READ_AT_ONCE;
  const job = useJob(task, isShort ? undefined : question);
  const atOnce = useMemo(() => (isShort ? attempt(() => read(question)) : undefined), [question]);
  const later = job.problem ? { problem: job.problem } : job.current && { value: job.current };
  return { ...job, ...useAnswer<Value>(atOnce ?? (later || undefined)) };
}
