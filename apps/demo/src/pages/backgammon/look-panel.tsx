import { type Part, type PerPlayer, parts } from "@games/backgammon-render";
import { Checkbox, Segments, Select } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import type { BoardForm } from "./fields";
import { HOMES, hiddenParts, THEMES } from "./look";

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

export function LookPanel({ form, names }: { form: BoardForm; names: PerPlayer<string> }) {
  const sides = { bottom: names.bottom, top: names.top };
  const numbers = { mover: "The mover’s", bottom: `${names.bottom}’s`, top: `${names.top}’s` };
  const light = form.bind("light");
  const isKnown = Object.hasOwn(sides, light.value);
  return (
    <Fold title="Look of the board">
      <div class="columns">
        <Select label="Theme" options={THEMES} {...form.bind("theme")} />
        <Select label="Who sits near" options={sides} {...form.bind("near")} />
        <Segments label="Home side" options={HOMES} {...form.bind("home")} />
        <Select label="Point numbers" options={numbers} {...form.bind("numbers")} />
      </div>
      <Checkbox
        label="Swap the colours"
        checked={light.value === "top"}
        onChange={(on) => light.onChange(on ? "top" : "bottom")}
      />
      <Notice
        problem={
          isKnown ? undefined : `The link gives White to “${light.value}”, which is no side here.`
        }
      />
    </Fold>
  );
}

export function ShownParts({ form }: { form: BoardForm }) {
  const hidden = hiddenParts(form.values.hide);
  const show = (part: Part, isShown: boolean) =>
    form.update({
      hide: (isShown ? hidden.filter((other) => other !== part) : [...hidden, part]).join(),
    });
  const unknownPart = form.values.hide
    .split(",")
    .find((part) => part && !Object.hasOwn(PART_NAMES, part));
  return (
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
      <Notice problem={unknownPart && `The link hides “${unknownPart}”, which is no part here.`} />
    </fieldset>
  );
}
