import { Button } from "../../ui/buttons";
import { JobStatus } from "../../ui/job-status";
import { inWords, type Problem } from "../../work/attempt";
import type { Job } from "../../work/use-answer";

export function whyNotAnalyzed(problem: Problem): string {
  if (problem.code === "fault") return "The engine could not be loaded. Are you offline?";
  if (problem.code === "game-over") return "The game is over, so there is nothing to analyse.";
  return `Not analysed: ${inWords(problem)}.`;
}

/** The engine's progress, or why it gave nothing. */
export function EngineStatus({ job, doing = "Analysing" }: { job: Job<unknown>; doing?: string }) {
  if (!job.problem || job.status === "running") return <JobStatus job={job} doing={doing} />;
  return (
    <div class="job">
      <p class="problem" role="alert">
        {whyNotAnalyzed(job.problem)}
      </p>
      {job.problem.code === "fault" && <Button onClick={job.ask}>Retry</Button>}
    </div>
  );
}
