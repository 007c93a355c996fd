import { measureEnd, type Point, type Stone, type Team } from "@games/curling";
import { useLayoutEffect, useState } from "preact/hooks";
import { attempt, type Problem } from "../../../work/attempt";
import type { CurlingForm } from "../fields";
import type { Handle } from "./handles";
import { type StoneStore, stoneFields } from "./use-stones";

// Where the keyboard's new stones go: along the front of the house, clear of one another.
const DROP_PLACES = [-2.1, -1.7, -1.3].flatMap((y) =>
  [-2, 2, -1.6, 1.6, -1.2, 1.2].map((x) => ({ x, y })),
);
const CLEARANCE = 0.3;
const ONLY_THIS_END = "Only this end of the file is left. Undo brings back the others.";

/** Placing, dragging and removing stones. */
export function useStoneEditor(form: CurlingForm, { stones, file }: StoneStore) {
  const isOfMany = (file.current?.count ?? 0) > 1;
  const [team, setTeam] = useState<Team>("red");
  const [selected, setSelected] = useState(-1);
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => setProblem(undefined), [form.values]);

  const write = (next: readonly Stone[], run?: object) =>
    form.update(stoneFields(next), { run, note: isOfMany ? ONLY_THIS_END : run && form.note });

  function change(next: readonly Stone[], select = -1) {
    write(next);
    setSelected(select);
  }

  const isFree = (place: Point) =>
    stones.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > CLEARANCE);

  function add(at: Point = DROP_PLACES.find(isFree) ?? { x: 0, y: 0 }) {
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
      onMove: (to, run) => write(stones.with(index, { ...stone, ...to }), run),
      onSelect: () => setSelected(index),
      onRemove: () => remove(index),
    }),
  );
  return {
    handles,
    problem,
    /** The colour of the next stone. */
    team,
    setTeam,
    add,
    clear: () => change([]),
    selected: handles[selected],
  };
}

export type StoneEditor = ReturnType<typeof useStoneEditor>;
