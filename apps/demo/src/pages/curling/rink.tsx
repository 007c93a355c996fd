import { type Path, type Point, renderSheet, type Stones } from "@games/curling";
import { Picture } from "../../ui/picture";
import { frontFor, type Handle, Ice } from "./ice";
import type { Aim } from "./use-aim";

// Enough ice in front of the house to see a stone arrive.
const APPROACH = { x: 0, y: -3 };

export function frontOfRink(stones: readonly (Point | null)[], aim: Aim, isWhole = false): number {
  const inPlay = stones.filter((stone) => stone !== null);
  return frontFor([...inPlay, APPROACH, aim.target ?? APPROACH], isWhole);
}

interface Props {
  readonly stones: Stones;
  readonly front: number;
  readonly isRunning: boolean;
  /** The ways that the stones took in the throw that has just ended. */
  readonly paths: readonly Path[] | undefined;
  /** Draws the line of the next shot, and a cross to drag. */
  readonly aim: Aim | undefined;
  readonly handles?: readonly Handle[];
  onTap(at: Point): void;
}

/** The house, to aim and throw at, above the whole sheet. */
export function Rink({ stones, front, isRunning, paths, aim, handles = [], onTap }: Props) {
  const look = { labels: true, counting: !isRunning, paths };
  const line = aim?.line.filter(({ y }) => y > front).map(({ x, y }) => `${x},${y}`);
  const cross: Handle[] = aim?.target
    ? [{ ...aim.target, label: "Aim", class: "broom", onMove: (to, run) => aim.aimAt(to, {}, run) }]
    : [];
  return (
    <>
      <Ice
        stones={stones}
        options={{ ...look, front }}
        handles={[...handles, ...cross]}
        onTap={onTap}
      >
        {line && <polyline class="aim-line" points={line.join(" ")} />}
      </Ice>
      <Picture svg={renderSheet(stones, { ...look, labels: false, caption: "" })} class="sheet" />
    </>
  );
}
