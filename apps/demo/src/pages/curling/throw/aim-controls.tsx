import { useRef } from "preact/hooks";
import { Segments, TextField } from "../../../ui/fields";
import { problemIn } from "../../../work/attempt";
import type { CurlingForm } from "../fields";
import { TURNS, WEIGHTS } from "./shot";
import type { Aim } from "./use-aim";

const NOTCHES = Object.entries(WEIGHTS);

interface Props {
  readonly form: CurlingForm;
  readonly aim: Aim;
}

/** The weight and the turn, on the stage. */
export function AimControls({ form, aim, disabled = false }: Props & { disabled?: boolean }) {
  const slide = useRef({});
  const notch = Math.max(
    0,
    NOTCHES.findIndex(([weight]) => weight === aim.weight),
  );
  const [, words] = NOTCHES[notch]!;
  return (
    <div class="aim-controls">
      <div class="weight">
        <span aria-hidden="true">{words}</span>
        <input
          type="range"
          aria-label="Weight"
          aria-valuetext={words}
          max={NOTCHES.length - 1}
          value={notch}
          disabled={disabled}
          onInput={({ currentTarget }) =>
            aim.adjust({ weight: NOTCHES[currentTarget.valueAsNumber]![0] }, slide.current)
          }
          onPointerDown={() => {
            slide.current = {};
          }}
        />
      </div>
      <Segments
        bare
        label="Turn"
        options={TURNS}
        disabled={disabled}
        {...form.bind("turn")}
        onChange={(turn) => aim.adjust({ turn })}
      />
    </div>
  );
}

/** The problem that lies in a typed speed or angle, and is shown beside it. */
export const typedProblem = ({ target, problem }: Aim) =>
  target ? undefined : problemIn(problem, "speed", "angle");

export function ExactAim({ aim }: { aim: Aim }) {
  const { speed, angle } = aim.exact;
  const bind = (name: "speed" | "angle") => ({
    value: aim.exact[name],
    problem: problemIn(typedProblem(aim), name),
    onChange: (text: string, run?: unknown) =>
      aim.change({ speed, angle, target: "", [name]: text }, run),
  });
  return (
    <div class="columns">
      <TextField label="Speed in m/s" keys="decimal" {...bind("speed")} />
      <TextField label="Angle in radians" {...bind("angle")} />
    </div>
  );
}
