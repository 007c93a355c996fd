import { type CheckerMove, continuePlay, type Position } from "@games/backgammon-render";
import { useMemo, useState } from "preact/hooks";
import { useSame } from "../../../work/use-answer";
import type { Touch } from "./touch-layer";

/** A roll as it is played on the board. With `onWhole`, a whole play is handed over and the board is set back. */
export function usePlay(given: Position, onWhole?: (play: string) => void) {
  const position = useSame(given);
  const [made, setMade] = useState<{ from: Position; drags: (readonly CheckerMove[])[] }>();
  const drags = made?.from === position ? made.drags : [];
  const partial = useMemo(
    () => (position.dice && !position.offer ? continuePlay(position, drags.flat()) : undefined),
    [position, made],
  );
  if (!partial) return undefined;
  const waysFrom = (from: number) => partial.next.filter((way) => way.from === from);

  const touch: Touch = {
    marksTargets: true,
    targetsOf: ({ player, from }) =>
      player === position.turn ? waysFrom(from).map(({ to }) => to) : [],
    onMove({ from }, to) {
      const all = [...drags, waysFrom(from).find((way) => way.to === to)!.moves];
      const { next, play } = continuePlay(position, all.flat());
      if (next.length > 0 || !onWhole) return setMade({ from: position, drags: all });
      setMade(undefined);
      onWhole(play);
    },
  };
  return {
    ...partial,
    touch,
    isBegun: drags.length > 0,
    isWhole: partial.next.length === 0,
    takeBack: () => setMade({ from: position, drags: drags.slice(0, -1) }),
    clear: () => setMade(undefined),
  };
}
