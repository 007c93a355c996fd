import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../documents/desk";
import { useForm } from "../documents/form";
import type { PageModule } from "../games";
import { Notice } from "../ui/notice";
import { PanelState } from "../ui/panel";

/** The open view. A fault in it does not take the bar and Undo with it. */
export function OpenPage({ desk, module }: { desk: Desk; module: PageModule }) {
  const form = useForm(desk);
  const [isOpen, setOpen] = useState(false);
  const [error, forget] = useErrorBoundary(console.error);
  useLayoutEffect(() => void (error && forget()), [form.values]);
  if (error) {
    return <Notice problem={`Something went wrong: ${error.message}. Undo goes back a step.`} />;
  }
  const View = module.VIEWS[form.view]!;
  return (
    <PanelState.Provider value={{ isOpen, setOpen }}>
      <View form={form as never} />
    </PanelState.Provider>
  );
}
