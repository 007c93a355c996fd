import { useState } from "preact/hooks";
import type { Binding } from "../../../documents/form";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextArea } from "../../../ui/fields";

const ROWS = 12;

/** What is pasted becomes a sheet of its own, so it is no part of the open one. */
export function PasteDialog(props: { onPaste(text: string): void; onClose(): void }) {
  const [text, setText] = useState("");
  return (
    <Dialog title="Paste results" onClose={props.onClose}>
      <TextArea
        label="Results"
        rows={8}
        hint="Copy them from a spreadsheet or a web page, with their headings."
        value={text}
        onChange={setText}
      />
      <Button primary once disabled={!text.trim()} onClick={() => props.onPaste(text)}>
        Check them
      </Button>
    </Dialog>
  );
}

export function EditDialog({ text, onClose }: { text: Binding; onClose(): void }) {
  return (
    <Dialog title="Edit the sheet" shape="tall" onClose={onClose}>
      <TextArea label="Results" rows={ROWS} {...text} />
      <Button primary once onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
