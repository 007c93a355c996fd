import type { Query } from "@games/score-finder";
import { useEffect, useState } from "preact/hooks";
import { isSame } from "../../../work/is-same";
import { type Job, useJob } from "../../../work/use-answer";
import { type Listing, ROWS } from "./tasks";

// Rows are fetched a block at a time, with a block to spare on each side.
const BLOCK = 50n;

const startFor = (rank: bigint) => (rank < BLOCK ? 0n : (rank / BLOCK - 1n) * BLOCK);

/** The count of a query, and its rows around a rank. Other rows of the same query are not old. */
export function useListing(query: Query | undefined, rank: bigint): Job<Listing> {
  const [start, setStart] = useState(startFor(rank));
  const job = useJob(ROWS, query && { query, start, end: start + 3n * BLOCK });
  const current = isSame(job.value?.query, query) ? job.value : undefined;

  // Scrolling waits for the rows under way, since a new worker would have to count again.
  useEffect(() => {
    if (job.current) setStart(startFor(rank < job.current.count ? rank : job.current.count));
  }, [job.current, rank]);

  return { ...job, current, isOld: !current };
}
