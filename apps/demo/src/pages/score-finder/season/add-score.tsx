import { type ArcherSeason, handicapForScore } from "@games/score-finder";
import { useId, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextField } from "../../../ui/fields";
import { Notice } from "../../../ui/notice";
import { attempt, badInput, problemIn } from "../../../work/attempt";
import { readWhole } from "../../../work/read-field";
import { RoundPicker } from "../rounds/round-picker";
import { hasHandicap } from "../rounds/targets";
import type { Added } from "./added";
import { GroupFields } from "./group-fields";

// The Swedish write dates as ISO does, and this one is the device's own day.
const today = () => new Date().toLocaleDateString("sv");

function checked(draft: Added): Added {
  if (!/\p{L}/u.test(draft.name)) throw badInput("enter the archer’s name", "name");
  if (!/^(19|20)\d\d-/.test(draft.date)) throw badInput("enter the day of the shoot", "date");
  if (!draft.round) throw badInput("choose the round", "round");
  const score = Number(readWhole(draft.score, "score"));
  handicapForScore(score, draft.round);
  return { ...draft, score: String(score) };
}

interface Props {
  readonly archers: readonly ArcherSeason[];
  /** The score before, whose day and round the next is likely to share. */
  readonly last: Added | undefined;
  onAdd(score: Added): void;
  onClose(): void;
}

export function AddScore({ archers, last, onAdd, onClose }: Props) {
  const id = useId();
  const [draft, setDraft] = useState<Added>({
    ...{ name: "", bow: "", gender: "", age: "", score: "" },
    date: last?.date ?? today(),
    round: last?.round ?? "",
  });
  const [isTried, setTried] = useState(false);
  const outcome = attempt(() => checked(draft));
  const problem = isTried ? outcome.problem : undefined;
  const bind = (part: keyof Added) => ({
    value: draft[part],
    onChange: (text: string) => setDraft({ ...draft, [part]: text }),
    problem: problemIn(problem, part),
  });

  /** A known archer comes with the bow and the group of their last score. */
  function setName(name: string) {
    const [latest] = archers
      .filter((archer) => archer.name.toLowerCase() === name.trim().toLowerCase())
      .map(({ bow, scores }) => ({ bow, ...scores.at(-1)! }))
      .sort((a, b) => b.date.localeCompare(a.date));
    const group = latest && {
      bow: latest.bow ?? "",
      gender: latest.gender ?? "",
      age: latest.age ?? "",
    };
    setDraft({ ...draft, ...group, name });
  }

  const input = (part: "name" | "date", label: string, onInput: (text: string) => void) => (
    <div class="field">
      <label for={`${id}-${part}`}>{label}</label>
      <input
        id={`${id}-${part}`}
        {...(part === "date" ? { type: "date" } : { type: "text", list: `${id}-names` })}
        autocomplete="off"
        value={draft[part]}
        aria-invalid={problemIn(problem, part) ? true : undefined}
        aria-describedby={problemIn(problem, part) && `${id}-problem`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <Notice problem={problemIn(problem, part)} id={`${id}-problem`} />
    </div>
  );
  return (
    <Dialog title="Add a score" onClose={onClose}>
      {input("name", "Archer", setName)}
      <datalist id={`${id}-names`}>
        {[...new Set(archers.map(({ name }) => name))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <RoundPicker only={hasHandicap} {...bind("round")} />
      <div class="columns">
        <TextField label="Score" keys="numeric" {...bind("score")} />
        {input("date", "Date", bind("date").onChange)}
      </div>
      <GroupFields bind={bind} />
      <Button
        primary
        once={Boolean(outcome.value)}
        onClick={() => (outcome.value ? onAdd(outcome.value) : setTried(true))}
      >
        Add
      </Button>
    </Dialog>
  );
}
