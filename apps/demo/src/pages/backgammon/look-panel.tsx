import { type Part, parts } from "@games/backgammon-render";
import { Checkbox, Segments, Select } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { type BoardForm, HOMES, hiddenParts, NUMBERS, PLAYERS, THEMES } from "./fields";

const PART_NAMES: Readonly<Record<Part, string>> = {
  bar: "Checkers on the bar",
  trays: "Trays",
  counts: "Stack counts",
  dice: "Dice",
  cube: "Cube",
  pips: "Pip counts",
  names: "Names",
  score: "Score",
  length: "Match length",
  crawford: "Crawford",
  turn: "Whose turn",
  numbers: "Point numbers",
};

export function LookPanel({ form }: { form: BoardForm }) {
  const hidden = hiddenParts(form.values.hide);
  const show = (part: Part, isShown: boolean) =>
    form.update({
      hide: (isShown ? hidden.filter((other) => other !== part) : [...hidden, part]).join(),
    });
  const { theme, near, home, light, numbers } = form.values;
  const unknownPart = form.values.hide
    .split(",")
    .find((part) => part && !Object.hasOwn(PART_NAMES, part));
  const isMangled = !(
    Object.hasOwn(THEMES, theme) &&
    Object.hasOwn(PLAYERS, near) &&
    Object.hasOwn(PLAYERS, light) &&
    Object.hasOwn(HOMES, home) &&
    Object.hasOwn(NUMBERS, numbers) &&
    !unknownPart
  );
  return (
    <Fold title="Theme and orientation" open={isMangled}>
      <Select label="Theme" options={THEMES} {...form.bind("theme")} />
      <div class="columns">
        <Segments label="Who sits near" options={PLAYERS} {...form.bind("near")} />
        <Segments label="Home side" options={HOMES} {...form.bind("home")} />
        <Segments label="Light checkers" options={PLAYERS} {...form.bind("light")} />
        <Select label="Numbers" options={NUMBERS} {...form.bind("numbers")} />
      </div>
      <fieldset class="field">
        <legend>Show</legend>
        <div class="columns parts">
          {parts.map((part) => (
            <Checkbox
              key={part}
              label={PART_NAMES[part]}
              checked={!hidden.includes(part)}
              onChange={(on) => show(part, on)}
            />
          ))}
        </div>
        <Notice
          problem={unknownPart && `The link hides “${unknownPart}”, which is no part here.`}
        />
      </fieldset>
    </Fold>
  );
}
