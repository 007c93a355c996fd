import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useJob } from "../../../work/use-answer";
import type { Sitting } from "../sitting";
import { BOTS_MOVE } from "../tasks";

// An instant reply would land before the player had seen their own move.
const SHORTEST_TURN_MS = 600;

/** Has the bot whose turn it is move, if there is one. After Undo it waits until it is told to. */
export function useBot({ game, seats, form, reply }: Sitting) {
  const seat = seats[game.player]!;
  const isBotsTurn = seat !== "person" && game.tileInHand !== undefined;
  const canRedo = form.redo !== undefined;
  const [isHeld, setHeld] = useState(canRedo);
  const hasReplied = useRef(false);
  useLayoutEffect(() => {
    if (!hasReplied.current) setHeld(canRedo);
    hasReplied.current = false;
  }, [form.values.record, form.values.seats]);

  const question = useMemo(
    () => (isBotsTurn && !isHeld ? { record: game.toRecord(), seat } : undefined),
    [game, seat, isHeld],
  );
  const { current: move, problem } = useJob(BOTS_MOVE, question);
  const beganAt = useMemo(() => performance.now(), [question]);
  useLayoutEffect(() => {
    function play() {
      hasReplied.current = true;
      reply((next) => next.play(move!));
    }
    const timer = move && setTimeout(play, SHORTEST_TURN_MS - (performance.now() - beganAt));
    return () => clearTimeout(timer);
  }, [move, form.values]);

  return { isBotsTurn, isPaused: isBotsTurn && isHeld, setPaused: setHeld, problem };
}

export type Bot = ReturnType<typeof useBot>;
