import { parseEnds, type Stone, type Stones, type Unit } from "@games/curling";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../work/attempt";
import { readChoice, readStep } from "../../work/read-field";
import { useLastGood } from "../../work/use-last-good";
import type { CurlingForm } from "./fields";

export const UNITS = {
  "": "As the file says",
  in: "Inches",
  ft: "Feet",
  cm: "Centimetres",
  m: "Metres",
};

const inPlay = (stones: Stones) => stones.filter((stone) => stone !== null);
const millimetres = (metres: number) => Number(metres.toFixed(3));

function asCsv(stones: readonly Stone[]): string {
  const rows = stones.map(({ x, y, team }) => `${millimetres(x)},${millimetres(y)},${team}`);
  return ["x_m,y_m,team", ...rows].join("\n");
}

/** The stones on the ice. The text is the one record of them, so moving a stone rewrites it. */
export function useStones(form: CurlingForm) {
  const { stones: text, unit, end } = form.values;
  const [earlier, setEarlier] = useState<{ stones: string; unit: string; end: string }[]>([]);
  const parsed = useMemo(
    () =>
      text.trim()
        ? attempt(() =>
            parseEnds(text, { unit: (readChoice(unit, UNITS) || undefined) as Unit | undefined }),
          )
        : undefined,
    [text, unit],
  );
  const ends = parsed?.value?.ends ?? [];
  const { step, problem: stepProblem } = readStep(end, 1, Math.max(1, ends.length));
  const recorded = ends[step - 1];
  const problem = parsed?.problem ?? recorded?.error?.message;
  const stones = useLastGood(problem ? undefined : inPlay(recorded?.stones ?? []), () => []);

  return {
    stones,
    problem,
    warnings: parsed?.value?.warnings ?? [],
    ends,
    step,
    stepProblem: parsed?.value && stepProblem,
    /** Marks a state that `undo` returns to. */
    remember: () => setEarlier([...earlier, { stones: text, unit, end }]),
    write: (next: Stones) => form.update({ stones: asCsv(inPlay(next)), unit: "", end: "1" }),
    canUndo: earlier.length > 0,
    undo() {
      form.update(earlier.at(-1) ?? {});
      setEarlier(earlier.slice(0, -1));
    },
  };
}

export type StoneStore = ReturnType<typeof useStones>;
