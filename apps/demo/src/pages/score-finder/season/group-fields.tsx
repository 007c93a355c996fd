import type { Binding } from "../../../documents/form";
import { Select } from "../../../ui/fields";
import { AGES, BOWS, GENDERS } from "./groups";

export function GroupFields({ bind }: { bind(name: "bow" | "gender" | "age"): Binding }) {
  return (
    <div class="columns group-fields">
      <Select label="Bow" options={BOWS} {...bind("bow")} />
      <Select label="Gender" options={GENDERS} {...bind("gender")} />
      <Select label="Age group" options={AGES} {...bind("age")} />
    </div>
  );
}
