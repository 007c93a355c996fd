// Many matches, of which only one is in memory at a time: each is read again when its turn comes.
import { statSync } from "node:fs";
import type { Match } from "@games/backgammon-render";
import { InputError } from "@games/internal";
import { withCleanUp } from "../../io/interruption";
import { noteStopped, startProgress } from "../../io/messages";
import { runJobs } from "../../workers/pool";
import type { AnalyzeFlags } from "./analyze";
import type { Outcome } from "./analyze.worker";
import { readMatch } from "./match-input";

/** A match that waits for its turn. */
export interface MatchJob {
  read(): Promise<Match>;
  onMatch(match: Match): void;
  /** Takes whatever went wrong in reading it, analysing it, or in `onMatch`. */
  onFailure(error: unknown): void;
}

/** Gives a file's match again. A pipe can be read only once, so its match is kept. */
export function rereader(path: string | undefined, match: Match): MatchJob["read"] {
  const kept = path !== undefined && path !== "-" && statSync(path).isFile() ? undefined : match;
  return async () => kept ?? readMatch(path);
}

/** Analyses matches on all cores. If that is cut short, `onStopped` can show what is finished. */
export async function analyzeAll(
  jobs: readonly MatchJob[],
  { plies }: AnalyzeFlags,
  onStopped: () => void,
): Promise<void> {
  let finished = 0;
  const take = (outcome: Outcome, index: number) => {
    const { onMatch, onFailure } = jobs[index]!;
    try {
      if (outcome && "refusal" in outcome) throw new InputError("bad-match", outcome.refusal);
      if (outcome) onMatch(outcome.match);
    } catch (error) {
      onFailure(error);
    }
    finished++;
    return null;
  };
  const work = () =>
    runJobs<Outcome>({
      script: "analyze",
      setup: { plies },
      count: jobs.length,
      inputOf: (index) => jobs[index]!.read().catch(jobs[index]!.onFailure),
      onProgress: startProgress("analysing"),
      onResult: take,
    });
  await withCleanUp(work, () => {
    if (finished === 0 || finished === jobs.length) return;
    noteStopped(finished, jobs.length, "file");
    onStopped();
  });
}
