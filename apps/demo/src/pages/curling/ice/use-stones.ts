import { countStones, type Stones } from "@games/curling";
import { useMemo } from "preact/hooks";
import { attempt, type Problem } from "../../../work/attempt";
import { useAnswer, useReading } from "../../../work/use-answer";
import type { CurlingForm } from "../fields";
import { readFrame } from "../files/frame";
import { READERS } from "../files/readers";
import { READ_STONES } from "../tasks";

const millimetres = (metres: number) => Number(metres.toFixed(3));

/** The fields that put these stones on the ice. With none, the box is left empty for a paste. */
export function stoneFields(stones: Stones) {
  const rows = stones.flatMap((stone) =>
    stone ? `${millimetres(stone.x)},${millimetres(stone.y)},${stone.team}` : [],
  );
  const fields = { end: "1", thrown: "0" };
  if (rows.length === 0) return { ...fields, stones: "" };
  return { ...fields, stones: ["x_m,y_m,team", ...rows].join("\n"), unit: "", yAxis: "" };
}

/** The stones on the ice. The text is the one record of them, so moving a stone rewrites it. */
export function useStones({ values }: CurlingForm) {
  const file = useReading(READ_STONES, READERS.stones, {
    text: values.stones,
    ...readFrame(values.unit, values.yAxis),
    end: values.end,
  });
  const { recorded } = file.current ?? {};
  const problem: Problem | undefined = file.problem ?? recorded?.error;
  const read = useMemo(() => {
    const stones = recorded?.stones.filter((stone) => stone !== null) ?? [];
    // Counting refuses a ninth stone, which could not be drawn.
    return attempt(() => countStones(stones) && stones);
  }, [recorded]);
  const shown = useAnswer(file.current && !problem ? read : undefined);
  return { stones: shown.value ?? [], isOld: shown.isOld, problem: problem ?? shown.problem, file };
}

export type StoneStore = ReturnType<typeof useStones>;
