import type { Game, TileMove } from "@games/carcassonne";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Job, useJob } from "../../work/use-answer";
import type { Seat } from "./seats";
import { BOTS_MOVE } from "./tasks";

// An instant reply would land before the player had seen their own move.
const SHORTEST_TURN_MS = 450;

/** Has the bot in a seat move, if there is one. */
export function useBot(game: Game, seat: Seat, onMove: (move: TileMove) => void): Job<TileMove> {
  const question = useMemo(
    () => (seat === "person" || !game.tileInHand ? undefined : { record: game.toRecord(), seat }),
    [game, seat],
  );
  const job = useJob(BOTS_MOVE, question);
  const beganAt = useMemo(() => performance.now(), [question]);
  const move = job.status === "cancelled" ? undefined : job.current;
  const latest = useRef(onMove);
  latest.current = onMove;
  useLayoutEffect(() => {
    const wait = SHORTEST_TURN_MS - (performance.now() - beganAt);
    const timer = move && setTimeout(() => latest.current(move), wait);
    return () => clearTimeout(timer);
  }, [move]);
  // Between two bots' moves the work goes on, and its Cancel button must hold still.
  const isUnderWay = question && !job.problem && job.status === "idle";
  return isUnderWay ? { ...job, status: "running" } : job;
}
