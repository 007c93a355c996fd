import type { JobState } from "../work/use-job";
import { Button } from "./buttons";

interface Props {
  readonly job: JobState<unknown> & { cancel(): void };
  /** Such as `Searching`. */
  readonly doing: string;
  /** For work that starts by itself, and so has no button of its own. */
  onResume?(): void;
}

export function JobStatus({ job, doing, onResume }: Props) {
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
      {onResume && <Button onClick={onResume}>Start again</Button>}
    </div>
  );
}
