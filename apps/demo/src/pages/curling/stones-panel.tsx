import { readText } from "@games/curling";
import { OpenButton } from "../../ui/buttons";
import { Select, TextArea } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Stepper } from "../../ui/stepper";
import { attempt } from "../../work/attempt";
import type { CurlingForm } from "./fields";
import { type StoneStore, UNITS } from "./use-stones";

export function StonesPanel({ form, store }: { form: CurlingForm; store: StoneStore }) {
  const { ends, step } = store;
  const { event, game, end } = ends[step - 1] ?? {};
  const labels = [event, game && `game ${game}`, end && `end ${end}`].filter(Boolean).join(", ");

  function open(bytes: Uint8Array) {
    const { value: stones, problem } = attempt(() => readText(bytes));
    if (stones === undefined) return problem;
    store.remember();
    form.update({ stones, unit: "", end: "1" });
  }

  return (
    <Fold title="Paste or open stones" open>
      {ends.length > 1 && (
        <>
          <p>
            End {step} of {ends.length} in the file{labels && `: ${labels}`}
          </p>
          <Stepper
            noun="end"
            at={step}
            first={1}
            last={ends.length}
            onStep={(to) => form.update({ end: String(to) })}
          />
        </>
      )}
      <TextArea
        label="Stones"
        rows={6}
        hint="Rows of x, y, team from the pin, in inches unless a header such as x_m says otherwise. JSON and Python tuples work too."
        {...form.bind("stones", store.problem)}
      />
      <Notice problem={store.stepProblem} warnings={store.warnings} />
      <div class="row ends-aligned">
        <Select label="Unit" options={UNITS} {...form.bind("unit")} />
        <OpenButton onOpen={open}>Open a file</OpenButton>
      </div>
    </Fold>
  );
}
