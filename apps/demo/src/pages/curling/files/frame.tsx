// The controls for what a file may not say of its coordinates.
import { type FrameOptions, units } from "@games/curling";
import { Select } from "../../../ui/fields";
import { readChoice } from "../../../work/read-field";
import { type CurlingForm, type CurlingValues, labelled } from "../fields";

const HOUSE_RADIUS = 1.829;
const UNITS = {
  "": "As the file says",
  ...labelled(units, { in: "Inches", ft: "Feet", cm: "Centimetres", m: "Metres" }),
  house: "Radii of the house",
};
const Y_AXES = { "": "As usual", backboard: "Towards the backboard", hack: "Towards the hack" };

export function readFrame(unitText: string, yAxisText: string): FrameOptions {
  const unit = readChoice(unitText, UNITS) || undefined;
  return {
    unit: unit === "house" ? HOUSE_RADIUS : unit,
    yAxis: readChoice(yAxisText, Y_AXES) || undefined,
  };
}

interface Props {
  readonly form: CurlingForm;
  readonly unit: "unit" | "logUnit";
  readonly yAxis: "yAxis" | "logYAxis";
  /** What else a change of either sets. */
  readonly also?: Partial<CurlingValues>;
}

export function FrameControls({ form, unit, yAxis, also }: Props) {
  const bind = (name: typeof unit | typeof yAxis) => ({
    ...form.bind(name),
    onChange: (text: string) => form.update({ ...also, [name]: text }),
  });
  return (
    <div class="columns">
      <Select label="Unit" options={UNITS} {...bind(unit)} />
      <Select label="Y axis" options={Y_AXES} {...bind(yAxis)} />
    </div>
  );
}
