import type { GameRecord, GameReview } from "@games/carcassonne";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useJob } from "../../../work/use-answer";
import type { GameForm } from "../fields";
import { REVIEW } from "../tasks";

/** The expert's review of a record. The document keeps it, with the record that it is of. */
export function useReview(form: GameForm, record: GameRecord) {
  const question = JSON.stringify(record);
  const text = form.results.review;
  const kept = useMemo((): GameReview | undefined => {
    const result = text && JSON.parse(text);
    return result?.question === question ? result.review : undefined;
  }, [text, question]);
  const hasMoves = record.moves.some((move) => "x" in move);
  const job = useJob(REVIEW, hasMoves && !kept ? record : undefined);
  const review = job.current;
  useLayoutEffect(() => {
    if (review) form.keepResult("review", JSON.stringify({ question, review }));
  }, [review]);
  return { review: kept ?? review, job };
}
