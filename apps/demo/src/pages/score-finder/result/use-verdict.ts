import { useJob } from "../../../work/use-answer";
import { COUNTS, type Values } from "../fields";
import { useHeld, useIsChanging } from "../use-held";
import { promptFor, queryOf } from "./query";
import { VERDICT } from "./tasks";

const TYPED = ["score", ...COUNTS, "shots", "subtotals", "rings", "missCount", "bounds"] as const;

/** A half-typed number is often impossible or refused, so bad news waits for a pause in the typing. */
export function useVerdict(values: Values) {
  const prompt = promptFor(values);
  const { value: query, problem: unread } = prompt ? {} : queryOf(values);
  const job = useJob(VERDICT, query);
  const isTyping = useIsChanging(TYPED.map((name) => values[name]).join("\n"));
  const problem = unread ?? (query && job.problem);
  const isReady = job.current && (job.current.verdict === "ordinary" || !isTyping);
  const isPossible = job.current && job.current.verdict !== "impossible";
  return {
    job,
    prompt,
    query,
    /** The query, once it is known to have cards. */
    possible: isPossible ? query : undefined,
    check: useHeld(job.current, !isReady),
    isOld: !isReady,
    problem: useHeld(problem, isTyping && problem !== undefined),
  };
}
