import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialog";
import { TextArea } from "../../ui/fields";
import { OpenButton } from "../../ui/open-button";
import { useJob } from "../../work/use-answer";
import { type BoardForm, lookFields, matchFields } from "./fields";
import type { Source } from "./readers";
import { READ_FILE, READ_PASTE } from "./tasks";

/** A match or a single position becomes another document, in the view that is made for it. */
function open(form: BoardForm, { text, title }: Source, name?: string): void {
  const look = lookFields(form.values);
  if (title === undefined) form.open("position", { ...look, position: text }, name);
  else
    form.open(
      form.view === "quiz" ? "quiz" : "match",
      { ...look, ...matchFields(text) },
      name ?? title,
    );
}

function PasteDialog({ form, onClose }: { form: BoardForm; onClose(): void }) {
  const [text, setText] = useState("");
  const job = useJob(READ_PASTE, { text }, "when asked");
  async function read() {
    const { value } = await job.ask();
    if (!value) return;
    onClose();
    open(form, value);
  }
  return (
    <Dialog title="Paste a position or a match" onClose={onClose}>
      <TextArea
        label="ID, analysis or match"
        hint="An XGID or GNU ID, an analysis from XG, GNU Backgammon or BGBlitz, or the text of a .mat or .sgf file."
        rows={6}
        value={text}
        onChange={setText}
        problem={job.problem}
      />
      <Button primary once disabled={!text.trim()} onClick={read}>
        Open it
      </Button>
    </Dialog>
  );
}

/** Two buttons: one for a file, and one for pasted text. */
export function OpenOrPaste({ form, primary = false }: { form: BoardForm; primary?: boolean }) {
  const [isPasting, setPasting] = useState(false);
  return (
    <>
      <OpenButton
        primary={primary}
        task={READ_FILE}
        onOpen={({ name, value }) => open(form, value, name)}
      >
        Open
      </OpenButton>
      <Button once onClick={() => setPasting(true)}>
        Paste
      </Button>
      {isPasting && <PasteDialog form={form} onClose={() => setPasting(false)} />}
    </>
  );
}
