import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { TextField } from "../../ui/fields";
import { attempt, type Problem } from "../../work/attempt";
import { openGame } from "./open-game";
import type { GameStore } from "./use-game";

export function PasteLink({ store }: { store: GameStore }) {
  const [link, setLink] = useState<{ value: string; problem: Problem | undefined }>({
    value: "",
    problem: undefined,
  });
  function open() {
    const { value: opened, problem } = attempt(() => openGame(link.value));
    setLink({ value: problem ? link.value : "", problem });
    if (opened) store.open(opened);
  }
  return (
    <>
      <TextField
        label="CarcassonneLab link"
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
