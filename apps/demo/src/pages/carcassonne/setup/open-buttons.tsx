import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { Checkbox, TextArea } from "../../../ui/fields";
import { OpenButton } from "../../../ui/open-button";
import { attempt, type Problem } from "../../../work/attempt";
import { COSTLIEST, type GameForm } from "../fields";
import { importGame } from "../open-game";
import { READ_GAME } from "../tasks";
import { STARTER_LOSES } from "./boxes";

const NO_LINK: Problem = {
  message: "This has no CarcassonneLab link, which begins with https://www.carcassonnelab.com/#/",
};

type Imported = ReturnType<typeof importGame>;

function PasteDialog(props: { onOpen(game: Imported): void; onClose(): void }) {
  const [link, setLink] = useState<{ value: string; problem?: Problem }>({ value: "" });
  const [starterLoses, setStarterLoses] = useState(false);
  function open() {
    const tie = starterLoses ? "starter-loses" : undefined;
    const { value: game, problem } = attempt(() => importGame(link.value, { tie }));
    if (problem) {
      const isOtherText = problem.code === "bad-json" || problem.code === "wrong-type";
      return setLink({ ...link, problem: isOtherText ? NO_LINK : problem });
    }
    props.onClose();
    props.onOpen(game);
  }
  return (
    <Dialog title="Paste a link" onClose={props.onClose}>
      {/* A field of one line would turn the breaks of a wrapped link into spaces. */}
      <TextArea
        label="CarcassonneLab link"
        rows={3}
        wrap
        {...link}
        onChange={(value) => setLink({ value })}
      />
      <div>
        <Checkbox label={STARTER_LOSES} checked={starterLoses} onChange={setStarterLoses} />
        <p class="hint">A link does not say. Without this, a tie is shared.</p>
      </div>
      <Button primary disabled={!link.value.trim()} onClick={open}>
        Open the link
      </Button>
    </Dialog>
  );
}

/** A game from elsewhere is a document of its own, and opens on its review. */
export function OpenButtons({ form }: { form: GameForm }) {
  const [isPasting, setPasting] = useState(false);
  const open = (game: Imported, name?: string) =>
    form.open("review", { ...game, move: COSTLIEST }, name);
  return (
    <>
      <OpenButton task={READ_GAME} onOpen={({ name, value }) => open(value, name)}>
        Open a file
      </OpenButton>
      <Button once onClick={() => setPasting(true)}>
        Paste a link
      </Button>
      {isPasting && <PasteDialog onOpen={open} onClose={() => setPasting(false)} />}
    </>
  );
}
