import type { NamedRound } from "@games/score-finder";
import { useId, useState } from "preact/hooks";
import type { Binding } from "../../../documents/form";
import { isEcho } from "../../../ui/double-tap";
import { Icon } from "../../../ui/icon";
import { Notice } from "../../../ui/notice";
import { RoundDialog } from "./round-dialog";
import { ROUNDS, rounds } from "./targets";

interface Props extends Binding {
  /** Which rounds are offered: all by default. */
  only?(round: NamedRound): boolean;
  /** What no round is called, where that is a choice. */
  readonly none?: string;
  /** Stands in place of the value's title. */
  readonly title?: string | undefined;
}

/** The one control for a round: it shows the round, and opens the list of them. */
export function RoundPicker({ value, onChange, problem, only, none, title }: Props) {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  function pick(name: string) {
    setOpen(false);
    onChange(name);
  }
  return (
    <div class="field">
      <label for={id}>Round</label>
      <button
        id={id}
        type="button"
        class="round-picker"
        aria-haspopup="dialog"
        aria-invalid={problem ? true : undefined}
        aria-describedby={`${id}-${problem ? "problem" : "title"}`}
        onClick={(event) => isEcho(event) || setOpen(true)}
      >
        <span id={`${id}-title`}>{title ?? ROUNDS[value] ?? (value || none || "Choose…")}</span>
        <Icon name="down" />
      </button>
      <Notice problem={problem} label="Round" id={`${id}-problem`} />
      {isOpen && (
        <RoundDialog
          rounds={only ? rounds.filter(only) : rounds}
          chosen={title ?? value}
          none={none}
          onPick={pick}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
