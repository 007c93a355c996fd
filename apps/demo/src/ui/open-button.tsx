import { useRef, useState } from "preact/hooks";
import { DOCUMENT_FILE } from "../documents/doc";
import { router } from "../documents/router";
import { inWords, type Outcome, type Problem } from "../work/attempt";
import { PREVIEW_LINE, TO_UNICODE } from "../work/encoding-tasks";
import type { Task } from "../work/task";
import { useWork } from "../work/use-work";
import { Button } from "./buttons";
import { Dialog } from "./dialog";
import { useDrop } from "./drop";
import { ENCODINGS, EncodingMenu } from "./encoding-menu";
import { FilePicker } from "./file-picker";
import { Notice } from "./notice";

const MOST_MEGABYTES = { pdf: 100, other: 20 };

interface Warning {
  readonly message: string;
}

export interface Opened<Value> {
  readonly name: string;
  readonly value: Value;
}

/** What the dialog shows while files are being opened. */
interface State {
  readonly title: string;
  readonly progress?: number | undefined;
  readonly problem?: string;
  readonly warnings?: readonly Warning[];
  /** How the first line that is not Unicode may read. */
  readonly undecoded?: {
    line: number;
    previews: Record<string, string>;
    onChoose(name: string | undefined): void;
  };
  readonly goOn?: { readonly label: string; onClick(): void };
}

function sizeProblem({ name, size }: File): Problem | undefined {
  // An event's results book is large, and is read a page at a time.
  const most = MOST_MEGABYTES[/\.pdf$/i.test(name) ? "pdf" : "other"];
  if (size === 0) return { message: "it is empty" };
  return size > most * 1e6 ? { message: `it is over ${most} MB` } : undefined;
}

interface Props<Value> {
  readonly children: string;
  readonly primary?: boolean;
  /** Reads a file. If it refuses, a dialog says why and nothing changes. */
  readonly task: Task<File, Value>;
  /** Takes several files at once. */
  readonly many?: boolean;
  /** The parts of a file that could not be read. They are told before the rest is opened. */
  lossesOf?(value: Value): readonly Warning[];
  /** What stands for a refused file among several, for a document that lists those too. */
  ofRefused?(message: string): Value;
  onOpen(first: Opened<Value>, ...others: Opened<Value>[]): void;
}

/** Opens files that are picked, or dropped anywhere on the page. */
export function OpenButton<Value>(props: Props<Value>) {
  const { children, primary = false, task, many = false, lossesOf, ofRefused } = props;
  const { work, stop } = useWork();
  const [state, setState] = useState<State>();
  const latest = useRef(props.onOpen);
  latest.current = props.onOpen;

  function close() {
    stop();
    setState(undefined);
  }

  /** Undefined if none on offer can read the file, or none is chosen. */
  async function askEncoding(file: File, line: number): Promise<string | undefined> {
    const encodings = Object.keys(ENCODINGS);
    const { value: previews = {} } = await work(PREVIEW_LINE, { file, line, encodings });
    if (Object.keys(previews).length === 0) return undefined;
    return new Promise((onChoose) =>
      setState({
        title: "Choose an encoding",
        problem: `“${file.name}” is not Unicode. Choose the encoding in which its line ${line} reads right.`,
        undecoded: { line, previews, onChoose },
      }),
    );
  }

  async function read(file: File): Promise<Outcome<Value>> {
    const title = `Reading ${file.name}…`;
    setState({ title });
    const problem = sizeProblem(file);
    if (problem) return { problem };
    const outcome = await work(task, file, (progress) => setState({ title, progress }));
    if (outcome.problem?.code !== "not-unicode") return outcome;
    const encoding = await askEncoding(file, outcome.problem.line ?? 1);
    if (!encoding) return outcome;
    const decoded = await work(TO_UNICODE, { file, encoding });
    return decoded.problem ? decoded : read(decoded.value);
  }

  async function open(files: readonly File[]) {
    close();
    if (files.every(({ name }) => DOCUMENT_FILE.test(name))) return router.restore(files);
    if (files.length > 1 && !many) {
      return setState({ title: "Nothing was opened", problem: "Open one file at a time here." });
    }
    const opened: Opened<Value>[] = [];
    const refusals: string[] = [];
    const warnings: Warning[] = [];
    for (const file of files) {
      const { name } = file;
      const { value, problem } = await read(file);
      if (problem) refusals.push(`${name}: ${inWords(problem)}`);
      else opened.push({ name, value });
      if (problem && ofRefused) opened.push({ name, value: ofRefused(inWords(problem)) });
      for (const { message } of problem ? [] : (lossesOf?.(value) ?? [])) {
        warnings.push({ message: files.length > 1 ? `${name}: ${message}` : message });
      }
    }
    stop();
    const [first, ...others] = opened;
    const problem = refusals.join("\n");
    if (!first || refusals.length === files.length)
      return setState({ title: "Nothing was opened", problem });
    const onClick = () => {
      close();
      latest.current(first, ...others);
    };
    if (!problem && warnings.length === 0) return onClick();
    const goOn = { label: "Open the rest", onClick };
    setState({ title: "Not all of it can be read", problem, warnings, goOn });
  }
  useDrop(open);

  const isReading = state && state.problem === undefined;
  return (
    <>
      <FilePicker primary={primary} many={many} onPick={open}>
        {children}
      </FilePicker>
      {state && (
        <Dialog title={state.title} onClose={close}>
          {isReading && (
            <progress key={state.progress ?? "none"} aria-label="Reading" value={state.progress} />
          )}
          <Notice problem={state.problem} warnings={state.warnings} />
          {state.undecoded && (
            <EncodingMenu
              {...state.undecoded}
              onCancel={many ? () => state.undecoded!.onChoose(undefined) : close}
            />
          )}
          {state.goOn && (
            <Button primary onClick={state.goOn.onClick}>
              {state.goOn.label}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
