import type { Card } from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { useJob } from "../../../work/use-answer";
import { JUDGE_PLAYS } from "../tasks";
import type { Reply } from "./progress";
import { questionsOf, unlistedPlays } from "./questions";

/** The cards with their tries. The engine judges each play that a card's analysis does not list. */
export function useQuestions(cards: readonly Card[], replies: readonly Reply[]) {
  const unlisted = useMemo(() => unlistedPlays(questionsOf(cards, replies)), [cards, replies]);
  const job = useJob(JUDGE_PLAYS, unlisted.length > 0 ? unlisted : undefined);
  // An old result still holds for the plays that it names.
  const losses = job.value;
  const questions = useMemo(() => questionsOf(cards, replies, losses), [cards, replies, losses]);
  return { questions, isJudging: job.isOld && !job.problem };
}
