import {
  callShot,
  type EndState,
  type Point,
  type Shot,
  type ShotCall,
  type ThrowResult,
  throwStone,
} from "@games/curling";
import { useMemo } from "preact/hooks";
import { attempt } from "../../../work/attempt";
import { useSame } from "../../../work/use-answer";
import type { CurlingForm } from "../fields";
import { shotFields, shotOf, targetOf, weightOf } from "./shot";

interface Aimed {
  readonly shot: Shot;
  readonly call: ShotCall;
  /** What the shot does if it is thrown exactly. */
  readonly result: ThrowResult;
}

// In metres: just past the hog line.
const NEAREST_AIM = -6.2;

type AimFields = Partial<Record<"turn" | "target" | "weight" | "speed" | "angle", string>>;

/** The next shot of an end, as the form aims it. There is none without `state`. */
export function useAim(form: CurlingForm, given: EndState | undefined) {
  const state = useSame(given);
  const { values } = form;
  const typed = useSame(shotOf(values, state?.next ?? "red"));
  const outcome = useMemo(() => {
    const { value: shot, problem } = typed;
    if (problem) return { problem };
    if (!state?.next) return undefined;
    return attempt(
      (): Aimed => ({
        shot,
        result: throwStone(state, shot, { paths: true, contacts: true }),
        call: callShot(state.stones, shot),
      }),
    );
  }, [state, typed]);
  const aimed = outcome?.value;
  const target = targetOf(values.target);
  // A shot that was picked or typed has a weight of its own, which a new aim then keeps.
  const weight = !target && aimed ? weightOf(aimed.call) : values.weight;

  const change = (changes: AimFields, run?: unknown) =>
    form.update({ ...changes, thrown: "0" }, { run });
  const aimAt = ({ x, y }: Point, changes: AimFields = {}, run?: unknown) =>
    change({ target: `${Number(x.toFixed(3))},${Number(y.toFixed(3))}`, weight, ...changes }, run);
  const [path] = aimed?.result.paths ?? [];
  const until = aimed?.result.contacts?.[0]?.time ?? Infinity;
  const line = path?.points.filter(({ time }) => time <= until) ?? [];
  const arrival = line.at(-1);
  // A shot that was picked or typed is aimed at wherever it arrives.
  const spot = target ?? (arrival && arrival.y > NEAREST_AIM ? arrival : undefined);
  const adjust = (changes: AimFields, run?: unknown) => aimAt(spot ?? { x: 0, y: 0 }, changes, run);

  return {
    aimed,
    problem: outcome?.problem,
    target,
    spot,
    weight,
    /** The thrown stone's way as far as its first contact. */
    line,
    /** The speed and the angle as their fields show them. */
    exact: target && typed.value ? shotFields(typed.value) : values,
    change,
    aimAt,
    /** Another weight or turn at the same spot. */
    adjust,
  };
}

export type Aim = ReturnType<typeof useAim>;
