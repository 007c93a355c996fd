// Scoring the next end of a game, and correcting an earlier one.
import { type EndScore, type LineScore, scoreGame } from "@games/curling";
import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../../../work/attempt";
import type { CurlingForm } from "../fields";
import { endsText } from "./ends";

export function useScoring(form: CurlingForm, game: LineScore, isOpen: boolean) {
  /** From 0. */
  const [correcting, setCorrecting] = useState<number>();
  /** The ends that a correction would leave, while it waits for a yes because it loses later ones. */
  const [shortened, setShortened] = useState<readonly EndScore[]>();
  useLayoutEffect(() => setCorrecting(undefined), [form.values.ends]);

  const isPossible = (ends: readonly EndScore[]) =>
    !attempt(() => scoreGame({ ...game, ends })).problem;
  const at = correcting ?? game.ends.length;

  function write(ends: readonly EndScore[]) {
    form.update({ ends: endsText(ends) });
    setCorrecting(undefined);
    setShortened(undefined);
  }

  /** An extra end cannot stay once the ends before it are no longer level. */
  function propose(ends: readonly EndScore[]) {
    const lost = ends.findIndex((_, end) => !isPossible(ends.slice(0, end + 1)));
    if (lost < 0) write(ends);
    else setShortened(ends.slice(0, lost));
  }

  return {
    correcting,
    correct: setCorrecting,
    shortened,
    shorten: () => write(shortened!),
    keepAll: () => setShortened(undefined),
    /** The props of a button for these points. Only what the library accepts is offered. */
    button: (points: EndScore) => ({
      once: true,
      disabled:
        (correcting === undefined && !isOpen) || !isPossible([...game.ends.slice(0, at), points]),
      onClick: () => propose(game.ends.toSpliced(at, 1, points)),
    }),
    remove: () => propose(game.ends.toSpliced(at, 1)),
  };
}

export type Scoring = ReturnType<typeof useScoring>;
