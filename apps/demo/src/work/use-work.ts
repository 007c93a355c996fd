import { useEffect, useRef } from "preact/hooks";
import { Runner, type Task } from "./task";

/** Runs a task in a worker that is kept for the next file. Stopped work never resolves. */
export function useWork() {
  const runners = useRef(new Map<object, { close(): void }>()).current;
  function stop() {
    for (const runner of runners.values()) runner.close();
    runners.clear();
  }
  useEffect(() => stop, []);
  function work<Question, Value>(
    task: Task<Question, Value>,
    question: Question,
    onProgress?: (share: number) => void,
  ) {
    if (!runners.has(task)) runners.set(task, new Runner(task));
    return (runners.get(task) as Runner<Question, Value>).run(question, onProgress);
  }
  return { work, stop };
}
