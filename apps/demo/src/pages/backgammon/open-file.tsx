import { OpenButton } from "../../ui/open-button";
import { type BoardForm, matchFields } from "./fields";
import { READ_FILE } from "./tasks";

export const NO_PLAY_OR_NAMES = { play: "", topName: "", bottomName: "" };

/** Opens a match or a single position, each in the view that is made for it. */
export function OpenFile({ form, children }: { form: BoardForm; children: string }) {
  function open({ text, isMatch }: { text: string; isMatch: boolean }) {
    const view = form.values.view === "quiz" ? "quiz" : "match";
    form.update(
      isMatch
        ? { view, ...matchFields(text) }
        : { view: "position", position: text, ...NO_PLAY_OR_NAMES },
    );
  }
  return (
    <OpenButton task={READ_FILE} onOpen={open}>
      {children}
    </OpenButton>
  );
}
