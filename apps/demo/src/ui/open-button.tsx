import { useEffect, useRef, useState } from "preact/hooks";
import { inWords } from "../work/attempt";
import { Runner, type Task } from "../work/task";
import { Button } from "./buttons";
import { Notice } from "./notice";

const LARGEST_FILE = 20e6;

/** Takes a file that is dropped anywhere on the page. */
function useDrop(onDrop: (file: File) => void) {
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) latest.current(file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, listening);
    }
    return () => listening.abort();
  }, []);
}

interface Props<Value> {
  readonly children: string;
  /** Reads the file. If it refuses, the message stands beside the button and nothing changes. */
  readonly task: Task<File, Value>;
  onOpen(value: Value): void;
}

/** Opens a file that is picked or dropped. A view has at most one. */
export function OpenButton<Value>({ children, task, onOpen }: Props<Value>) {
  const input = useRef<HTMLInputElement>(null);
  const [runner] = useState(() => new Runner(task));
  const [state, setState] = useState<{ reading?: string; problem?: string }>({});
  const latest = useRef(onOpen);
  latest.current = onOpen;
  useEffect(() => () => runner.close(), [runner]);

  async function open(file: File) {
    setState({ reading: file.name });
    const { value, problem } =
      file.size > LARGEST_FILE
        ? { problem: { message: "it is over 20 MB" } }
        : await runner.run(file);
    runner.close();
    setState(problem ? { problem: `${file.name}: ${inWords(problem)}` } : {});
    if (!problem) return latest.current(value as Value);
    // The file may have been dropped while the button was out of sight.
    input.current?.closest("details")?.setAttribute("open", "");
    input.current?.parentElement?.scrollIntoView({ block: "center" });
  }
  useDrop(open);

  function pick(picker: HTMLInputElement) {
    if (picker.files?.[0]) open(picker.files[0]);
    // So that the same file can be opened again once it is mended.
    picker.value = "";
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      {state.reading && <span class="job running">Reading {state.reading}…</span>}
      <Notice problem={state.problem} />
    </>
  );
}
