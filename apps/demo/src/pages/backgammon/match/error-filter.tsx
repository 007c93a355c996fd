import type { Match } from "@games/backgammon-render";
import { Select } from "../../../ui/fields";
import type { BoardForm } from "../fields";
import { progressFields, readProgress } from "../quiz/progress";
import { LEAST_LOSSES } from "./filter";

/** Chooses the errors that are listed and asked. */
export function ErrorFilter({ form, match }: { form: BoardForm; match: Match }) {
  const { top, bottom } = match.players;
  // Answers that count cards by number would fall on other cards.
  const bind = (name: "player" | "minError") => ({
    ...form.bind(name),
    onChange(text: string) {
      const { replies } = readProgress(form.values, match);
      form.update({ ...progressFields({ replies, question: "" }), [name]: text });
    },
  });
  return (
    <div class="columns">
      <Select
        label="Whose errors"
        options={{ "": "Both players", top, bottom }}
        {...bind("player")}
      />
      <Select label="Least loss" options={LEAST_LOSSES} {...bind("minError")} />
    </div>
  );
}
