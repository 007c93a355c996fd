import { legalPlays, parsePosition } from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { useMemo } from "preact/hooks";
import { Select, TextArea, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import { attempt } from "../../../work/attempt";
import { type BoardForm, lookFields } from "../fields";
import { isXgFile } from "../readers";
import type { OpenPosition } from "./use-position";

/** The position and its play as text. */
export function TextPanel({ form, open }: { form: BoardForm; open: OpenPosition }) {
  const { position, read, played } = open;
  const { position: text, play, topName, bottomName, notes } = form.values;
  const plays = useMemo(
    () => (position.dice ? legalPlays(position).map((legal) => legal.play) : []),
    [position],
  );
  const prompt = position.dice ? plural(plays.length, "legal play") : "No dice yet";

  /** Another ID is another position, to which the old play and names do not belong. */
  function type(next: string, run: unknown) {
    const isPaste = !run && !read.isOld && attempt(() => parsePosition(next)).value;
    if (isPaste) return form.open("position", { ...lookFields(form.values), position: next });
    const hadAny = play || topName || bottomName || notes;
    const note = hadAny ? "the old play and names are gone; Undo brings them back" : undefined;
    form.update(
      { position: next, play: "", topName: "", bottomName: "", notes: "" },
      { run, note: note ?? (run ? form.note : undefined) },
    );
  }

  return (
    <Fold title="ID and play">
      <TextArea
        label="XGID or GNU ID"
        rows={2}
        wrap
        standIn={isXgFile(text) ? "The position is from an .xgp file." : undefined}
        {...form.bind("position", read.problem)}
        onChange={type}
      />
      <div class="columns">
        <TextField label="Play" placeholder="24/18* 13/9" {...form.bind("play", played?.problem)} />
        <Select
          label="Or pick one"
          options={{ "": prompt, ...Object.fromEntries(plays.map((legal) => [legal, legal])) }}
          disabled={plays.length === 0}
          value={plays.includes(play) ? play : ""}
          onChange={(picked) => form.update({ play: picked })}
        />
      </div>
    </Fold>
  );
}
