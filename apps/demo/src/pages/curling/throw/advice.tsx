// The best shots: asked for on the stage, shown on the ice, and listed in the panel.
import {
  type BestShotsOptions,
  callShot,
  describeWorth,
  type ShotAdvice,
  type Stones,
} from "@games/curling";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { Notice } from "../../../ui/notice";
import { isSame } from "../../../work/is-same";
import { useJob } from "../../../work/use-answer";
import { BEST_SHOTS } from "../tasks";
import { shotFields } from "./shot";
import type { Aim } from "./use-aim";

export function useAdvice(question: (BestShotsOptions & { stones: Stones }) | undefined, aim: Aim) {
  const job = useJob(BEST_SHOTS, question, "when asked");
  const shots = (question && job.current) ?? [];
  const aimed = aim.aimed && shotFields(aim.aimed.shot);
  const rank = shots.findIndex(({ shot }) => isSame(shotFields(shot), aimed));
  const take = ({ shot }: ShotAdvice) => aim.change({ ...shotFields(shot), target: "" });

  // The best is taken up as soon as a search ends.
  const wasRunning = useRef(false);
  useLayoutEffect(() => {
    if (wasRunning.current && job.status === "idle" && shots[0]) take(shots[0]);
    wasRunning.current = job.status === "running";
  }, [job.status]);

  const next = shots[(rank + 1) % shots.length];
  return {
    job,
    question,
    shots,
    rank,
    /** The advice that is aimed at now. */
    taken: shots[rank],
    take,
    advise: () => (next ? take(next) : job.ask()),
  };
}

export type Advice = ReturnType<typeof useAdvice>;

export function AdviceButton({ advice }: { advice: Advice }) {
  const { question, job, taken, shots, advise } = advice;
  return (
    <Button disabled={!question || job.status === "running"} onClick={advise}>
      {taken && shots.length > 1 ? "Next best" : "Advice"}
    </Button>
  );
}

export function AdviceLine({ advice: { taken, rank, shots } }: { advice: Advice }) {
  return (
    <p>
      <b>{rank === 0 ? "Best" : `${rank + 1} of ${shots.length}`}:</b> {taken!.description},{" "}
      {describeWorth(taken!).summary}.
    </p>
  );
}

function worthInWords(advice: ShotAdvice): string {
  const { summary, outcomes, preference = "" } = describeWorth(advice);
  return `${summary}: ${outcomes}. ${preference}`.trim();
}

export function AdviceList({ advice: { job, question, shots, taken, take } }: { advice: Advice }) {
  if (shots.length === 0) return <Notice problem={job.problem} />;
  return (
    <ol class="picks" aria-label="Best shots">
      {shots.map((one, index) => (
        <li key={index}>
          <Button pressed={one === taken} onClick={() => take(one)}>
            {capitalised(one.description)}
            <span class="hint">{callShot(question!.stones, one.shot).text}</span>
            <span class="hint">{worthInWords(one)}</span>
          </Button>
        </li>
      ))}
    </ol>
  );
}
