import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { TextArea } from "../../ui/fields";
import { attempt, type Problem } from "../../work/attempt";
import { openGame } from "./open-game";
import type { GameStore } from "./use-game";

const NO_LINK: Problem = {
  message: "This has no CarcassonneLab link, which begins with https://www.carcassonnelab.com/#/",
};

export function PasteLink({ store }: { store: GameStore }) {
  const [link, setLink] = useState<{ value: string; problem: Problem | undefined }>({
    value: "",
    problem: undefined,
  });
  function open() {
    const { value: opened, problem } = attempt(() => openGame(link.value));
    const isOtherText = problem?.code === "bad-json" || problem?.code === "wrong-type";
    setLink({ value: problem ? link.value : "", problem: isOtherText ? NO_LINK : problem });
    if (opened) store.open(opened);
  }
  return (
    <>
      {/* A field of one line would turn the breaks of a wrapped link into spaces. */}
      <TextArea
        label="CarcassonneLab link"
        rows={2}
        wrap
        {...link}
        onChange={(value) => setLink({ value, problem: undefined })}
      />
      <div class="row">
        <Button disabled={!link.value.trim()} onClick={open}>
          Open the link
        </Button>
      </div>
    </>
  );
}
