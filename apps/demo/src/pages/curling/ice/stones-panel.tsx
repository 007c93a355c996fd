// The parts of the panel that both views of the ice have.
import { Button, ConfirmButton } from "../../../ui/buttons";
import { Checkbox, TextArea } from "../../../ui/fields";
import { Card } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import type { CurlingForm } from "../fields";
import { FrameControls } from "../files/frame";
import { notesText } from "../files/notes";
import { OpenOrPaste } from "../files/open-or-paste";
import { Reading } from "../files/reading";
import { OPEN_STONES } from "../tasks";
import type { StoneEditor } from "./use-stone-editor";
import type { StoneStore } from "./use-stones";

const FORMS =
  "Rows of x, y, team from the pin, in inches unless a header such as x_m says otherwise. JSON and Python tuples work too.";
/** A shot belongs to the stones that it was thrown among. */
const UNTHROWN = { thrown: "0" };

interface Props {
  readonly form: CurlingForm;
  readonly store: StoneStore;
}

export function OpenStones({ form }: { form: CurlingForm }) {
  return (
    <OpenOrPaste
      task={OPEN_STONES}
      label="Stones to open"
      hint={FORMS}
      onOpen={({ name, value: { text, notes, fields } }) =>
        form.open(form.view, { ...fields, stones: text, notes: notesText(notes) }, name)
      }
    />
  );
}

export function StonesCard(props: Props & { editor: StoneEditor; hasOpen: boolean }) {
  const { form, store, editor, hasOpen } = props;
  return (
    <Card title="The stones">
      <Notice problem={store.file.current?.stepProblem} />
      <Reading notes={form.values.notes} remarks={store.file.current} />
      <div class="row">
        <Button onClick={() => editor.add()}>Add a stone</Button>
        <ConfirmButton
          question="Take every stone off the ice?"
          yes="Take them off"
          disabled={!form.values.stones}
          onConfirm={editor.clear}
        >
          Clear
        </ConfirmButton>
        {hasOpen && <OpenStones form={form} />}
      </div>
      <Checkbox
        label="Show the ice up to the hog line"
        checked={form.values.hogLine === "1"}
        onChange={(on) => form.update({ hogLine: on ? "1" : "0" })}
      />
    </Card>
  );
}

export function StonesText({ form, store }: Props) {
  return (
    <>
      <TextArea
        label="Stones"
        rows={6}
        hint={FORMS}
        {...form.bind("stones", store.problem)}
        onChange={(stones, run) =>
          form.update({ stones, ...UNTHROWN, ...(!run && { end: "1" }) }, { run })
        }
      />
      <FrameControls form={form} unit="unit" yAxis="yAxis" also={UNTHROWN} />
    </>
  );
}
