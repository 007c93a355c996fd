import { Select } from "../../../ui/fields";
import { Card } from "../../../ui/layout";
import { type CurlingForm, FORMATS, SKILLS } from "../fields";
import { LENGTHS } from "./played-game";

const HAMMERS = { red: "You", yellow: "The computer" };

/** The rules are open until the player's own first throw, though the computer may have thrown. */
export function Settings({ form, isBegun }: { form: CurlingForm; isBegun: boolean }) {
  const rule = (name: "scheduledEnds" | "format" | "firstHammer") => ({
    ...form.bind(name),
    disabled: isBegun,
    onChange: (text: string) => form.update({ [name]: text, throws: "" }),
  });
  return (
    <Card title="The game">
      <div class="columns">
        <Select label="Length" options={LENGTHS} {...rule("scheduledEnds")} />
        <Select label="Game" options={FORMATS} {...rule("format")} />
        <Select label="You throw as" options={SKILLS} {...form.bind("redSkill")} />
        <Select label="The computer throws as" options={SKILLS} {...form.bind("yellowSkill")} />
        <Select label="First hammer" options={HAMMERS} {...rule("firstHammer")} />
      </div>
      <p class="hint">
        Every stone leaves the hand a little off its call, by less at a higher skill. A tie goes to
        an extra end.
      </p>
    </Card>
  );
}
