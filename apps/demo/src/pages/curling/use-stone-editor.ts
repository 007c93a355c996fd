import { measureEnd, type Point, type Stone, type Team } from "@games/curling";
import { useLayoutEffect, useState } from "preact/hooks";
import { attempt, type Problem } from "../../work/attempt";
import type { CurlingForm } from "./fields";
import type { Handle } from "./ice";
import { stoneFields } from "./use-stones";

// Where the keyboard's new stones go: along the front of the house, clear of one another.
const DROP_PLACES = [-2.1, -1.7, -1.3].flatMap((y) =>
  [-2, 2, -1.6, 1.6, -1.2, 1.2].map((x) => ({ x, y })),
);
const CLEARANCE = 0.3;

/** Placing, dragging and removing stones. */
export function useStoneEditor(form: CurlingForm, stones: readonly Stone[]) {
  const [selected, setSelected] = useState(-1);
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => setProblem(undefined), [form.values]);

  function change(next: readonly Stone[], select = -1) {
    form.update(stoneFields(next));
    setSelected(select);
  }

  const isFree = (place: Point) =>
    stones.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > CLEARANCE);

  function add(team: Team, at: Point = DROP_PLACES.find(isFree) ?? { x: 0, y: 0 }) {
    const next = [...stones, { ...at, team }];
    const refused = attempt(() => measureEnd(next)).problem;
    if (refused) setProblem(refused);
    else change(next, stones.length);
  }

  const remove = (index: number) => change(stones.toSpliced(index, 1));
  const handles = stones.map(
    (stone, index): Handle => ({
      ...stone,
      label: `Stone ${index + 1}, ${stone.team}`,
      class: index === selected ? "selected" : undefined,
      onMove: (to, run) =>
        form.update(stoneFields(stones.with(index, { ...stone, ...to })), { run }),
      onSelect: () => setSelected(index),
      onRemove: () => remove(index),
    }),
  );
  return {
    handles,
    problem,
    add,
    clear: () => change([]),
    removeSelected: stones[selected] && (() => remove(selected)),
  };
}

export type StoneEditor = ReturnType<typeof useStoneEditor>;
