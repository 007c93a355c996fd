import { Select, TextField } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { problemIn } from "../../work/attempt";
import type { CurlingForm } from "./fields";
import { TURNS, WEIGHTS } from "./shot";
import type { Aim } from "./use-aim";

export function AimControls({ form, aim }: { form: CurlingForm; aim: Aim }) {
  const { exact, target, problem } = aim;
  const ownProblem = target ? undefined : problemIn(problem, "speed", "angle");
  const bindExact = (name: "speed" | "angle") => ({
    value: exact[name],
    problem: problemIn(ownProblem, name),
    onChange: (text: string, run?: unknown) =>
      aim.change({ speed: exact.speed, angle: exact.angle, target: "", [name]: text }, run),
  });
  return (
    <>
      <div class="columns">
        <Select
          label="Weight"
          options={WEIGHTS}
          {...form.bind("weight")}
          value={aim.weight}
          onChange={aim.setWeight}
        />
        <Select
          label="Turn"
          options={TURNS}
          {...form.bind("turn")}
          onChange={(turn) => aim.change({ turn })}
        />
        <TextField label="Speed in m/s" keys="decimal" {...bindExact("speed")} />
        <TextField label="Angle in radians" {...bindExact("angle")} />
      </div>
      <Notice problem={ownProblem ? undefined : problem} label="The aim" />
    </>
  );
}
