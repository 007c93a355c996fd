import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextArea } from "../../../ui/fields";
import { OpenButton, type Opened } from "../../../ui/open-button";
import type { Problem } from "../../../work/attempt";
import { Runner, type Task } from "../../../work/task";
import { asWarnings, isLoss } from "./notes";
import type { OpenedText } from "./openers";

interface Props<Value> {
  readonly task: Task<File, Value>;
  /** The label of the box to paste in, such as `Line score`. */
  readonly label: string;
  readonly hint: string;
  /** The words of the button for files. */
  readonly verb?: string;
  /** What the box holds at first. */
  readonly text?: string;
  readonly primary?: boolean;
  readonly many?: boolean;
  /** What is pasted has no name. */
  onOpen(first: Opened<Value>, ...others: Opened<Value>[]): void;
}

function PasteDialog<Value>(props: Props<Value> & { onClose(): void }) {
  const { task, label, hint, onOpen, onClose } = props;
  const [text, setText] = useState(props.text ?? "");
  const [problem, setProblem] = useState<Problem>();
  const runner = useMemo(() => new Runner(task), [task]);
  useEffect(() => () => runner.close(), [runner]);

  async function open() {
    const outcome = await runner.run(new File([text], ""));
    if (outcome.problem) return setProblem(outcome.problem);
    onClose();
    onOpen({ name: "", value: outcome.value });
  }
  function edit(next: string) {
    setText(next);
    setProblem(undefined);
  }
  return (
    <Dialog title="Paste" onClose={onClose}>
      <TextArea label={label} rows={6} hint={hint} value={text} onChange={edit} problem={problem} />
      <Button primary once disabled={!text.trim()} onClick={open}>
        Open
      </Button>
    </Dialog>
  );
}

/** Two buttons that bring in a file or a text. Nothing changes until it has been read. */
export function OpenOrPaste<Value extends OpenedText>(props: Props<Value>) {
  const { task, verb = "Open a file", primary = false, many = false, onOpen } = props;
  const [isPasting, setPasting] = useState(false);
  const lossesOf = ({ notes }: Value) => asWarnings(notes.filter(isLoss));
  return (
    <>
      <OpenButton {...{ task, primary, many, lossesOf, onOpen }}>{verb}</OpenButton>
      <Button once onClick={() => setPasting(true)}>
        Paste
      </Button>
      {isPasting && <PasteDialog {...props} onClose={() => setPasting(false)} />}
    </>
  );
}
