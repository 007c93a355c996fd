import type { Game, Suggestion, TileMove } from "@games/carcassonne";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useJob } from "../../work/use-job";
import type { Seat } from "./fields";
import type { BotApi } from "./worker";

// An instant reply would land before the player had seen their own move.
const SHORTEST_TURN_MS = 450;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Has the bot in a seat move, if there is one. */
export function useBotTurn(game: Game, seat: Seat, onMove: (move: TileMove) => void) {
  const job = useJob<BotApi, TileMove>(startWorker);
  async function think() {
    const { value } = await job.run(async (api, onProgress) => {
      const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS));
      return (await Promise.all([api.move(game.toRecord(), seat, onProgress), pause]))[0];
    });
    if (value) onMove(value);
  }
  useLayoutEffect(() => {
    if (seat === "person" || !game.tileInHand) job.reset();
    else think();
  }, [game, seat]);
  // Between two bots' moves the work goes on, and its Cancel button must hold still.
  return {
    job: job.status === "done" && job.outcome?.value ? { ...job, status: "running" as const } : job,
    think,
  };
}

export function useHints(game: Game) {
  const job = useJob<BotApi, Suggestion[]>(startWorker);
  const askedOf = useRef<Game | undefined>(undefined);
  useLayoutEffect(job.reset, [game]);
  function ask() {
    askedOf.current = game;
    return job.run((api, onProgress) => api.hints(game.toRecord(), onProgress));
  }
  return { job, ask, found: askedOf.current === game ? job.outcome?.value : undefined };
}
