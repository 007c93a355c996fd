import { type GameReview, simulate, type TurningPoint } from "@games/curling";
import type { ComponentChildren } from "preact";
import { frontFor, Ice } from "../ice/ice";
import { Foresight, Ghost, Ring } from "../ice/marks";

// In metres. A diagram's stones shift by less than this without being touched.
const MOVED = 0.08;
const COVERED = 0.2;

interface Props {
  readonly review: GameReview;
  /** The shot, counted through the game from 1. */
  readonly step: number;
  /** Shows its better call, among the stones as they lay before it. */
  readonly better: TurningPoint | undefined;
  readonly corner: ComponentChildren;
}

export function ShotIce({ review: { shots, ends }, step, better, corner }: Props) {
  const { end, stones } = shots[step - 1]!;
  const previous = shots[step - 2];
  const before =
    previous?.end === end ? previous.stones : ends.find(({ number }) => number === end)!.placed;
  // As much ice as the whole end needs, so that the picture holds still through it.
  const ofEnd = shots.flatMap((shot) => (shot.end === end ? shot.stones : []));

  if (better) {
    const result = simulate(before, better.better.shot, { paths: true });
    const front = frontFor([...ofEnd, ...result.stones]);
    return (
      <Ice stones={before} look={{ call: better.betterCall }} front={front} corner={corner}>
        <Foresight {...result} />
      </Ice>
    );
  }
  const thrown = stones.at(-1);
  const moved = before.flatMap((stone, at) => {
    const now = stones[at];
    if (!stone || (now && Math.hypot(now.x - stone.x, now.y - stone.y) <= MOVED)) return [];
    // Under a stone that lies there now, a number would be read as that stone's.
    const isCovered = stones.some(
      (one) => one && Math.hypot(one.x - stone.x, one.y - stone.y) < COVERED,
    );
    return { ...stone, ...(!isCovered && { number: at + 1 }) };
  });
  return (
    <Ice
      stones={stones}
      look={{}}
      front={frontFor(ofEnd)}
      focus={thrown ?? undefined}
      corner={corner}
    >
      {moved.map((stone, at) => (
        <Ghost key={at} {...stone} />
      ))}
      {thrown && <Ring {...thrown} />}
    </Ice>
  );
}
