import { type Simulation, type Stones, stonesAt } from "@games/curling";
import { useLayoutEffect, useState } from "preact/hooks";

// A throw takes up to half a minute, most of it out of sight.
const SPEED_UP_OUT_OF_VIEW = 20;
const SPEED_UP_IN_VIEW = 3;

/** The stones of a throw as it runs, and undefined once they have stopped. */
export function useReplay(simulation: Simulation | undefined, front: number) {
  const [running, setRunning] = useState<Stones>();
  useLayoutEffect(() => {
    setRunning(undefined);
    if (!simulation || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let seconds = 0;
    let last: number | undefined;
    let stones = stonesAt(simulation, 0);
    const advance = (now: number) => {
      const isInView = (stones.at(-1)?.y ?? 0) > front - 1;
      seconds +=
        ((now - (last ?? now)) / 1000) * (isInView ? SPEED_UP_IN_VIEW : SPEED_UP_OUT_OF_VIEW);
      last = now;
      stones = stonesAt(simulation, seconds);
      const isOver = stones === simulation.stones;
      setRunning(isOver ? undefined : stones);
      if (!isOver) frame = requestAnimationFrame(advance);
    };
    setRunning(stones);
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, [simulation]);
  return simulation && running;
}
