import type { Job } from "../work/use-answer";
import { Button } from "./buttons";

interface Props {
  readonly job: Pick<Job<unknown>, "status" | "progress" | "cancel"> & { ask(): void };
  /** Such as `Searching`. */
  readonly doing: string;
}

export function JobStatus({ job, doing }: Props) {
  if (job.status === "running") {
    return (
      <div class="job running">
        <span>{doing}…</span>
        {job.progress === undefined ? (
          <progress key="unknown" aria-label={doing} />
        ) : (
          <progress key="known" aria-label={doing} value={job.progress} />
        )}
        <Button onClick={job.cancel}>Cancel</Button>
      </div>
    );
  }
  if (job.status !== "cancelled") return null;
  return (
    <div class="job">
      <span role="status">Cancelled.</span>
      <Button onClick={job.ask}>Start again</Button>
    </div>
  );
}
