import type { Query } from "@games/score-finder";
import { useEffect } from "preact/hooks";
import { useJob } from "../../work/use-job";
import type { FinderApi } from "./worker";

type ResultOf<Name extends keyof FinderApi> = NonNullable<ReturnType<FinderApi[Name]>["value"]>;

export type Listing = ResultOf<"rows">;

// Rows are fetched a block at a time, with a block to spare on each side.
const BLOCK = 50n;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function useFinderJob<Name extends keyof FinderApi>() {
  return useJob<FinderApi, ResultOf<Name>>(startWorker);
}

/** The count of a query, and its rows around a rank. */
export function useListing(query: Query | undefined, rank: bigint) {
  const job = useFinderJob<"rows">();
  const key = JSON.stringify(query);
  const found = job.outcome?.value;
  const listing = found?.key === key ? found : undefined;
  const shownRank = listing && rank > listing.count ? listing.count : rank;
  const start = shownRank < BLOCK ? 0n : (shownRank / BLOCK - 1n) * BLOCK;
  const load = () =>
    query && job.run((api, onProgress) => api.rows(query, start, Number(3n * BLOCK), onProgress));

  useEffect(() => {
    if (!load()) job.reset();
  }, [key]);

  // Scrolling waits for the rows under way, since a new worker would have to count again.
  useEffect(() => {
    if (listing && listing.start !== start && job.status === "done") load();
  }, [listing, start, job.status]);

  return { job, listing, load };
}
