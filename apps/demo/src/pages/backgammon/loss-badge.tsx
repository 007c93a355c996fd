import { gradeLoss } from "@games/backgammon-render";
import { lossText } from "./wording";

const BADGES = {
  fine: { tone: "badge fine", word: "Loses" },
  error: { tone: "badge", word: "Error" },
  blunder: { tone: "badge bad", word: "Blunder" },
};

export function LossBadge({ loss, isBest }: { loss: number; isBest?: boolean }) {
  const { tone, word } = BADGES[gradeLoss(loss)];
  return <span class={tone}>{isBest ? "Best" : `${word} ${lossText(loss)}`}</span>;
}
